#include "audio/waveform.h"

#include "audio/features.h"

#include <algorithm>
#include <cmath>

namespace throughline {
namespace {

constexpr size_t peaksPerGroup = 8;

void widen(Peak& peak, Peak by)
{
    peak = {std::min(peak.low, by.low), std::max(peak.high, by.high)};
}

} // namespace

void Waveform::appendPeaks(std::span<const float> stereo, std::vector<Peak>& peaks)
{
    while (!stereo.empty()) {
        const auto part = stereo.first(std::min<size_t>(stereo.size(), framesPerPeak * 2));
        Peak peak;
        for (const float sample : part)
            widen(peak, {sample, sample});
        peaks.push_back(peak);
        stereo = stereo.subspan(part.size());
    }
}

Waveform::Waveform(std::vector<Peak> peaks)
{
    m_levels.push_back(std::move(peaks));
    while (m_levels.back().size() >= peaksPerGroup) {
        std::vector<Peak> groups(m_levels.back().size() / peaksPerGroup);
        for (size_t i = 0; i < groups.size() * peaksPerGroup; ++i)
            widen(groups[i / peaksPerGroup], m_levels.back()[i]);
        m_levels.push_back(std::move(groups));
    }
}

Peak Waveform::peak(double fromSeconds, double toSeconds) const
{
    Peak peak;
    if (!(fromSeconds <= toSeconds))
        return peak;
    constexpr double peaksPerSecond = static_cast<double>(sampleRate) / framesPerPeak;
    const auto count = static_cast<double>(m_levels.front().size());
    const double first = std::floor(fromSeconds * peaksPerSecond);
    auto from = static_cast<size_t>(std::clamp(first, 0.0, count));
    auto to = static_cast<size_t>(std::clamp(std::max(first + 1, std::ceil(toSeconds * peaksPerSecond)), 0.0, count));
    for (const auto& level : m_levels) {
        while (from < to && from % peaksPerGroup != 0)
            widen(peak, level[from++]);
        while (from < to && to % peaksPerGroup != 0)
            widen(peak, level[--to]);
        from /= peaksPerGroup;
        to /= peaksPerGroup;
    }
    return peak;
}

} // namespace throughline
