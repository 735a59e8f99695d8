// Sound effects, from files or built in.
#pragma once

#include "audio/clip.h"
#include "core/result.h"

namespace throughline {

inline constexpr double longestEffectSeconds = 30;

/// A built-in name or an absolute path.
Result<Clip> loadClip(const QString& name);

} // namespace throughline
