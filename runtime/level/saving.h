// Saves a level together with the files that must go beside it. It may be slow, and can run on any thread.
#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "level/outside_files.h"
#include "level/relocation.h"

namespace throughline {

struct LevelContents {
    QJsonObject json;
    QString path;           ///< empty until it is first saved
    QString folder;         ///< that its paths are relative to
    QSet<QString> imported; ///< absolute paths of files to be copied beside it on save
    QString digest;         ///< of the file when it was last read or written

    /// Whether saving would replace something other than that.
    bool hasChangedOnDisk() const;
};

/// For a level's `id`.
QString newLevelId();

struct Saved {
    LevelContents contents;
    Relocation relocation;
    QString commentedCopy; ///< where the old file went, if it had comments
};

/// Imported files are copied in. In a new folder, so are those from inside the old one; paths to others are adjusted.
/// A level that had another file before gets a new id.
Result<Saved> saveWithAssets(const LevelContents& contents, const QString& path, const ProgressCallback& progress = {});

/// The files outside the level's folder that would lie inside it, and so pass for its own, once it is saved there.
QStringList outsideFilesAdopted(const LevelContents& contents, const QString& path, const AllowedFiles& allowed);

} // namespace throughline
