// The folder of decoded songs, each named for the content of the file that it came from.
#pragma once

#include "core/progress.h"

#include <QTemporaryFile>

#include <memory>

namespace throughline {

/// About three hours of sound.
inline constexpr qint64 songCacheBytes = 4'000'000'000;

/// Empty if the file cannot be read, or if cancelled.
QString songCacheName(QIODevice& soundFile, const ProgressCallback& progress);

/// Null if there is no such entry. Marks it as recently used.
std::unique_ptr<QFile> openCacheEntry(const QString& folder, const QString& name);

/// Null if the folder cannot be written to.
std::unique_ptr<QTemporaryFile> startCacheEntry(const QString& folder);

/// Gives a complete entry its name in one step. If another process was first, the file is dropped.
bool publishCacheEntry(std::unique_ptr<QTemporaryFile> file, const QString& folder, const QString& name);

/// Removes the least recently used entries beyond `mostBytes`, but never the newest, and what crashes left behind.
void pruneSongCache(const QString& folder, qint64 mostBytes = songCacheBytes);

} // namespace throughline
