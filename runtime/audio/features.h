// What a level hears at one moment, from a file or a microphone alike.
#pragma once

#include <array>

namespace throughline {

/// All sound inside Throughline runs at this rate, in frames a second.
inline constexpr int sampleRate = 48000;

/// Every value is from 0 to 1, and 0 in silence.
struct Features {
    static constexpr int bandCount = 32;

    std::array<float, bandCount> bands{}; ///< mel-spaced from 30 Hz to 16 kHz
    float bass = 0;
    float mid = 0;
    float high = 0;
    float level = 0;
    float onset = 0; ///< jumps on any attack, then falls
};

} // namespace throughline
