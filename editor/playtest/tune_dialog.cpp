#include "playtest/tune_dialog.h"

#include "check/fitting.h"
#include "level/difficulties.h"
#include "style/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace throughline {

TuneDialog::TuneDialog(Workbench& bench, BackgroundChecks& backgroundChecks, const RunLibrary& library, QWidget* parent)
    : QDialog(parent),
      m_bench(bench),
      m_backgroundChecks(backgroundChecks),
      m_wasPlaying(bench.session.transport().isPlaying()),
      m_share(new QSpinBox),
      m_player(new QComboBox),
      m_scope(new QComboBox),
      m_progress(new QProgressBar),
      m_verdict(plainLabel()),
      m_changes(new QListWidget),
      m_job([this](const Result<Tuning>& tuning) { showTuning(tuning); }, QThread::NormalPriority)
{
    constexpr int debounceMilliseconds = 400;
    setWindowTitle(tr("Tune the level"));
    // The preview and the other bots rest, which leaves the processor to these.
    bench.session.transport().pause();
    backgroundChecks.setResting(true);
    m_share->setAccessibleName(tr("Share of wins"));
    m_share->setRange(1, 100);
    m_share->setSingleStep(5);
    m_share->setSuffix(tr("% of the runs"));
    m_share->setValue(qRound(100 * bench.composing.wantedWins));
    m_share->selectAll();
    listPlayers(library);
    listScopes();
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(2 * fontMetrics().height());
    m_changes->setAccessibleName(tr("What would change"));
    m_changes->setSelectionMode(QAbstractItemView::NoSelection);
    m_changes->setMinimumSize(64 * fontMetrics().averageCharWidth(), 14 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setDefault(true);
    auto* form = new QFormLayout(this);
    form->addRow(tr("Make it &won in"), m_share);
    form->addRow(tr("&Played by"), m_player);
    form->addRow(tr("By &changing"), m_scope);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_verdict, m_changes, buttons})
        form->addRow(widget);

    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(debounceMilliseconds);
    connect(&m_debounceTimer, &QTimer::timeout, this, &TuneDialog::search);
    connect(m_share, &QSpinBox::valueChanged, this, &TuneDialog::forget);
    for (const QComboBox* box : {m_player, m_scope})
        connect(box, &QComboBox::currentIndexChanged, this, &TuneDialog::forget);
    connect(&m_job.watcher(), &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(buttons, &QDialogButtonBox::accepted, this, &TuneDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    forget();
}

TuneDialog::~TuneDialog()
{
    m_backgroundChecks.setResting(false);
    if (m_wasPlaying)
        m_bench.session.transport().play();
}

void TuneDialog::listPlayers(const RunLibrary& library)
{
    m_player->setAccessibleName(tr("Played by"));
    const auto offer = [this](const QString& title, const Who& who) {
        m_players.push_back(who);
        m_player->addItem(title);
    };
    offer(tr("Simulated players of every skill"), {});
    for (const auto& [person, runs] : library.runsByPerson(m_bench.document.level().mode))
        offer(tr("A bot like %1").arg(person), {Skill::Fitted, runs});
    for (const Skill skill : {Skill::Novice, Skill::Average, Skill::Expert})
        offer(tr("The %1 bot").arg(nameOf(skill)), {skill});
}

void TuneDialog::listScopes()
{
    m_scope->setAccessibleName(tr("By changing"));
    const auto offer = [this](const QString& title, const TuningChoices& scope) {
        m_scopes.push_back(scope);
        m_scope->addItem(title);
    };
    offer(tr("The whole level"), {});
    if (const std::set<int> stages = stagesAmong(m_bench.selection.items()); !stages.empty()) {
        const QString first = entityName(m_bench.document.json(), {&Level::stages, *stages.begin()});
        offer(stages.size() == 1 ? tr("Only the stage %1").arg(first)
                                 : tr("Only the %1 selected stages").arg(stages.size()),
              {.stages = stages});
    }
    for (const QString& name : difficultyNames(m_bench.document.level())) {
        if (name == normalName)
            continue;
        offer(tr("Only the difficulty %1").arg(name), {{.difficulty = name}});
        if (name == m_bench.difficulty())
            m_scope->setCurrentIndex(m_scope->count() - 1);
    }
}

void TuneDialog::forget()
{
    m_job.cancel();
    m_apply->setEnabled(false);
    m_changes->clear();
    m_progress->setValue(0);
    setTextColour(m_verdict, theme::quiet);
    m_verdict->setText(tr("The bots are trying versions of the level. Health and damage stay as they are."));
    m_debounceTimer.start();
}

void TuneDialog::search()
{
    TuningChoices choices = m_scopes.at(m_scope->currentIndex());
    const Who& who = m_players.at(m_player->currentIndex());
    choices.goal.wins = m_share->value() / 100.0;
    choices.goal.bot = who.skill;
    m_before = m_bench.document.json();
    m_job.start([choices, runs = who.runs, document = m_before,
                 folder = m_bench.document.contents().folder](const ProgressCallback& progress) -> Result<Tuning> {
        TuningChoices fitted = choices;
        if (!runs.empty()) {
            const Result<Ability> ability =
                fitAbility(runsIn(runs), modeOf(document), [&](double) { return progress(0); });
            if (!ability)
                return failure(ability.error());
            fitted.goal.bot = Bot(*ability);
        }
        return tuned(document, folder, fitted, progress);
    });
}

void TuneDialog::showTuning(const Result<Tuning>& tuning)
{
    m_progress->setValue(m_progress->maximum());
    setTextColour(m_verdict, tuning && tuning->isReached() ? theme::text : theme::warning);
    if (!tuning) {
        m_verdict->setText(tuning.error());
        return;
    }
    m_after = tuning->document;
    const bool changes = m_after != m_before;
    const QString now = percentText(tuning->winsBefore);
    const QString outcome = changes
                                ? tr("%1 are won now, and %2 with these changes.").arg(now, percentText(tuning->wins))
                                : tr("%1 are won now, and no change brings it much nearer.").arg(now);
    const QString unreached = tr("%1 can't be reached in this way.").arg(percentText(tuning->goal)) + u' ';
    m_verdict->setText((tuning->isReached() ? QString() : unreached) + outcome);
    m_changes->addItems(tuning->changes);
    for (int stage = 0; stage < std::ssize(tuning->ratings); ++stage) {
        const QString before = QString::number(tuning->ratingsBefore[stage], 'f', 2);
        const QString after = QString::number(tuning->ratings[stage], 'f', 2);
        if (before == after)
            continue;
        const QString name = entityName(m_before, {&Level::stages, stage});
        (new QListWidgetItem(tr("Rating of %1: %2 → %3").arg(name, before, after), m_changes))
            ->setForeground(theme::quiet);
    }
    m_apply->setEnabled(changes);
}

void TuneDialog::apply()
{
    m_bench.document.apply(edits::adopt(m_before, m_after), tr("Tune to %1% wins").arg(m_share->value()));
    if (m_scopes.at(m_scope->currentIndex()).goal.difficulty == normalName)
        m_bench.composing.wantedWins = m_share->value() / 100.0;
    accept();
}

} // namespace throughline
