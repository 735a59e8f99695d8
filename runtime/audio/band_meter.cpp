#include "audio/band_meter.h"

#include <algorithm>
#include <cmath>

namespace throughline {
namespace {

constexpr int bandWindowSize = 1024;

double melOf(double hertz)
{
    return 2595 * std::log10(1 + hertz / 700);
}

} // namespace

float decibelsOf(float power)
{
    return 10 * std::log10(power + 1e-20F);
}

BandMeter::BandMeter() : m_spectrum(bandWindowSize)
{
    constexpr double binHertz = static_cast<double>(sampleRate) / bandWindowSize;
    for (int bin = 1; bin * binHertz < 16000; ++bin) {
        const double hertz = bin * binHertz;
        const double place = (melOf(hertz) - melOf(30)) / (melOf(16000) - melOf(30)) * (Features::bandCount + 1);
        const int upper = std::clamp(static_cast<int>(place), 1, Features::bandCount - 1);
        const auto share = static_cast<float>(std::clamp(place - upper, 0.0, 1.0));
        m_shares.push_back({upper, share, hertz < 250 ? 0 : hertz < 4000 ? 1 : 2});
    }
}

BandLevels BandMeter::measure(std::span<const float, hopSize> hop)
{
    m_spectrum.slide(hop);
    auto bin = m_spectrum.power().begin();
    BandLevels levels;
    for (const BinShare& share : m_shares) {
        const float power = *++bin;
        levels.bands[share.upperBand] += power * share.upperShare;
        levels.bands[share.upperBand - 1] += power * (1 - share.upperShare);
        levels.wide[share.wideBand] += power;
    }
    levels.total = decibelsOf(levels.wide[0] + levels.wide[1] + levels.wide[2]);
    std::ranges::transform(levels.bands, levels.bands.begin(), decibelsOf);
    std::ranges::transform(levels.wide, levels.wide.begin(), decibelsOf);
    return levels;
}

} // namespace throughline
