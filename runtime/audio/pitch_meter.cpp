#include "audio/pitch_meter.h"

#include <algorithm>
#include <cmath>

namespace throughline {
namespace {

constexpr int thinning = 8;
constexpr int pitchWindowSize = 1024;

} // namespace

PitchMeter::PitchMeter() : m_spectrum(pitchWindowSize)
{
    constexpr double binHertz = static_cast<double>(sampleRate) / thinning / pitchWindowSize;
    for (int pitch = 0; pitch <= pitchCount; ++pitch)
        m_firstBins[pitch] = static_cast<int>(std::ceil(55 * std::exp2((pitch - 0.5) / 12) / binHertz));
}

void PitchMeter::push(std::span<const float, hopSize> hop)
{
    // A triangular average. It lets some treble fold down, which is too weak to hide the notes.
    std::array<float, hopSize / thinning> thinned{};
    for (size_t i = 0; i < thinned.size(); ++i) {
        float sum = 0;
        float rising = 0;
        for (int k = 0; k < thinning; ++k) {
            sum += hop[i * thinning + k];
            rising += hop[i * thinning + k] * k / thinning;
        }
        thinned[i] = (m_carried + sum - rising) / thinning;
        m_carried = rising;
    }
    m_spectrum.slide(thinned);
}

Pitches PitchMeter::measure()
{
    const auto power = m_spectrum.power();
    Pitches pitches{};
    for (int pitch = 0; pitch < pitchCount; ++pitch) {
        const int binCount = std::max(1, m_firstBins[pitch + 1] - m_firstBins[pitch]);
        pitches[pitch] = std::sqrt(std::ranges::max(power.subspan(m_firstBins[pitch], binCount)));
    }
    return pitches;
}

} // namespace throughline
