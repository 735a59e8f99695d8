// Measures how loud a stream is in each band, every 5 ms.
#pragma once

#include "audio/features.h"
#include "audio/spectrum.h"

namespace throughline {

inline constexpr int hopSize = 240;
inline constexpr int hopsPerSecond = sampleRate / hopSize;
inline constexpr float silentDecibels = -200;

/// Mean squares, in decibels of full scale.
struct BandLevels {
    std::array<float, Features::bandCount> bands{};
    std::array<float, 3> wide{}; ///< bass, mid, high
    float total = 0;
};

float decibelsOf(float power);

class BandMeter {
public:
    BandMeter();

    BandLevels measure(std::span<const float, hopSize> hop);

private:
    /// A bin is shared between the two bands whose centres lie on either side of it.
    struct BinShare {
        int upperBand = 0;
        float upperShare = 0;
        int wideBand = 0;
    };

    Spectrum m_spectrum;
    std::vector<BinShare> m_shares;
};

} // namespace throughline
