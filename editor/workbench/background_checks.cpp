#include "workbench/background_checks.h"

#include "check/checks.h"
#include "level/difficulties.h"

namespace throughline {
namespace {

/// All that the other difficulties depend on, beyond the rules as they are written.
QJsonValue difficultyKeysOf(const Level& level)
{
    QJsonArray keys{level.document[keyOf(&Level::difficulties)]};
    for (const Stage& stage : level.stages) {
        for (const Wave& wave : stage.enemies)
            keys.append(QJsonArray::fromStringList(wave.only));
    }
    return keys;
}

} // namespace

BackgroundChecks::BackgroundChecks(Workbench& bench)
    : m_bench(bench),
      m_checks([&bench](const Diagnostics& found) {
          bench.problems.setFindings(Problems::Finder::Checks, found, bench.document.json());
      }),
      m_crowdJob([this](const std::vector<CrowdStudy>& crowds) { finishCrowds(crowds); }),
      m_bots([this](const BotStudy& study) { finishStudy(study); })
{
    constexpr int debounceMilliseconds = 300;
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(debounceMilliseconds);
    connect(&m_debounceTimer, &QTimer::timeout, this, &BackgroundChecks::runChecks);
    const auto soon = [this] {
        m_checks.cancel();
        if (m_progress && areRulesNew()) {
            m_rules.reset();
            cancelStudy();
        }
        m_debounceTimer.start();
    };
    connect(&bench.document, &Document::changed, this, soon);
    connect(&bench.session.audio().songLoader(), &SongLoader::changed, this, soon);
    connect(&bench.session, &Session::previewSimulated, this, [this] {
        if (std::exchange(m_recheckPending, false))
            m_debounceTimer.start();
    });
    connect(&bench.document, &Document::opened, this, [this, soon] {
        m_rules.reset();
        m_study.clear();
        m_crowds.clear();
        m_isFresh = m_areCrowdsFresh = false;
        cancelStudy();
        soon();
    });
    connect(&bench, &Workbench::difficultyChosen, this, [this] {
        if (!m_debounceTimer.isActive() && !m_isResting)
            startStudy();
    });
    for (const auto& [watcher, before] : {std::pair(&m_crowdJob.watcher(), 0), std::pair(&m_bots.watcher(), 50)}) {
        connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, before = before](int percent) {
            m_progress = m_progress ? std::optional(before + percent / 2) : std::nullopt;
            Q_EMIT studyProgressed();
        });
    }
}

void BackgroundChecks::setResting(bool isResting)
{
    m_isResting = isResting;
    if (isResting && m_progress) {
        m_rules.reset();
        cancelStudy();
    }
    m_debounceTimer.start();
}

bool BackgroundChecks::areRulesNew() const
{
    const Level& level = m_bench.document.level();
    return !m_rules || *m_rules != rulesOf(level) || m_difficulties != difficultyKeysOf(level);
}

void BackgroundChecks::runChecks()
{
    if (m_isResting)
        return;
    const std::shared_ptr<const Level> level = m_bench.document.sharedLevel();
    // While a recorded run is watched, the session has that run's song, so this waits.
    if (m_bench.session.currentReplay()) {
        m_recheckPending = true;
        return;
    }
    m_checks.start([level, song = m_bench.session.audio().songLoader().song()](const ProgressCallback& progress) {
        const Subject subject(*level, song.get(), progress);
        Diagnostics found = checkLevel(subject);
        if (subject.goesOn())
            findMissingGlyphs(subject, found);
        return found;
    });
    if (areRulesNew()) {
        m_rules = std::make_shared<const Rules>(rulesOf(*level));
        m_difficulties = difficultyKeysOf(*level);
        m_areCrowdsFresh = false;
        startStudy();
    } else if (m_studying->playedAt.name != m_bench.difficulty()) {
        startStudy();
    } else if (m_isFresh) {
        m_studied = m_bench.playedLevel();
        for (CrowdStudy& crowd : m_crowds)
            crowd.level = atDifficulty(level, crowd.level->playedAt.name);
    }
}

void BackgroundChecks::startStudy()
{
    m_bots.cancel();
    m_studying = m_bench.playedLevel();
    m_isFresh = false;
    m_progress = m_areCrowdsFresh ? 50 : 0;
    if (m_areCrowdsFresh) {
        const bool hasStandIn = m_standIn && m_standIn->mode == m_studying->mode;
        m_bots.start([this, level = m_studying,
                      standIn = hasStandIn ? m_standIn : std::nullopt](const ProgressCallback& progress) {
            const auto rules = std::make_shared<const Rules>(rulesOf(*level));
            BotStudy study = studyBots(rules, seedsStudied, m_botPool, progress);
            if (standIn)
                study.push_back(studyBot(rules, Bot(standIn->ability), seedsStudied, m_botPool,
                                         [&](double) { return progress(1); }));
            return study;
        });
    } else {
        m_crowdJob.start([this, level = m_bench.document.sharedLevel()](const ProgressCallback& progress) {
            return studyCrowds(level, seedsStudied, m_botPool, progress);
        });
    }
    Q_EMIT studyChanged();
}

void BackgroundChecks::cancelStudy()
{
    m_crowdJob.cancel();
    m_bots.cancel();
    m_progress.reset();
    Q_EMIT studyChanged();
}

void BackgroundChecks::setStandIn(std::optional<StandIn> standIn)
{
    m_standIn = std::move(standIn);
    std::erase_if(m_study, [](const SkillStudy& each) { return each.bot.skill == Skill::Fitted; });
    startStudy();
}

void BackgroundChecks::finishCrowds(const std::vector<CrowdStudy>& crowds)
{
    m_crowds = crowds;
    m_areCrowdsFresh = true;
    startStudy();
}

void BackgroundChecks::finishStudy(const BotStudy& study)
{
    m_study = study;
    m_studied = m_studying;
    m_isFresh = true;
    m_progress.reset();
    reportFindings();
    Q_EMIT studyChanged();
}

/// Walls are looked for in the level as it is written: Hard is meant to stop a novice.
void BackgroundChecks::reportFindings()
{
    Diagnostics found = crowdFindings(m_crowds);
    if (m_studied->playedAt.isNormal())
        std::ranges::move(botFindings(m_study, *m_studied), std::back_inserter(found));
    m_bench.problems.setFindings(Problems::Finder::Bots, found, m_studied->document);
}

} // namespace throughline
