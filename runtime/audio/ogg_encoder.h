// Converts a sound file to Ogg Vorbis, which every package of ours plays.
#pragma once

#include "core/progress.h"
#include "core/result.h"

namespace throughline {

/// The same samples give the same bytes.
Result<QByteArray> convertedToOgg(const QString& path, const ProgressCallback& progress);

} // namespace throughline
