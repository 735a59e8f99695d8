#include "audio/sections.h"

#include "audio/section_cues.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

// In log-odds.
constexpr double sectionBonus = 1.8; ///< a start that is missed is worse than one too many
constexpr double fourCost = 0.5;
constexpr double evenCost = 2;
constexpr double oddCost = 3.5;
constexpr double longCost = 0.15; ///< for each bar past sixteen

constexpr double firstSectionShare = 0.33; ///< of those costs
constexpr double farthestAlike = 0.55;     ///< as `sectionDistance` measures

/// Sections mostly last eight bars, or four, or some times that. The first may have an upbeat, and the last a tail.
double costOfLength(size_t bars, bool isFirst, bool isLast)
{
    constexpr size_t longestUsual = 16;
    const double uneven = bars % 8 == 0 ? 0 : bars % 4 == 0 ? fourCost : bars % 2 == 0 ? evenCost : oddCost;
    return longCost * (bars - std::min(bars, longestUsual)) + uneven * (isLast ? 0 : isFirst ? firstSectionShare : 1);
}

/// The distances between a song's bars in one respect.
struct Scale {
    double repeat = 0; ///< from a bar to the one most like it
    double usual = 0;  ///< between bars that lie anywhere

    double shareOf(double distance) const
    {
        constexpr double inaudible = 0.5; // so that the bars of a song that never changes are alike
        return (distance - repeat) / (usual - repeat + inaudible);
    }
};

using Scales = std::array<Scale, BarSound::RespectCount>;

Scales scalesOf(BarSpan bars)
{
    constexpr size_t samples = 16;
    Scales scales{};
    for (size_t respect = 0; respect < scales.size(); ++respect) {
        std::vector<double> distances;
        for (size_t bar = 0; bar < bars.size(); ++bar) {
            const auto distanceTo = [&](size_t later) {
                return distanceBetween(bars[bar].respects[respect],
                                       bars[(bar + later) % bars.size()].respects[respect]);
            };
            double least = HUGE_VAL;
            for (size_t sample = 1; sample <= samples; ++sample) {
                distances.push_back(distanceTo(sample * bars.size() / (samples + 1)));
                least = std::min({least, distances.back(), distanceTo(sample)});
            }
            scales[respect].repeat += least / bars.size();
        }
        const auto median = distances.begin() + std::ssize(distances) / 2;
        std::ranges::nth_element(distances, median);
        scales[respect].usual = std::max(*median, scales[respect].repeat);
    }
    return scales;
}

/// Bar against bar, from 0 for a repeat to 1 for the usual distance. One of them may have been cut a few bars late.
double sectionDistance(BarSpan these, BarSpan those, const Scales& scales)
{
    constexpr size_t mostCompared = 8;
    const auto aligned = [&](BarSpan first, BarSpan second) {
        const size_t count = std::min({first.size(), second.size(), mostCompared});
        double sum = 0;
        for (size_t bar = 0; bar < count; ++bar) {
            for (size_t respect = 0; respect < scales.size(); ++respect)
                sum += scales[respect].shareOf(
                    distanceBetween(first[bar].respects[respect], second[bar].respects[respect]));
        }
        return sum / (count * scales.size());
    };
    double least = aligned(these, those);
    for (size_t late = 1; late <= 4; ++late) {
        if (these.size() >= late + 4)
            least = std::min(least, aligned(these.subspan(late), those) + 0.05);
        if (those.size() >= late + 4)
            least = std::min(least, aligned(these, those.subspan(late)) + 0.05);
    }
    return least;
}

} // namespace

std::vector<BarSpan> sectionsOf(BarSpan bars)
{
    constexpr size_t fewestBars = 2;
    const std::vector<double> odds = sectionOddsOf(bars);
    const size_t count = bars.size();
    // For each bar line, the best way to part the bars before it.
    std::vector<double> scores(count + 1, -HUGE_VAL);
    std::vector<size_t> starts(count + 1);
    scores[0] = 0;
    for (size_t end = std::min(count, fewestBars); end <= count; ++end) {
        for (size_t start = 0; start + fewestBars <= end; ++start) {
            const double score = scores[start] - costOfLength(end - start, start == 0, end == count);
            if (score > scores[end]) {
                scores[end] = score;
                starts[end] = start;
            }
        }
        if (end < count)
            scores[end] += odds[end] + sectionBonus;
    }
    std::vector<BarSpan> sections;
    for (size_t end = count; end > 0; end = starts[end])
        sections.push_back(bars.first(end).subspan(starts[end]));
    std::ranges::reverse(sections);
    return sections;
}

std::vector<int> kindsOf(BarSpan bars, std::span<const BarSpan> sections)
{
    const Scales scales = scalesOf(bars);
    std::vector<std::vector<BarSpan>> groups;
    std::vector<int> kinds;
    for (const BarSpan section : sections) {
        size_t nearest = groups.size();
        double least = farthestAlike;
        for (size_t kind = 0; kind < groups.size(); ++kind) {
            double distance = 0;
            for (const BarSpan other : groups[kind])
                distance += sectionDistance(section, other, scales) / groups[kind].size();
            if (distance < least) {
                least = distance;
                nearest = kind;
            }
        }
        groups.resize(std::max(groups.size(), nearest + 1));
        groups[nearest].push_back(section);
        kinds.push_back(static_cast<int>(nearest));
    }
    return kinds;
}

std::vector<double> energiesOf(std::span<const BarSpan> sections)
{
    // Loudness counts most. A master may have evened it out, so the top end and the attacks count too.
    const auto decibelsOf = [](const BarSound& bar) {
        const std::vector<float>& tone = bar.respects[BarSound::Tone];
        const double fullness = std::accumulate(tone.begin(), tone.end(), 0.0) / tone.size();
        return 0.5 * bar.decibels + 0.5 * fullness + 2 * std::log(0.05 + bar.attack);
    };
    std::vector<double> energies;
    for (const BarSpan section : sections)
        energies.push_back(std::transform_reduce(section.begin(), section.end(), 0.0, std::plus(), decibelsOf) /
                           section.size());
    const double most = std::ranges::max(energies);
    constexpr double decibelsToHalve = 6;
    for (double& energy : energies)
        energy = std::round(100 * std::exp2((energy - most) / decibelsToHalve)) / 100;
    return energies;
}

} // namespace throughline
