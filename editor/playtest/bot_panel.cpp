#include "playtest/bot_panel.h"

#include "playtest/bot_charts.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/theme.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>
#include <QtMath>

namespace throughline {
namespace {

enum BotColumn { WhoColumn, WinsColumn, HardestColumn, EasiestColumn, BotColumnCount };

QString shareText(const Share& share)
{
    return QString("%L1% (%2–%3)")
        .arg(100 * share.value)
        .arg(qFloor(100 * share.low + 1e-9))
        .arg(qCeil(100 * share.high - 1e-9));
}

} // namespace

BotPanel::BotPanel(Workbench& bench, BackgroundChecks& backgroundChecks, RunLibrary& library)
    : m_backgroundChecks(backgroundChecks),
      m_library(library),
      m_table(new QTableWidget(0, BotColumnCount)),
      m_state(plainLabel({}, theme::quiet)),
      m_stop(toolButton("", tr("Stop"),
                        [&backgroundChecks] {
                            backgroundChecks.studyProgress() ? backgroundChecks.cancelStudy()
                                                             : backgroundChecks.startStudy();
                        })),
      m_export(toolButton("", tr("Export CSV…"), [this] { exportCsv(); }))
{
    m_table->setAccessibleName(tr("Wins by skill"));
    m_table->setHorizontalHeaderLabels({tr("Who"), tr("Wins"), tr("Hardest"), tr("Easiest")});
    m_table->horizontalHeaderItem(WinsColumn)
        ->setToolTip(plainTip(tr("The share that wins, with its 95% confidence interval. In an endless level, whoever "
                                 "lasts ten minutes wins.")));
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_state->setIndent(6);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_state, 1);
    bar->addWidget(m_stop);
    bar->addWidget(m_export);
    auto* row = new QHBoxLayout;
    row->addWidget(m_table);
    row->addWidget(
        new Chart(tr("Still alive"),
                  [this](const Chart::Sheet& sheet) { paintSurvival(sheet, m_backgroundChecks, m_library); }),
        6);
    row->addWidget(new Chart(tr("Damage in each stage"),
                             [this](const Chart::Sheet& sheet) { paintDamage(sheet, m_backgroundChecks, m_library); }),
                   5);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addLayout(row, 1);
    setFocusProxy(m_table);

    connect(m_table, &QTableWidget::cellClicked, this, &BotPanel::watchCell, Qt::QueuedConnection);
    connect(m_table, &QTableWidget::cellActivated, this, &BotPanel::watchCell, Qt::QueuedConnection);
    connect(&backgroundChecks, &BackgroundChecks::studyChanged, this, &BotPanel::sync);
    connect(&backgroundChecks, &BackgroundChecks::studyProgressed, this, &BotPanel::showProgress);
    connect(&library, &RunLibrary::changed, this, &BotPanel::sync);
    connect(&bench.document, &Document::opened, this, &BotPanel::sync);
    sync();
}

void BotPanel::sync()
{
    const bool isEndless = !m_backgroundChecks.study().empty() && m_backgroundChecks.studiedLevel()->isEndless();
    m_table->horizontalHeaderItem(WinsColumn)
        ->setText((isEndless ? tr("Last 10 minutes") : tr("Win")) + u'\n' + tr("(95% range)"));
    m_table->setRowCount(0);
    const auto addRow = [this](const QStringList& cells, const QColor& colour) {
        const int row = m_table->rowCount();
        m_table->insertRow(row);
        for (int column = 0; column < cells.size(); ++column) {
            m_table->setItem(row, column, new QTableWidgetItem(cells[column]));
            m_table->item(row, column)
                ->setForeground(column == WhoColumn ? colour
                                                    : (m_backgroundChecks.isStudyFresh() ? theme::text : theme::quiet));
        }
    };
    for (const SkillStudy& each : m_backgroundChecks.study())
        addRow({skillTitle(each.skill), shareText(each.wins()), tr("seed %1").arg(each.runs.front().seed),
                tr("seed %1").arg(each.runs.back().seed)},
               skillColour(each.skill));

    // Only a run that is played from the start to its end says who wins.
    KeptRuns whole = peoplesRuns(m_library);
    std::erase_if(whole, [](const auto& kept) {
        return kept->run.setup.firstTick > 0 || kept->summary.outcome == Outcome::Alive;
    });
    const auto won = std::ranges::count_if(whole, [](const auto& kept) { return kept->summary.won(); });
    if (!m_backgroundChecks.study().empty() && !peoplesRuns(m_library).empty())
        addRow({tr("People"), whole.empty() ? tr("no whole run") : tr("%1 of %2").arg(won).arg(whole.size())},
               theme::text);
    m_export->setEnabled(!m_backgroundChecks.study().empty());
    showProgress();
    update();
}

void BotPanel::showProgress()
{
    const std::optional<int> percent = m_backgroundChecks.studyProgress();
    const QString state = percent ? tr("The bots are playing: %1%.").arg(*percent)
                                  : (m_backgroundChecks.isStudyFresh()
                                         ? tr("%1 seeds each. Click anything to watch that run.").arg(seedsStudied)
                                         : tr("The bots have not played the level as it is now."));
    m_state->setText(state + u' ' + tr("Bots are only a model of players: let people play too."));
    m_stop->setVisible(!m_backgroundChecks.isStudyFresh());
    m_stop->setText(percent ? tr("Stop") : tr("Let them play"));
}

void BotPanel::watchCell(int row, int column)
{
    if (row >= std::ssize(m_backgroundChecks.study()))
        return;
    const SkillStudy& each = m_backgroundChecks.study()[row];
    const BotRun run = column == HardestColumn
                           ? each.runs.front()
                           : (column == EasiestColumn ? each.runs.back() : each.runs[each.runs.size() / 2]);
    m_library.watchBot(std::shared_ptr(m_backgroundChecks.studiedLevel()), each.skill, run.seed, tellingTick(run));
    m_table->clearSelection();
}

void BotPanel::exportCsv()
{
    const QByteArray csv = csvOf(m_backgroundChecks.study(), *m_backgroundChecks.studiedLevel());
    const QString path = askWhereToSave(
        this, tr("Export the bots' runs"), m_backgroundChecks.studiedLevel()->name + tr(" bots"), OutputKind::Table,
        assetPaths(m_backgroundChecks.studiedLevel()->document, m_backgroundChecks.studiedLevel()->folder));
    if (!path.isEmpty())
        saveOrTell(this, path, csv);
}

} // namespace throughline
