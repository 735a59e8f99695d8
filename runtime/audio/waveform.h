// The lowest and highest sample in any stretch of a song, for drawing it at any zoom.
#pragma once

#include <span>
#include <vector>

namespace throughline {

struct Peak {
    float low = 0;
    float high = 0;
};

class Waveform {
public:
    static constexpr int framesPerPeak = 48;

    /// One peak for each millisecond of the samples, over both channels.
    static void appendPeaks(std::span<const float> stereo, std::vector<Peak>& peaks);

    explicit Waveform(std::vector<Peak> peaks);

    /// Of all the milliseconds that the range touches. It always includes 0.
    Peak peak(double fromSeconds, double toSeconds) const;

private:
    std::vector<std::vector<Peak>> m_levels; ///< each coarser than the one before
};

} // namespace throughline
