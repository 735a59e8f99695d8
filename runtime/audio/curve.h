// A value for each rhythm frame, and the small searches that the beat trackers make in them.
#pragma once

#include <span>
#include <vector>

namespace throughline {

using Curve = std::vector<float>;

/// Interpolated; 0 outside.
inline double curveAt(std::span<const float> curve, double place)
{
    if (!(place >= 0 && place + 1 < static_cast<double>(curve.size())))
        return 0;
    const auto index = static_cast<size_t>(place);
    return curve[index] + (curve[index + 1] - curve[index]) * (place - index);
}

/// The first index below `count` with the highest score.
template <class Score>
int bestIndex(int count, Score score)
{
    int best = 0;
    double bestScore = 0;
    for (int index = 0; index < count; ++index) {
        const double value = score(index);
        if (index == 0 || value > bestScore) {
            best = index;
            bestScore = value;
        }
    }
    return best;
}

} // namespace throughline
