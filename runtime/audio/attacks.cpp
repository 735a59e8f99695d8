#include "audio/attacks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {

Curve attackCurve(Rhythm rhythm)
{
    Curve sums{0};
    for (const RhythmFrame& frame : rhythm) {
        for (const Attacks& attacks : frame.attacks)
            sums.push_back(std::accumulate(attacks.begin(), attacks.end(), 0.0F));
    }
    sums.push_back(0);
    Curve curve(sums.size() - 2);
    const double mean = std::accumulate(sums.begin(), sums.end(), 1e-6) / sums.size();
    for (size_t i = 0; i < curve.size(); ++i)
        curve[i] = (sums[i] + 2 * sums[i + 1] + sums[i + 2]) / (4 * mean);
    return curve;
}

std::optional<double> peakNear(const Curve& curve, double place, int reach)
{
    std::optional<long long> best;
    const long long last = std::min<long long>(std::ssize(curve) - 2, std::llround(place) + reach);
    for (long long i = std::max(1LL, std::llround(place) - reach); i <= last; ++i) {
        if (curve[i] > curve[i - 1] && curve[i] >= curve[i + 1] && (!best || curve[i] > curve[*best]))
            best = i;
    }
    if (!best)
        return {};
    const double before = curve[*best - 1];
    const double after = curve[*best + 1];
    return *best + 0.5 * (after - before) / (2.0 * curve[*best] - before - after);
}

double sumAt(const Curve& curve, std::span<const double> beats, double shift)
{
    double sum = 0;
    for (const double beat : beats)
        sum += curveAt(curve, beat + shift);
    return sum;
}

double bestShift(const Curve& curve, std::span<const double> beats, double reach)
{
    constexpr double step = 0.125;
    const int steps = static_cast<int>(reach / step);
    const auto shiftOf = [&](int index) { return step * (index % 2 == 0 ? index / 2 : -(index + 1) / 2); };
    return shiftOf(bestIndex(2 * steps + 1, [&](int index) { return sumAt(curve, beats, shiftOf(index)); }));
}

} // namespace throughline
