#include "window/problem_list.h"

#include "style/controls.h"
#include "style/icons.h"

#include <QHeaderView>
#include <QPainter>

namespace throughline {

ProblemList::ProblemList(Workbench& bench) : m_bench(bench)
{
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Where"), tr("What")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->resizeSection(0, 48 * fontMetrics().averageCharWidth());
    const auto jump = [this](QTreeWidgetItem* item) {
        m_bench.document.select(m_shown[indexOfTopLevelItem(item)].path);
    };
    connect(this, &QTreeWidget::itemClicked, this, jump);
    connect(this, &QTreeWidget::itemActivated, this, jump);
    connect(&bench.document, &Document::problemsChanged, this, &ProblemList::sync, Qt::QueuedConnection);
    connect(&bench.session.songLoader(), &SongLoader::changed, this, &ProblemList::sync, Qt::QueuedConnection);
}

void ProblemList::sync()
{
    m_shown = m_bench.document.problems();
    if (const SongLoader& loader = m_bench.session.songLoader(); !loader.problem().isEmpty())
        m_shown.insert(m_shown.begin(), (loader.song() ? warningAt : errorAt)({"music", "file"}, loader.problem()));
    clear();
    for (const Diagnostic& problem : m_shown) {
        auto* item = new QTreeWidgetItem(this, {describePath(m_bench.document.json(), problem.path), problem.message});
        item->setIcon(0, problem.isError() ? icon("error", theme::error) : icon("warning", theme::warning));
        item->setToolTip(1, plainTip(problem.message));
    }
    Q_EMIT counted(static_cast<int>(m_shown.size()));
}

void ProblemList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (!m_shown.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(theme::quiet);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems."));
}

} // namespace throughline
