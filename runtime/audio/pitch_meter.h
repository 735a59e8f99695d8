// Measures the strength of each semitone in five octaves from 55 Hz, over the last 170 ms of a stream.
#pragma once

#include "audio/band_meter.h"

namespace throughline {

inline constexpr int octaveCount = 5;
inline constexpr int pitchCount = 12 * octaveCount;

using Pitches = std::array<float, pitchCount>;

class PitchMeter {
public:
    PitchMeter();

    void push(std::span<const float, hopSize> hop);
    /// Amplitudes.
    Pitches measure();

private:
    Spectrum m_spectrum;
    std::array<int, pitchCount + 1> m_firstBins{}; ///< of each semitone. The lowest ones share bins.
    float m_carried = 0;
};

} // namespace throughline
