// Blends between numbers, in plain arithmetic so that the rules may use them.
#pragma once

#include <algorithm>

namespace throughline {

constexpr double clamp01(double value)
{
    return std::clamp(value, 0.0, 1.0);
}

constexpr double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

/// An S from 0 at 0 to 1 at 1, flat outside.
constexpr double smooth(double share)
{
    const double x = clamp01(share);
    return x * x * (3 - 2 * x);
}

/// 1 at age 0, falling quickly and then gently to 0 at `length`. 0 before it starts.
constexpr double pulse(double age, double length)
{
    if (age < 0 || age >= length)
        return 0;
    const double left = 1 - age / length;
    return left * left;
}

} // namespace throughline
