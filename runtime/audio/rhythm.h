// What the beat trackers listen to.
#pragma once

#include "audio/cue_meter.h"

#include <cstdint>

namespace throughline {

/// Attacks are measured this many times a second. Value n tells of the sound at n / rhythmRate seconds.
inline constexpr int rhythmRate = 100;

/// The rise in loudness in four registers, from the bass up.
using Attacks = std::array<float, 4>;

/// The level of each band and then of each semitone, in half decibels above 60 dB under the song's loud passages.
using Colour = std::array<std::uint8_t, Features::bandCount + pitchCount>;

/// A fiftieth of a second. Frame n ends at (n + 1) / cueRate seconds.
struct RhythmFrame {
    std::array<Attacks, rhythmRate / cueRate> attacks{};
    Cues cues{};
    Colour colour{};
};

using Rhythm = std::span<const RhythmFrame>;

} // namespace throughline
