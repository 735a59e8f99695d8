#include "audio/feature_scaler.h"

#include "core/easing.h"

#include <cmath>

namespace throughline {
namespace {

// All in decibels.
constexpr float shownRange = 32;
constexpr float peakFall = 3.0F / hopsPerSecond;
constexpr float gateFall = 40.0F / hopsPerSecond;
constexpr float gateWidth = 6;
// A band's peak is held near its neighbours' and the whole sound's, or leakage and hiss would be raised to 1.
constexpr float mostNeighbourStep = 3;
constexpr float mostBelowTotal = 45;
constexpr std::array<float, 3> mostWideBelowTotal{20, 20, 30};

void riseOrFall(float& shown, float value)
{
    constexpr float keptEachHop = 0.93F; // to a tenth in 160 ms
    constexpr float droppedEachHop = 0.0002F;
    shown = std::max(value, shown * keptEachHop - droppedEachHop);
}

} // namespace

FeatureScaler::FeatureScaler()
{
    m_peaks.bands.fill(silentDecibels);
    m_peaks.wide.fill(silentDecibels);
    m_peaks.total = silentDecibels;
    m_recent.fill(m_peaks.bands);
}

void FeatureScaler::followPeaks(const BandLevels& levels)
{
    m_peaks.total = std::max(levels.total, m_peaks.total - peakFall);
    for (size_t i = 0; i < m_peaks.wide.size(); ++i)
        m_peaks.wide[i] = std::max({levels.wide[i], m_peaks.wide[i] - peakFall, m_peaks.total - mostWideBelowTotal[i]});
    auto& peaks = m_peaks.bands;
    for (int i = 0; i < Features::bandCount; ++i)
        peaks[i] = std::max({levels.bands[i], peaks[i] - peakFall, m_peaks.total - mostBelowTotal});
    for (int i = 1; i < Features::bandCount; ++i)
        peaks[i] = std::max(peaks[i], peaks[i - 1] - mostNeighbourStep);
    for (int i = Features::bandCount - 1; i > 0; --i)
        peaks[i - 1] = std::max(peaks[i - 1], peaks[i] - mostNeighbourStep);
}

float FeatureScaler::measureAttack(const BandLevels& levels, float shortfall)
{
    float squares = 0;
    for (int i = 0; i < Features::bandCount; ++i) {
        float before = m_peaks.bands[i] + shortfall - shownRange;
        // An attack takes two hops to slide into the window.
        for (size_t age = 1; age < m_recent.size(); ++age)
            before = std::max(before, m_recent[age][i]);
        const float rise = std::max(0.0F, levels.bands[i] - before);
        squares += rise * rise;
    }
    std::shift_right(m_recent.begin(), m_recent.end(), 1);
    m_recent.front() = levels.bands;
    return std::sqrt(squares / Features::bandCount);
}

void FeatureScaler::advance(const BandLevels& levels, Loudness loudness)
{
    followPeaks(levels);
    m_level = levels.total;
    m_gateLevel = std::max(levels.total, m_gateLevel - gateFall);
    m_openness = clamp01((m_gateLevel - loudness.gate) / gateWidth);
    const float shortfall = std::max(0.0F, loudness.full - m_peaks.total);
    const auto show = [&](float& shown, float level, float peak) {
        const float height = clamp01(1 + (level - peak - shortfall) / shownRange);
        riseOrFall(shown, height * height * m_openness);
    };
    for (int i = 0; i < Features::bandCount; ++i)
        show(m_features.bands[i], levels.bands[i], m_peaks.bands[i]);
    show(m_features.bass, levels.wide[0], m_peaks.wide[0]);
    show(m_features.mid, levels.wide[1], m_peaks.wide[1]);
    show(m_features.high, levels.wide[2], m_peaks.wide[2]);
    show(m_features.level, levels.total, m_peaks.total);

    constexpr float attackOfNoise = 2;
    constexpr float fullAttack = 7;
    m_attack = measureAttack(levels, shortfall) * m_openness;
    riseOrFall(m_features.onset, clamp01((m_attack - attackOfNoise) / (fullAttack - attackOfNoise)));
}

} // namespace throughline
