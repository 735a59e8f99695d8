// Describes a run of beats with as few and as round grid points as will do.
#pragma once

#include "audio/attacks.h"
#include "core/beat_grid.h"

namespace throughline {

/// `beats` starts on a bar line and has at least two. Beats that are evenly spaced give one point.
std::vector<GridPoint> gridPointsOf(std::span<const double> beats, int beatsPerBar);

} // namespace throughline
