#include "audio/folding.h"

#include <algorithm>
#include <cmath>

namespace throughline {
namespace {

double foldSharpness(std::span<const float> attack, double period)
{
    constexpr int binCount = 64;
    std::array<double, binCount> sums{};
    std::array<double, binCount> counts{};
    const double step = binCount / period;
    for (size_t frame = 0; frame < attack.size(); ++frame) {
        const double place = frame * step;
        const auto bin = static_cast<size_t>(place);
        const double share = place - bin;
        sums[bin % binCount] += attack[frame] * (1 - share);
        counts[bin % binCount] += 1 - share;
        sums[(bin + 1) % binCount] += attack[frame] * share;
        counts[(bin + 1) % binCount] += share;
    }
    // With neighbours, so that a period of a whole number of frames, which fills only some bins, has no advantage.
    double sharpness = 0;
    for (int bin = 0; bin < binCount; ++bin) {
        const auto around = [&](const auto& values) {
            return values[(bin + binCount - 1) % binCount] + 2 * values[bin] + values[(bin + 1) % binCount];
        };
        sharpness += around(sums) * around(sums) / (around(counts) + 1e-9);
    }
    return sharpness;
}

} // namespace

double sharpestPeriod(std::span<const float> attack, double roughPeriod, double share)
{
    // A long song needs fine steps, so short pieces of it narrow the range first.
    double period = roughPeriod;
    for (size_t piece = 10 * rhythmRate;; piece *= 4) {
        const bool last = piece / 4 >= attack.size();
        const double step = (last ? 0.2 : 1.0) / std::min(piece, attack.size() + 1); // frames of drift over a piece
        const int reach = static_cast<int>(std::ceil(share / step));
        const auto periodOf = [&](int index) { return period * (1 + (index - reach) * step); };
        period = periodOf(bestIndex(2 * reach + 1, [&](int index) {
            double sum = 0;
            for (size_t start = 0; start < attack.size(); start += piece)
                sum += foldSharpness(attack.subspan(start, std::min(piece, attack.size() - start)), periodOf(index));
            return sum;
        }));
        if (last)
            return period;
        share = (piece >= attack.size() ? 1 : 4) * step;
    }
}

Beats steadyBeats(double anchor, double period, double from, double to)
{
    Beats beats;
    for (auto index = std::llround(std::ceil((from - anchor) / period)); anchor + index * period <= to; ++index)
        beats.push_back(anchor + index * period);
    return beats;
}

} // namespace throughline
