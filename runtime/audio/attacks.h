// When the sound is struck: these times are finer than the network's.
#pragma once

#include "audio/curve.h"
#include "audio/rhythm.h"

#include <optional>

namespace throughline {

/// Places of beats, in values of a curve at `rhythmRate`, rising.
using Beats = std::vector<double>;

/// In values of a curve a beat. It is its own inverse.
constexpr double periodOfBpm(double bpm)
{
    return 60 * rhythmRate / bpm;
}

/// Attacks in all registers, slightly blurred, with a mean of 1.
Curve attackCurve(Rhythm rhythm);

/// The exact place of the highest peak within `reach` of a place. Nothing if there is only a slope.
std::optional<double> peakNear(const Curve& curve, double place, int reach);

/// The sum of a curve at the beats, each moved on by `shift`.
double sumAt(const Curve& curve, std::span<const double> beats, double shift = 0);

/// The shift, up to `reach` either way, that gives the highest sum.
double bestShift(const Curve& curve, std::span<const double> beats, double reach);

} // namespace throughline
