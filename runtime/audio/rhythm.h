// What the beat trackers listen to: attacks and pitches, a hundred times a second.
#pragma once

#include <array>
#include <span>

namespace throughline {

/// Frames a second. Frame n tells of the sound at n / rhythmRate seconds.
inline constexpr int rhythmRate = 100;

using Chroma = std::array<float, 12>;

struct RhythmFrame {
    static constexpr int registerCount = 4;

    std::array<float, registerCount> attacks{}; ///< the rise in loudness, from the bass up
    Chroma chroma{};                            ///< the strength of each pitch class, `chromaDelay` frames ago
};

inline constexpr int chromaDelay = 8;

using Rhythm = std::span<const RhythmFrame>;

} // namespace throughline
