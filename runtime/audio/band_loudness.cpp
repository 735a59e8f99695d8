#include "audio/band_loudness.h"

#include "audio/features.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace throughline {
namespace {

float shareFor(double hertz)
{
    return static_cast<float>(1 - std::exp(-2 * std::numbers::pi * hertz / sampleRate));
}

float lowPassed(float sample, std::span<float> stages, float share)
{
    for (float& stage : stages) {
        stage += share * (sample - stage);
        sample = stage;
    }
    return sample;
}

float highPassed(float sample, std::span<float> stages, float share)
{
    for (float& stage : stages) {
        stage += share * (sample - stage);
        sample -= stage;
    }
    return sample;
}

} // namespace

void BandSplitter::append(std::span<const float> samples, std::vector<ThreeBands>& powers)
{
    // It keeps the filters out of the denormal numbers, which are slow, when the song is silent.
    constexpr float faintOffset = 1e-12F;
    const float low = shareFor(300);
    const float high = shareFor(3000);
    while (!samples.empty()) {
        const auto part = samples.first(std::min<size_t>(samples.size(), framesPerRow));
        ThreeBands row{};
        for (size_t sample = 0; sample < part.size(); ++sample) {
            const float mono = part[sample] + (sample % 2 == 0 ? faintOffset : 0);
            const float aboveBass = highPassed(mono, std::span(m_middle).first(2), low);
            const ThreeBands split{lowPassed(mono, m_bass, low),
                                   lowPassed(aboveBass, std::span(m_middle).last(2), high),
                                   highPassed(mono, m_top, high)};
            for (size_t band = 0; band < row.size(); ++band)
                row[band] += split[band] * split[band] / framesPerRow;
        }
        powers.push_back(row);
        samples = samples.subspan(part.size());
    }
}

BandLoudness::BandLoudness(const std::vector<ThreeBands>& powers) : m_sums(1)
{
    constexpr size_t rowsPerPassage = 10;
    for (const ThreeBands& row : powers)
        m_sums.push_back({m_sums.back()[0] + row[0], m_sums.back()[1] + row[1], m_sums.back()[2] + row[2]});
    for (size_t band = 0; band < m_loud.size(); ++band) {
        std::vector<float> passages{0};
        for (size_t row = 0; row + rowsPerPassage <= powers.size(); row += rowsPerPassage)
            passages.push_back(meanPower(row, row + rowsPerPassage)[band]);
        std::ranges::sort(passages, std::greater());
        m_loud[band] = passages[passages.size() / 25];
    }
    // A band that the song hardly has is not blown up to full height.
    const float least = std::max(1e-9F, std::ranges::max(m_loud) / 1000);
    for (float& loud : m_loud)
        loud = std::max(loud, least);
}

ThreeBands BandLoudness::meanPower(size_t from, size_t to) const
{
    ThreeBands mean{};
    for (size_t band = 0; band < mean.size() && from < to; ++band)
        mean[band] = static_cast<float>((m_sums[to][band] - m_sums[from][band]) / static_cast<double>(to - from));
    return mean;
}

ThreeBands BandLoudness::between(double fromSeconds, double toSeconds) const
{
    constexpr double rowsPerSecond = static_cast<double>(sampleRate) / BandSplitter::framesPerRow;
    if (!(fromSeconds <= toSeconds))
        return {};
    const auto inSong = [this](double row) {
        return static_cast<size_t>(std::clamp(row, 0.0, static_cast<double>(m_sums.size() - 1)));
    };
    const double first = std::floor(fromSeconds * rowsPerSecond);
    ThreeBands levels = meanPower(inSong(first), inSong(std::max(first + 1, std::floor(toSeconds * rowsPerSecond))));
    for (size_t band = 0; band < levels.size(); ++band)
        levels[band] = std::sqrt(std::clamp(levels[band] / m_loud[band], 0.0F, 1.0F));
    return levels;
}

} // namespace throughline
