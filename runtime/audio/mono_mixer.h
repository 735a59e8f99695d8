// Mixes stereo down for listening to it. Where the channels are in opposite phase, and their sum would be next to
// silence, it takes their difference.
#pragma once

#include <span>
#include <vector>

namespace throughline {

class MonoMixer {
public:
    /// Takes the next block, of about a tenth of a second. The result is valid until the next call.
    std::span<const float> mix(std::span<const float> stereo);

private:
    bool m_isOpposite = false;
    float m_rightSign = 1; ///< glides, so that a change is not heard as an attack
    bool m_hasSounded = false;
    std::vector<float> m_mono;
};

} // namespace throughline
