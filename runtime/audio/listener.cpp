#include "audio/listener.h"

#include <algorithm>
#include <cmath>

namespace throughline {
namespace {

float amplitudeOf(float decibels)
{
    return std::exp(decibels * 0.115129F);
}

int registerOfBand(int band)
{
    return band < 2 ? 0 : band < 8 ? 1 : band < 20 ? 2 : 3; // parted near 200 Hz, 900 Hz and 4.5 kHz
}

} // namespace

std::optional<RhythmFrame> Listener::hear(std::span<const float, hopSize> samples, Loudness loudness)
{
    // A constant offset, which cheap microphones have, would leak into the lowest band.
    constexpr double offsetRate = 60.0 / sampleRate;
    if (m_hops == 0)
        m_offset = samples.front();
    std::array<float, hopSize> hop{};
    for (int i = 0; i < hopSize; ++i) {
        m_offset += (samples[i] - m_offset) * offsetRate;
        hop[i] = samples[i] - static_cast<float>(m_offset);
    }
    if (std::abs(m_offset) < 1e-10)
        m_offset = 0; // denormal numbers are slow

    const BandLevels levels = m_bands.measure(hop);
    m_scaler.advance(levels, loudness);
    m_chroma.push(hop);
    // The later hop of each pair: a rise is measured over 10 ms, so on average it shows 5 ms after it began.
    if (++m_hops % (hopsPerSecond / rhythmRate) != 0)
        return {};
    return rhythmFrame(levels);
}

RhythmFrame Listener::rhythmFrame(const BandLevels& levels)
{
    // Rises count in ratios for loud bands and in differences for faint ones, so that hiss counts for little.
    const float peak = amplitudeOf(m_scaler.peak());
    const float knee = peak * 0.1F;
    RhythmFrame frame;
    for (int band = 0; band < Features::bandCount; ++band) {
        const float amplitude = amplitudeOf(levels.bands[band]);
        const float before = std::max(m_earlier[0][band], m_earlier[1][band]);
        if (amplitude > before)
            frame.attacks[registerOfBand(band)] += std::log((knee + amplitude) / (knee + before)) * m_scaler.openness();
        m_earlier[1][band] = m_earlier[0][band];
        m_earlier[0][band] = amplitude;
    }
    constexpr int hopsPerChroma = 4; // its window is long, so it changes slowly
    if (m_hops % hopsPerChroma == 0)
        m_lastChroma = m_chroma.measure(m_scaler.openness() / peak);
    frame.chroma = m_lastChroma;
    return frame;
}

} // namespace throughline
