// A pack: one zip file with a level and all that it uses. These functions may be slow, and run on any thread.
#pragma once

#include "core/progress.h"
#include "level/level_file.h"
#include "level/outside_files.h"

#include <map>

namespace throughline {

inline const QString packSuffix = QStringLiteral(".tlpack");

/// By its name, or else by its first bytes.
bool isPack(const QString& path);
/// Whether the file really is one, and not any other zip.
bool holdsPack(const QString& path);

/// Into a folder that is new or empty. Gives the path of the level there, which is named after the pack.
Result<QString, Diagnostic> unpack(const QString& path, const QString& folder, const ProgressCallback& progress = {});

struct FoundLevel {
    LevelFile file;
    QString folder;                          ///< that its paths are relative to: for a pack, a folder in the cache
    QString levelEntry;                      ///< its name in the pack; empty if it came from none
    std::map<QString, QString> otherEntries; ///< the paths in the cache of all of the pack's other files, by name
};

Result<FoundLevel, Diagnostic> readLevelOrPack(const QString& path, const ProgressCallback& progress = {});

QString packCache();

} // namespace throughline
