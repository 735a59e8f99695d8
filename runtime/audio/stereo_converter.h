// Mixes any channels down or up to stereo, and resamples to 48 kHz without a delay.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

struct soxr;

namespace throughline {

enum class Speaker { Left, Right, Centre, Subwoofer, SurroundLeft, SurroundRight };

/// The usual layout for a number of channels. Ogg has an order of its own.
std::vector<Speaker> usualSpeakers(int channels, bool oggOrder);

/// 0 for NaN and infinity; otherwise limited to 12 dB over full scale.
float soundSample(float sample);

class StereoConverter {
public:
    StereoConverter(int rate, const std::vector<Speaker>& speakers);

    /// Takes whole interleaved frames. The result is valid until the next call.
    std::span<const float> convert(std::span<const float> samples);
    /// Hands over what the resampler still holds. False if that is refused.
    bool drainInto(const std::function<bool(std::span<const float>)>& take);

private:
    std::span<const float> resample(const float* stereo, size_t frames);

    double m_ratio;
    std::vector<std::array<float, 2>> m_gains;
    std::unique_ptr<soxr, void (*)(soxr*)> m_resampler;
    std::vector<float> m_mixed;
    std::vector<float> m_resampled;
};

} // namespace throughline
