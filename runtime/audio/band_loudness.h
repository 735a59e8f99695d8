// How loud the bass, the middle and the top are in any stretch of a song. Unlike its peaks, these still differ from
// verse to chorus in a song that has been mastered loud.
#pragma once

#include <array>
#include <span>
#include <vector>

namespace throughline {

/// Bass, middle and top.
using ThreeBands = std::array<float, 3>;

/// Splits a song as it goes by.
class BandSplitter {
public:
    static constexpr int framesPerRow = 480;

    /// Each band's mean square, for each hundredth of a second of the mono samples.
    void append(std::span<const float> samples, std::vector<ThreeBands>& powers);

private:
    std::array<float, 3> m_bass{}; ///< the stages of a low-pass filter
    std::array<float, 3> m_top{};  ///< and of a high-pass one
    std::array<float, 4> m_middle{};
};

class BandLoudness {
public:
    explicit BandLoudness(const std::vector<ThreeBands>& powers);

    /// From 0 to 1, where 1 is as loud as that band is in its loud moments. Zeros outside the song.
    ThreeBands between(double fromSeconds, double toSeconds) const;

private:
    ThreeBands meanPower(size_t from, size_t to) const;

    std::vector<std::array<double, 3>> m_sums; ///< of all rows before each
    ThreeBands m_loud{};
};

} // namespace throughline
