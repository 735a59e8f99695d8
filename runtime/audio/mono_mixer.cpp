#include "audio/mono_mixer.h"

#include "audio/features.h"

#include <algorithm>

namespace throughline {

std::span<const float> MonoMixer::mix(std::span<const float> stereo)
{
    constexpr double oppositeRatio = 10; // of the powers; a wide mix has about 1
    constexpr float signStep = 2.0F / (sampleRate / 100.0F);
    double sumPower = 0;
    double differencePower = 0;
    for (size_t left = 0; left < stereo.size(); left += 2) {
        const double sum = stereo[left] + stereo[left + 1];
        const double difference = stereo[left] - stereo[left + 1];
        sumPower += sum * sum;
        differencePower += difference * difference;
    }
    if (differencePower > oppositeRatio * sumPower)
        m_isOpposite = true;
    else if (sumPower > differencePower)
        m_isOpposite = false;
    const float wantedSign = m_isOpposite ? -1 : 1;
    if (!m_hasSounded)
        m_rightSign = wantedSign;
    m_hasSounded = stereo.empty() ? m_hasSounded : sumPower + differencePower > 0;

    m_mono.resize(stereo.size() / 2);
    for (size_t frame = 0; frame < m_mono.size(); ++frame) {
        m_rightSign += std::clamp(wantedSign - m_rightSign, -signStep, signStep);
        m_mono[frame] = (stereo[2 * frame] + m_rightSign * stereo[2 * frame + 1]) / 2;
    }
    return m_mono;
}

} // namespace throughline
