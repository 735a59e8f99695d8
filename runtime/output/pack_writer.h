// Makes packs. These functions may be slow, and run on any thread.
#pragma once

#include "pack/pack.h"

namespace throughline {

/// The same level and files give the same bytes, on any day and machine. If it fails, the path is as it was.
/// It fails if a file lies outside the folder and is not allowed. Pictures go in without their metadata, and a sound
/// that not every package can play, such as an M4A, as Ogg Vorbis.
Result<void> writePack(const QJsonObject& document, const QString& folder, const QString& path,
                       const ProgressCallback& progress = {}, const AllowedFiles& allowed = {});

enum class PackedSounds { AsTheyAre, Converted };

/// A pack that has been read, with its level as the editor would save it and with every other file that it had.
Result<void> rewritePack(const FoundLevel& pack, const QString& path, PackedSounds sounds,
                         const ProgressCallback& progress = {});

} // namespace throughline
