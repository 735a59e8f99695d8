#include "session/preview.h"

#include <QtConcurrentRun>

namespace throughline {

Preview::Preview()
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Preview::takeResult);
}

Preview::~Preview()
{
    m_watcher.cancel();
    m_watcher.waitForFinished();
}

void Preview::simulate(std::shared_ptr<const Rules> rules, std::int64_t seed, Tick atLeast)
{
    m_watcher.cancel();
    m_pendingRules = std::move(rules);
    m_watcher.setFuture(QtConcurrent::run([rules = m_pendingRules, driver = Driver::preview(seed, m_bot),
                                           atLeast](QPromise<std::shared_ptr<Playthrough>>& promise) {
        const auto goesOn = [&](double) { return !promise.isCanceled(); };
        auto playthrough = std::make_shared<Playthrough>(rules, driver, goesOn);
        playthrough->survey(atLeast, goesOn);
        promise.addResult(playthrough);
    }));
}

void Preview::waitForResult()
{
    m_watcher.waitForFinished();
    takeResult();
}

void Preview::takeResult()
{
    if (m_watcher.isCanceled() || !m_pendingRules)
        return;
    m_pendingRules.reset();
    const std::shared_ptr<Playthrough> result = m_watcher.result();
    if (suspended)
        suspended->playthrough = std::move(*result);
    else
        Q_EMIT simulated(*result);
}

} // namespace throughline
