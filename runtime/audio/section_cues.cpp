#include "audio/section_cues.h"

#include "audio/weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

constexpr double leastSpread = 0.03;

/// The bars in one respect. Those beyond either end of the song are like the one at that end.
class Bars {
public:
    Bars(std::span<const BarSound> bars, int respect) : m_bars(bars), m_respect(respect) {}

    /// From the mean of some bars before a line to that of as many after it.
    double change(int line, int count) const
    {
        std::vector<float> before(at(0).size());
        std::vector<float> after(before.size());
        for (int bar = 0; bar < count; ++bar) {
            for (size_t i = 0; i < before.size(); ++i) {
                before[i] += at(line - 1 - bar)[i] / count;
                after[i] += at(line + bar)[i] / count;
            }
        }
        return distanceBetween(before, after);
    }

    /// To the most alike of the bars from `from` up to `to`.
    double newness(int bar, int from, int to) const
    {
        double least = HUGE_VAL;
        for (int other = from; other < to; ++other)
            least = std::min(least, distanceBetween(at(bar), at(other)));
        return least;
    }

    /// How new the most familiar of the four bars on one side of a line is to those on the other.
    double separation(int line) const
    {
        double least = HUGE_VAL;
        for (int bar = line; bar < line + 4; ++bar)
            least = std::min(least, newness(bar, line - 4, line));
        return least;
    }

private:
    std::span<const float> at(int bar) const
    {
        return m_bars[std::clamp<int>(bar, 0, std::ssize(m_bars) - 1)].respects[m_respect];
    }

    std::span<const BarSound> m_bars;
    int m_respect;
};

std::array<double, 9> changesAt(const Bars& bars, int line)
{
    return {bars.change(line, 1),
            bars.change(line, 2),
            bars.change(line, 4),
            bars.change(line, 8),
            bars.newness(line, line - 8, line),
            bars.newness(line + 1, line - 8, line),
            bars.newness(line - 1, line, line + 8),
            bars.newness(line - 2, line, line + 8),
            bars.separation(line)};
}

} // namespace

std::vector<SectionCues> sectionCuesOf(std::span<const BarSound> bars)
{
    constexpr double inaudible = 0.5; // decibels
    if (bars.empty())
        return {};
    const auto count = static_cast<int>(bars.size());
    std::vector<SectionCues> cues(count);
    size_t next = 0;
    for (int respect = 0; respect < BarSound::RespectCount; ++respect) {
        std::array<std::vector<double>, 9> measures;
        for (int line = 0; line < count; ++line) {
            const auto changes = changesAt({bars, respect}, line);
            for (size_t each = 0; each < changes.size(); ++each)
                measures[each].push_back(std::log(inaudible + changes[each]));
        }
        for (const std::vector<double>& measure : measures) {
            // In a recording no two bars are the same, so a real change stands out far less than in sequenced music.
            // Quantiles, because a fade or a stop would set a mean and a deviation.
            std::vector<double> sorted = measure;
            std::ranges::sort(sorted);
            const auto quantile = [&](double share) { return sorted.at(static_cast<size_t>(share * count)); };
            const double usual = quantile(0.5);
            const double spread = leastSpread + (quantile(0.8) - quantile(0.15)) / 2;
            const auto at = [&](int line) {
                return std::asinh((measure[std::clamp(line, 0, count - 1)] - usual) / spread);
            };
            for (int line = 0; line < count; ++line) {
                cues[line][next] = at(line);
                cues[line][next + 1] = at(line) - std::max(at(line - 1), at(line + 1));
            }
            next += 2;
        }
    }
    for (SectionCues& each : cues)
        each.back() = 1;
    return cues;
}

std::vector<double> sectionOddsOf(std::span<const BarSound> bars)
{
    static const std::vector<float> weights = readWeights("sections.bin");
    std::vector<double> odds;
    for (const SectionCues& cues : sectionCuesOf(bars))
        odds.push_back(std::inner_product(cues.begin(), cues.end(), weights.begin(), 0.0));
    return odds;
}

} // namespace throughline
