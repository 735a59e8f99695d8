#include "check/clap_track.h"

#include <cmath>

namespace throughline {

Hearing ClapTrack::hearingAt(double seconds)
{
    constexpr double framesToFade = 0.012 * sampleRate;
    std::vector<float> samples;
    for (; m_frame < std::llround(seconds * sampleRate); ++m_frame) {
        // Uneven, since a steady pulse would be followed at half its rate, and {eq-b} would slow down with it.
        if (m_frame == m_nextClap) {
            m_clapBegan = m_frame;
            m_nextClap += std::llround(sampleRate / m_random.between(4, 6));
        }
        const double loudness = 0.8 * std::exp(static_cast<double>(m_clapBegan - m_frame) / framesToFade);
        samples.push_back(static_cast<float>(loudness * m_random.between(-1, 1)));
    }
    m_analyser.push(samples);
    return m_analyser.hearing();
}

} // namespace throughline
