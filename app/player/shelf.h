// The levels that the player lists: the samples, and those that it has been given.
#pragma once

#include "core/progress.h"
#include "level/level.h"

#include <QDateTime>

namespace throughline {

struct ShelvedLevel {
    QString path;
    std::shared_ptr<const Level> level; ///< null if it can't be played
    QString problem;                    ///< why not
    /// What its scores are kept under, by difficulty. A new look keeps them, and new rules start afresh.
    QHash<QString, QString> keys;
    double seconds = 0; ///< how long it lasts; an endless one counts as three minutes
    QString coverFile;  ///< where the cache keeps its picture, once that is drawn
    QDateTime modified; ///< of its file, when that was read

    QString title() const;
    /// Whether reading it again might give something else.
    bool isStale() const;
    /// Slow: keep it off the UI thread.
    static ShelvedLevel read(const QString& path, const ProgressCallback& progress = {});
};

/// The newest that was given comes first, and the samples last.
QStringList shelfPaths();
void shelve(const QString& path);
void unshelve(const QString& path);

} // namespace throughline
