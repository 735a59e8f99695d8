// Measures the strength of the twelve pitch classes, over the last 170 ms of a stream.
#pragma once

#include "audio/band_meter.h"
#include "audio/rhythm.h"

namespace throughline {

class ChromaMeter {
public:
    ChromaMeter();

    void push(std::span<const float, hopSize> hop);
    /// Amplitudes, multiplied by `gain`.
    Chroma measure(float gain);

private:
    Spectrum m_spectrum;
    std::vector<int> m_pitchClasses; ///< of each bin, or -1
    float m_carried = 0;
};

} // namespace throughline
