#include "audio/stereo_converter.h"

#include "audio/features.h"

#include <soxr.h>

#include <algorithm>
#include <cmath>

namespace throughline {
namespace {

std::array<float, 2> speakerGains(Speaker speaker)
{
    constexpr float halfPower = 0.7071F;
    switch (speaker) {
    case Speaker::Left: return {1, 0};
    case Speaker::Right: return {0, 1};
    case Speaker::Centre: return {halfPower, halfPower};
    case Speaker::Subwoofer: return {0.25F, 0.25F};
    case Speaker::SurroundLeft: return {halfPower, 0};
    case Speaker::SurroundRight: return {0, halfPower};
    }
    return {};
}

} // namespace

std::vector<Speaker> usualSpeakers(int channels, bool oggOrder)
{
    using enum Speaker;
    std::vector<Speaker> speakers;
    if (channels == 2 || channels == 4)
        speakers = {Left, Right, SurroundLeft, SurroundRight};
    else if (channels > 2 && channels <= 8) {
        speakers = {Left, oggOrder ? Centre : Right, oggOrder ? Right : Centre, SurroundLeft, SurroundRight};
        if (channels == 7)
            speakers.insert(oggOrder ? speakers.end() : speakers.begin() + 3, Centre);
        if (channels == 8)
            speakers.insert(speakers.end(), {SurroundLeft, SurroundRight});
        if (channels >= 6)
            speakers.insert(oggOrder ? speakers.end() : speakers.begin() + 3, Subwoofer);
    }
    speakers.resize(channels, Centre);
    return speakers;
}

float soundSample(float sample)
{
    return std::isfinite(sample) ? std::clamp(sample, -4.0F, 4.0F) : 0;
}

StereoConverter::StereoConverter(int rate, const std::vector<Speaker>& speakers)
    : m_ratio(static_cast<double>(sampleRate) / rate),
      m_resampler(rate == sampleRate ? nullptr : soxr_create(rate, sampleRate, 2, nullptr, nullptr, nullptr, nullptr),
                  soxr_delete)
{
    std::array<float, 2> sums{};
    for (const Speaker speaker : speakers) {
        m_gains.push_back(speakerGains(speaker));
        sums = {sums[0] + m_gains.back()[0], sums[1] + m_gains.back()[1]};
    }
    // Full scale in every channel is full scale in the mix.
    const float most = std::max(sums[0], sums[1]);
    for (auto& gains : m_gains)
        gains = {gains[0] / most, gains[1] / most};
}

std::span<const float> StereoConverter::convert(std::span<const float> samples)
{
    const size_t frames = samples.size() / m_gains.size();
    if (frames == 0)
        return {};
    m_mixed.assign(frames * 2, 0);
    auto next = samples.begin();
    for (size_t frame = 0; frame < frames; ++frame) {
        for (const auto& [left, right] : m_gains) {
            const float sample = soundSample(*next++);
            m_mixed[frame * 2] += sample * left;
            m_mixed[frame * 2 + 1] += sample * right;
        }
    }
    return m_resampler ? resample(m_mixed.data(), frames) : m_mixed;
}

bool StereoConverter::drainInto(const std::function<bool(std::span<const float>)>& take)
{
    while (m_resampler) {
        const std::span<const float> rest = resample(nullptr, 0);
        if (rest.empty())
            break;
        if (!take(rest))
            return false;
    }
    return true;
}

std::span<const float> StereoConverter::resample(const float* stereo, size_t frames)
{
    const size_t room = static_cast<size_t>(frames * m_ratio) + 4096;
    m_resampled.resize(room * 2);
    size_t made = 0;
    // With no count of used input to report, soxr takes all of it.
    soxr_process(m_resampler.get(), stereo, frames, nullptr, m_resampled.data(), room, &made);
    return {m_resampled.data(), made * 2};
}

} // namespace throughline
