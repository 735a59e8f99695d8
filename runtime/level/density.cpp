#include "level/density.h"

#include "core/random.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace throughline {
namespace {

constexpr int strengths = 5;

/// From 0, off the beat, to 4, the first of a bar.
int strengthOf(double beat, const BeatGrid& grid)
{
    constexpr double leeway = 0.06;
    const auto isOn = [](double beats, double step) {
        return std::abs(beats - step * std::round(beats / step)) < leeway;
    };
    if (!isOn(beat, 1))
        return isOn(beat, 0.5) ? 1 : 0;
    const double bar = std::floor(grid.barOfBeat(std::round(beat)) + 1e-6);
    const double inBar = std::round(beat) - grid.beatOfBar(bar);
    if (inBar < leeway)
        return 4;
    return std::abs(2 * inBar - (grid.beatOfBar(bar + 1) - grid.beatOfBar(bar))) < leeway ? 3 : 2;
}

/// Sorted by this, any first part of a row is spread evenly along it: 0, 4, 2, 6, 1 and so on.
std::uint32_t reversedBits(std::uint32_t rank)
{
    std::uint32_t reversed = 0;
    for (int bit = 0; bit < 32; ++bit, rank >>= 1U)
        reversed = (reversed << 1U) | (rank & 1U);
    return reversed;
}

void thin(const std::vector<Counted>& items, const std::vector<size_t>& present, size_t surplus, const BeatGrid& grid,
          AtDensity& result)
{
    std::array<std::uint32_t, strengths> seen{};
    std::vector<std::tuple<Counted::Stays, int, std::uint32_t, size_t>> weakestFirst;
    for (const size_t index : present) {
        const int strength = strengthOf(items[index].beat, grid);
        if (items[index].stays != Counted::Stays::Always)
            weakestFirst.emplace_back(items[index].stays, strength, ~reversedBits(seen.at(strength)++), index);
    }
    std::ranges::sort(weakestFirst);
    for (size_t rank = 0; rank < std::min(surplus, weakestFirst.size()); ++rank)
        result.comes[std::get<3>(weakestFirst[rank])] = false;
}

/// On the strongest beat near that share of the gap.
double beatInGap(double from, double gap, double share)
{
    const double wanted = from + gap * share;
    for (const double step : {1.0, 0.5, 0.25}) {
        if (const double beat = step * std::round(wanted / step); std::abs(beat - wanted) < gap / 8)
            return beat;
    }
    return wanted;
}

/// Each copy follows its source, so a busy stretch gets busier and a rest stays a rest.
void addCopies(const std::vector<Counted>& items, const std::vector<size_t>& present,
               const std::vector<size_t>& sources, size_t count, double endBeat, AtDensity& result)
{
    constexpr std::array shares{0.5, 0.25, 0.75};
    constexpr double longestGap = 8;
    constexpr double gapAfterTheEnd = 2;
    std::vector<std::uint32_t> order(sources.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](std::uint32_t rank) { return std::pair(items[sources[rank]].stays, reversedBits(rank)); });
    for (size_t copy = 0; copy < std::min(count, shares.size() * sources.size()); ++copy) {
        const size_t source = sources[order[copy % order.size()]];
        const double beat = items[source].beat;
        const auto next =
            std::ranges::upper_bound(present, beat + 1e-3, {}, [&](size_t index) { return items[index].beat; });
        const double gap = (next != present.end() ? items[*next].beat : endBeat) - beat;
        result.copies.push_back({source, beatInGap(beat, gap > 0 ? std::min(gap, longestGap) : gapAfterTheEnd,
                                                   shares.at(copy / order.size()))});
    }
}

} // namespace

AtDensity atDensity(const std::vector<Counted>& items, double density, const BeatGrid& grid, double endBeat,
                    std::uint64_t stageKey)
{
    AtDensity result;
    std::vector<size_t> present;
    for (size_t index = 0; index < items.size(); ++index) {
        result.comes.push_back(items[index].comes);
        if (items[index].comes)
            present.push_back(index);
    }
    std::ranges::stable_sort(present, {}, [&](size_t index) { return items[index].beat; });
    const double rounding = 0.05 + 0.9 * unitOf(mixBits(stageKey, 0));
    const auto scaled = [&](size_t count, double factor) {
        return static_cast<size_t>(static_cast<double>(count) * factor + rounding);
    };
    const size_t wanted = scaled(std::ranges::count_if(items, &Counted::isInNormal), density);
    if (density < 1 && wanted < present.size())
        thin(items, present, present.size() - wanted, grid, result);
    if (density > 1 && wanted > present.size()) {
        std::vector<size_t> sources;
        std::ranges::copy_if(present, std::back_inserter(sources),
                             [&](size_t index) { return items[index].canBeCopied; });
        addCopies(items, present, sources, std::min(wanted - present.size(), scaled(sources.size(), density - 1)),
                  endBeat, result);
    }
    return result;
}

} // namespace throughline
