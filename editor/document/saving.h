// Saves a level together with the files that must go beside it. It may be slow, and can run on any thread.
#pragma once

#include "core/progress.h"
#include "document/document.h"

namespace throughline {

struct Saved {
    Document::Contents contents;
    Relocation relocation;
    QString commentedCopy; ///< where the old file went, if it had comments
};

/// Imported files are copied in. In a new folder, so are those from inside the old one; paths to others are adjusted.
Result<Saved> saveWithAssets(const Document::Contents& contents, const QString& path,
                             const ProgressCallback& progress = {});

} // namespace throughline
