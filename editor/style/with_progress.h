// Runs slow work on another thread and waits for it, with a progress dialog if it takes a while.
#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>
#include <QtConcurrentRun>

namespace throughline {

/// The window goes on drawing, but takes no edits meanwhile.
template <class Work>
auto withProgress(QWidget* window, const QString& label, const Work& work)
{
    using Outcome = std::invoke_result_t<Work, ProgressCallback>;
    constexpr int millisecondsUnseen = 300;
    std::atomic<bool> cancelled = false;
    QFutureWatcher<Outcome> watcher;
    QEventLoop loop;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(QtConcurrent::run([&](QPromise<Outcome>& promise) {
        promise.setProgressRange(0, 100);
        promise.addResult(work([&](double share) {
            promise.setProgressValue(static_cast<int>(99 * share));
            return !cancelled;
        }));
    }));
    QTimer::singleShot(millisecondsUnseen, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!watcher.isFinished()) {
        QProgressDialog dialog(label, tr("Cancel"), 0, 100, window);
        dialog.setWindowModality(Qt::WindowModal);
        QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, &dialog, &QProgressDialog::setValue);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });
        dialog.show();
        while (!watcher.isFinished())
            loop.exec();
    }
    return watcher.result();
}

/// For work whose result does not itself say that it was cancelled: then it gives nothing.
template <class Work>
auto unlessCancelled(QWidget* window, const QString& label, const Work& work)
{
    return withProgress(window, label, [&work](const ProgressCallback& progress) {
        auto outcome = std::optional(work(progress));
        return progress(1) ? outcome : std::nullopt;
    });
}

} // namespace throughline
