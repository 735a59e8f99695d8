// Finds a steady tempo exactly: the attacks, folded at the right period, pile up in the sharpest peaks.
#pragma once

#include "audio/attacks.h"

namespace throughline {

/// Searches within `share` of `roughPeriod`, either way.
double sharpestPeriod(std::span<const float> attack, double roughPeriod, double share);

/// The beats `period` apart that pass through `anchor` and lie from `from` to `to`.
Beats steadyBeats(double anchor, double period, double from, double to);

} // namespace throughline
