#include "workbench/background_checks.h"

#include "check/checks.h"

namespace throughline {

BackgroundChecks::BackgroundChecks(Workbench& bench)
    : m_bench(bench),
      m_checks([&bench](const Diagnostics& found) {
          bench.problems.setFindings(Problems::Finder::Checks, found, bench.document.json());
      }),
      m_bots([this](const BotStudy& study) { finishStudy(study); })
{
    constexpr int debounceMilliseconds = 300;
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(debounceMilliseconds);
    connect(&m_debounceTimer, &QTimer::timeout, this, &BackgroundChecks::runChecks);
    const auto soon = [this] {
        m_checks.cancel();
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
        m_isFresh = false;
        cancelStudy();
        soon();
    });
    connect(&m_bots.watcher(), &QFutureWatcherBase::progressValueChanged, this, [this](int percent) {
        m_progress = m_progress ? std::optional(percent) : std::nullopt;
        Q_EMIT studyProgressed();
    });
}

void BackgroundChecks::runChecks()
{
    const std::shared_ptr<const Level> level = m_bench.document.sharedLevel();
    // While a recorded run is watched, the session has that run's song, so this waits.
    if (m_bench.session.currentReplay()) {
        m_recheckPending = true;
        return;
    }
    m_checks.start([level, song = m_bench.session.audio().songLoader().song()](const ProgressCallback&) {
        const Subject subject(*level, song.get());
        Diagnostics found = checkLevel(subject);
        findMissingGlyphs(subject, found);
        return found;
    });
    if (!m_rules || *m_rules != rulesOf(*level))
        startStudy();
    else if (m_isFresh)
        m_studied = level;
}

void BackgroundChecks::startStudy()
{
    m_studying = m_bench.document.sharedLevel();
    m_rules = std::make_shared<const Rules>(rulesOf(*m_studying));
    m_isFresh = false;
    m_progress = 0;
    m_bots.start([this, rules = m_rules](const ProgressCallback& progress) {
        return studyBots(rules, seedsStudied, m_botPool, progress);
    });
    Q_EMIT studyChanged();
}

void BackgroundChecks::cancelStudy()
{
    m_bots.cancel();
    m_progress.reset();
    Q_EMIT studyChanged();
}

void BackgroundChecks::finishStudy(const BotStudy& study)
{
    m_study = study;
    m_studied = m_studying;
    m_isFresh = true;
    m_progress.reset();
    m_bench.problems.setFindings(Problems::Finder::Bots, botFindings(study, *m_studied), m_studied->document);
    Q_EMIT studyChanged();
}

} // namespace throughline
