#include "audio/chroma_meter.h"

#include <cmath>

namespace throughline {
namespace {

constexpr int thinning = 8;
constexpr int chromaWindowSize = 1024;

} // namespace

ChromaMeter::ChromaMeter() : m_spectrum(chromaWindowSize)
{
    constexpr double binHertz = static_cast<double>(sampleRate) / thinning / chromaWindowSize;
    for (int bin = 0; bin * binHertz < 1800; ++bin) {
        const double hertz = bin * binHertz;
        m_pitchClasses.push_back(hertz < 55 ? -1 : static_cast<int>(std::lround(12 * std::log2(hertz / 55)) % 12));
    }
}

void ChromaMeter::push(std::span<const float, hopSize> hop)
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

Chroma ChromaMeter::measure(float gain)
{
    const auto power = m_spectrum.power();
    Chroma chroma{};
    for (size_t bin = 0; bin < m_pitchClasses.size(); ++bin) {
        if (m_pitchClasses[bin] >= 0)
            chroma[m_pitchClasses[bin]] += power[bin];
    }
    for (float& strength : chroma)
        strength = std::sqrt(strength) * gain;
    return chroma;
}

} // namespace throughline
