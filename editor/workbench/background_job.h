// Work that is done again whenever the level has changed, on threads that take only spare processor time.
#pragma once

#include "core/progress.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace throughline {

class SparePool : public QThreadPool {
public:
    SparePool() { setThreadPriority(QThread::IdlePriority); }
};

/// Only the newest work counts: starting it cancels the last, whose result is never seen.
template <class Outcome>
class Background {
public:
    /// Work that somebody waits for takes a normal priority, or the preview would leave it no time.
    explicit Background(std::function<void(const Outcome&)> done, QThread::Priority priority = QThread::IdlePriority)
    {
        m_pool.setThreadPriority(priority);
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, done = std::move(done)] {
            if (!m_watcher.isCanceled())
                done(m_watcher.result());
        });
    }
    ~Background() { cancel(); }
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    void start(const std::function<Outcome(const ProgressCallback&)>& work)
    {
        cancel();
        m_watcher.setFuture(QtConcurrent::run(&m_pool, [work](QPromise<Outcome>& promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(work([&promise](double share) {
                promise.setProgressValue(static_cast<int>(100 * share));
                return !promise.isCanceled();
            }));
        }));
    }

    void cancel() { m_watcher.cancel(); }
    const QFutureWatcherBase& watcher() const { return m_watcher; }

private:
    QFutureWatcher<Outcome> m_watcher;
    QThreadPool m_pool;
};

} // namespace throughline
