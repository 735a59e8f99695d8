#include "playtest/bot_panel.h"

#include "check/fitting.h"
#include "playtest/crowd_chart.h"
#include "playtest/crowd_summary.h"
#include "playtest/tune_dialog.h"
#include "style/controls.h"
#include "style/questions.h"
#include "style/theme.h"
#include "style/with_progress.h"

#include <QHeaderView>
#include <QMenu>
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
    : m_bench(bench),
      m_backgroundChecks(backgroundChecks),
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
        ->setToolTip(plainTip(tr(
            "The share of simulated players that wins, with its 95% confidence interval. In an endless level, whoever "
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
    m_state->setToolTip(
        tr("Each plays %1 seeds. Bots are only a model of players: let people play too.").arg(seedsStudied));

    auto* bar = new QHBoxLayout;
    bar->addWidget(new CrowdSummary(bench, backgroundChecks));
    bar->addWidget(m_state, 1);
    bar->addWidget(m_stop);
    QToolButton* like = toolButton("", tr("A bot like…"));
    like->setToolTip(tr("Fit a bot to somebody's runs, to see how they would fare on this level"));
    like->setPopupMode(QToolButton::InstantPopup);
    like->setMenu(new QMenu(like));
    connect(like->menu(), &QMenu::aboutToShow, this, [this, like] { fillPeopleMenu(like->menu()); });
    bar->addWidget(like);
    QToolButton* tune =
        toolButton("", tr("Tune…"), [this] { TuneDialog(m_bench, m_backgroundChecks, m_library, this).exec(); });
    tune->setToolTip(tr("Make the level as hard as you want it"));
    bar->addWidget(tune);
    bar->addWidget(m_export);
    auto* row = new QHBoxLayout;
    row->addWidget(new Chart(tr("Wins against skill"),
                             [this](const Chart::Sheet& sheet) {
                                 paintWinsBySkill(sheet, m_backgroundChecks, m_library, m_bench.difficulty());
                             }),
                   4);
    row->addWidget(m_table);
    row->addWidget(
        new Chart(tr("Still alive"),
                  [this](const Chart::Sheet& sheet) { paintSurvival(sheet, m_backgroundChecks, m_library); }),
        5);
    row->addWidget(new Chart(tr("Damage in each stage"),
                             [this](const Chart::Sheet& sheet) { paintDamage(sheet, m_backgroundChecks, m_library); }),
                   6);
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
        addRow({skillTitle(each.bot.skill, m_backgroundChecks), shareText(each.wins()),
                tr("seed %1").arg(each.runs.front().seed), tr("seed %1").arg(each.runs.back().seed)},
               skillColour(each.bot.skill));

    // Only a run that is played from the start to its end says who wins.
    KeptRuns whole = peoplesRuns(m_library, m_backgroundChecks);
    std::erase_if(whole, [](const auto& kept) {
        return kept->outline.setup.firstTick > 0 || kept->summary.outcome == Outcome::Alive;
    });
    const auto won = std::ranges::count_if(whole, [](const auto& kept) { return kept->summary.won(); });
    if (!m_backgroundChecks.study().empty() && !peoplesRuns(m_library, m_backgroundChecks).empty())
        addRow({tr("People"), whole.empty() ? tr("no whole run") : tr("%1 of %2").arg(won).arg(whole.size())},
               theme::text);
    m_export->setEnabled(!m_backgroundChecks.study().empty());
    showProgress();
    update();
}

void BotPanel::showProgress()
{
    const std::optional<int> percent = m_backgroundChecks.studyProgress();
    const QString idle = m_backgroundChecks.isStudyFresh() ? tr("Click anything to watch that run.")
                                                           : tr("The bots have not played this version.");
    m_state->setText(percent ? tr("The bots are playing: %1%.").arg(*percent) : idle);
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
    m_library.watchBot(std::shared_ptr(m_backgroundChecks.studiedLevel()), Bot(each.bot), run.seed, tellingTick(run));
    m_table->clearSelection();
}

void BotPanel::fillPeopleMenu(QMenu* menu)
{
    menu->clear();
    const std::map<QString, KeptRuns> people = m_library.runsByPerson(m_bench.document.level().mode);
    for (const auto& [person, kept] : people) {
        const QString text = (kept.size() == 1 ? tr("Like %1, from %2 run") : tr("Like %1, from %2 runs"))
                                 .arg(person, QString::number(kept.size()));
        menu->addAction(plainCaption(text), this,
                        [this, person = person, kept = kept] { fitBotTo(person, runsIn(kept)); });
    }
    if (people.empty())
        menu->addAction(tr("Play a level of this game first (F5), or open a tester's report"))->setEnabled(false);
    if (m_backgroundChecks.standIn())
        menu->addAction(tr("Nobody"), this, [this] { m_backgroundChecks.setStandIn({}); });
}

void BotPanel::fitBotTo(const QString& person, const std::vector<Run>& runs)
{
    const Mode mode = m_bench.document.level().mode;
    const auto fitted = unlessCancelled(
        this, tr("Fitting a bot…"), [&](const ProgressCallback& progress) { return fitAbility(runs, mode, progress); });
    if (fitted && !*fitted) {
        tell(this, tr("No bot can be fitted"), fitted->error());
    } else if (fitted) {
        m_backgroundChecks.setStandIn(StandIn{person, mode, **fitted});
        Q_EMIT m_bench.message(tr("The bot like %1 has %2.").arg(person, describeAbility(**fitted, mode)));
    }
}

void BotPanel::exportCsv()
{
    BotStudy study = m_backgroundChecks.study();
    for (const CrowdStudy& crowd : m_backgroundChecks.crowds()) {
        if (m_backgroundChecks.isStudyFresh() &&
            crowd.level->playedAt.name == m_backgroundChecks.studiedLevel()->playedAt.name)
            study.push_back({crowd.bot, crowd.runs});
    }
    const QByteArray csv = csvOf(study, *m_backgroundChecks.studiedLevel());
    const QString path = askWhereToSave(
        this, tr("Export the bots' runs"), m_backgroundChecks.studiedLevel()->name + tr(" bots"), OutputKind::Table,
        assetPaths(m_backgroundChecks.studiedLevel()->document, m_backgroundChecks.studiedLevel()->folder));
    if (!path.isEmpty())
        saveOrTell(this, path, csv);
}

} // namespace throughline
