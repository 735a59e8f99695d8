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

Colour colourOf(const BandLevels& levels, const Pitches& pitches, Loudness loudness)
{
    const auto byteOf = [floor = loudness.full - 60](float decibels) {
        return static_cast<std::uint8_t>(std::clamp(2 * (decibels - floor), 0.0F, 255.0F));
    };
    Colour colour{};
    const auto bandsEnd = std::ranges::transform(levels.bands, colour.begin(), byteOf).out;
    std::ranges::transform(pitches, bandsEnd,
                           [&](float amplitude) { return byteOf(decibelsOf(amplitude * amplitude)); });
    return colour;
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
    m_pitches.push(hop);
    Amplitudes amplitudes{};
    std::ranges::transform(levels.bands, amplitudes.begin(), amplitudeOf);
    const float gain = m_scaler.openness() / amplitudeOf(m_scaler.peak());
    Amplitudes scaled{};
    std::ranges::transform(amplitudes, scaled.begin(), [gain](float amplitude) { return amplitude * gain; });
    m_cues.addHop(scaled);

    // The later hop of each pair: a rise is measured over 10 ms, so on average it shows 5 ms after it began.
    if (++m_hops % (hopsPerSecond / rhythmRate) != 0)
        return {};
    const Attacks attacks = measureAttacks(amplitudes);
    if (m_hops % (hopsPerSecond / cueRate) != 0) {
        m_firstAttacks = attacks;
        return {};
    }
    Pitches pitches = m_pitches.measure();
    const Colour colour = colourOf(levels, pitches, loudness);
    for (float& pitch : pitches)
        pitch *= gain;
    return RhythmFrame{{m_firstAttacks, attacks}, m_cues.measure(pitches), colour};
}

Attacks Listener::measureAttacks(const Amplitudes& amplitudes)
{
    // Rises count in ratios for loud bands and in differences for faint ones, so that hiss counts for little.
    const float knee = amplitudeOf(m_scaler.peak()) * 0.1F;
    Attacks attacks{};
    for (int band = 0; band < Features::bandCount; ++band) {
        const float before = std::max(m_earlier[0][band], m_earlier[1][band]);
        if (amplitudes[band] > before)
            attacks[registerOfBand(band)] +=
                std::log((knee + amplitudes[band]) / (knee + before)) * m_scaler.openness();
    }
    m_earlier = {amplitudes, m_earlier[0]};
    return attacks;
}

} // namespace throughline
