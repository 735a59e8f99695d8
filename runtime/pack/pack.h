// A pack: one zip file with a level and all that it uses. These functions may be slow, and run on any thread.
#pragma once

#include "core/progress.h"
#include "level/level_file.h"

namespace throughline {

inline const QString packSuffix = QStringLiteral(".tlpack");

/// By its name, or else by its first bytes.
bool isPack(const QString& path);

/// The same level and files give the same bytes, on any day and machine. If it fails, the path is as it was.
Result<void> writePack(const QJsonObject& document, const QString& folder, const QString& path,
                       const ProgressCallback& progress = {});

/// Into a folder that is new or empty. Gives the path of the level there, which is named after the pack.
Result<QString, Diagnostic> unpack(const QString& path, const QString& folder, const ProgressCallback& progress = {});

struct FoundLevel {
    LevelFile file;
    QString folder; ///< that its paths are relative to: for a pack, a folder in the cache
};

Result<FoundLevel, Diagnostic> readLevelOrPack(const QString& path, const ProgressCallback& progress = {});

QString packCache();

} // namespace throughline
