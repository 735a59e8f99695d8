// Counts an MP3's frames, which is the only way to know its length.
#pragma once

#include "audio/container.h"

#include <optional>

namespace throughline {

/// Without a Xing header, libsndfile guesses the length from the first frame's bit rate and silently stops
/// there. So where that header is missing or counts too few frames, the result's prefix is a correct one.
std::optional<Container> inspectMp3(QIODevice& file);

} // namespace throughline
