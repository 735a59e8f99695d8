#include "playtest/problem_list.h"

#include "authoring/intended.h"
#include "check/quick_fixes.h"
#include "dialogs/file_kinds.h"
#include "forms/shader_commands.h"
#include "playtest/flash_bar.h"
#include "style/controls.h"
#include "style/hinted_tree.h"
#include "style/icons.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QVBoxLayout>

namespace throughline {
namespace {

bool isInShaderFile(const Diagnostic& problem, const Document& document)
{
    return problem.aboutAsset && problem.path.has(0, &Level::shaders) &&
           QFileInfo(resolveAsset(document.contents().folder, valueAt(document.json(), problem.path).toString()))
               .isFile();
}

} // namespace

ProblemList::ProblemList(Workbench& bench)
    : m_bench(bench),
      m_list(new HintedTree(tr("Problems"), tr("No problems."))),
      m_fix(new QPushButton),
      m_intend(new QPushButton),
      m_showIntended(new QCheckBox),
      m_flashBar(new FlashBar(bench))
{
    m_list->setHeaderLabels({tr("Where"), tr("What")});
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 36 * fontMetrics().averageCharWidth());
    m_fix->setAccessibleName(tr("Fix"));
    m_intend->setAccessibleName(tr("Intended"));
    m_intend->setToolTip(
        plainTip(tr("The level remembers it, and the warning is no longer listed, here or by the command line.")));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 0, 4, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_fix, m_intend, m_showIntended})
        bar->addWidget(widget);
    bar->addWidget(m_flashBar, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(bar);
    column->addWidget(m_list);
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::itemClicked, this, &ProblemList::jump);
    connect(m_list, &QTreeWidget::itemActivated, this, &ProblemList::jump);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ProblemList::offerActions);
    connect(m_fix, &QPushButton::clicked, this, &ProblemList::fix);
    connect(m_intend, &QPushButton::clicked, this, [this] {
        Document& document = m_bench.document;
        if (const std::optional<Diagnostic> problem = current()) {
            const bool intended = !isIntended(document.json(), *problem);
            document.apply(edits::markIntended(*problem, intended),
                           intended ? tr("Mark as intended") : tr("Warn again"));
        }
    });
    connect(m_showIntended, &QCheckBox::toggled, this, &ProblemList::sync);
    connect(&bench.problems, &Problems::changed, this, &ProblemList::sync, Qt::QueuedConnection);
    connect(&bench.session.audio().songLoader(), &SongLoader::changed, this, &ProblemList::sync, Qt::QueuedConnection);
    sync();
}

void ProblemList::sync()
{
    const Document& document = m_bench.document;
    const std::optional<Diagnostic> chosen = current();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_shown = m_bench.problems.open();
    if (const SongLoader& loader = m_bench.session.audio().songLoader();
        !loader.problem().isEmpty() && !m_bench.session.currentReplay() &&
        std::ranges::count(m_shown, JsonPath{&Level::music, &Music::file}, &Diagnostic::path) == 0)
        m_shown.insert(m_shown.begin(),
                       (loader.song() ? warningAt : errorAt)({&Level::music, &Music::file}, loader.problem()));
    const auto open = static_cast<int>(m_shown.size());
    const Diagnostics& intended = m_bench.problems.intended();
    if (m_showIntended->isChecked())
        m_shown.insert(m_shown.end(), intended.begin(), intended.end());
    m_showIntended->setText(tr("Show intended (%1)").arg(intended.size()));
    m_showIntended->setVisible(!intended.empty());

    for (const Diagnostic& problem : m_shown) {
        const bool isMarked = m_list->topLevelItemCount() >= open;
        auto* item = new QTreeWidgetItem(
            m_list, {describePath(document.json(), problem.path, document.schema()), problem.message});
        item->setIcon(0, isMarked
                             ? icon("holds", theme::quiet)
                             : (problem.isError() ? icon("error", theme::error) : icon("warning", theme::warning)));
        item->setForeground(1, isMarked ? theme::quiet : theme::text);
        if (chosen && chosen->path == problem.path && chosen->check == problem.check &&
            chosen->seconds == problem.seconds)
            m_list->setCurrentItem(item);
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    offerActions();
    Q_EMIT counted(open);
}

std::optional<Diagnostic> ProblemList::current() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row >= 0 && row < std::ssize(m_shown) ? std::optional(m_shown[row]) : std::nullopt;
}

void ProblemList::offerActions()
{
    const QJsonObject& document = m_bench.document.json();
    const std::optional<Diagnostic> problem = current();
    QString fix;
    if (problem && isInShaderFile(*problem, m_bench.document))
        fix = tr("Edit the shader");
    else if (problem)
        fix = problem->aboutAsset ? tr("Locate the file…") : fixFor(document, *problem).label;
    m_fix->setEnabled(!fix.isEmpty());
    m_fix->setText(fix.isEmpty() ? tr("No quick fix") : plainCaption(fix));
    m_intend->setEnabled(problem && !problem->isError());
    m_intend->setText(problem && isIntended(document, *problem) ? tr("Warn again") : tr("Mark as intended"));
}

void ProblemList::jump()
{
    const std::optional<Diagnostic> problem = current();
    if (!problem)
        return;
    m_bench.session.backToPreview();
    if (problem->seconds)
        m_bench.session.transport().seek(*problem->seconds);
    else if (const int stage = problem->path.index(1);
             problem->path.has(0, &Level::stages) && stage >= 0 && stage < std::ssize(m_bench.document.level().stages))
        Q_EMIT m_bench.stageWanted(stage);
    m_bench.selection.select(problem->path);
}

void ProblemList::fix()
{
    Document& document = m_bench.document;
    const std::optional<Diagnostic> problem = current();
    if (!problem)
        return;
    if (!problem->aboutAsset) {
        const QuickFix fix = fixFor(document.json(), *problem);
        document.apply(edits::setValues(fix.edits), fix.label);
        return;
    }
    if (isInShaderFile(*problem, document)) {
        editShader(m_bench, problem->path.key(1), this);
        return;
    }
    const Anchor place = document.anchor(problem->path);
    const KeySpec* spec = specAt(document.json(), problem->path);
    if (const QString file = spec != nullptr ? askForFile(this, spec->asset) : QString(); !file.isEmpty())
        document.apply(edits::setValue(place, document.importFile(file)), tr("Locate a file"));
}

} // namespace throughline
