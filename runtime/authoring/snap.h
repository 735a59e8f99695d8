// The steps to which things are placed along the beat grid.
#pragma once

#include "core/beat_grid.h"

#include <algorithm>
#include <cmath>

namespace throughline {

struct Snap {
    int partsOfBeat = 2; ///< 0 for whole bars
    /// If there are any, the times in the level to which things go in place of the grid. They are in order.
    std::vector<double> times;

    double beatsAt(const BeatGrid& grid, double beat) const
    {
        return partsOfBeat > 0 ? 1.0 / partsOfBeat : grid.pointAt(grid.timeOfBeat(beat)).beatsPerBar;
    }

    double nearest(const BeatGrid& grid, double beat) const
    {
        if (!times.empty()) {
            const double time = grid.timeOfBeat(beat);
            const auto next = std::lower_bound(times.begin(), times.end() - 1, time);
            const bool isBefore = next != times.begin() && time - *(next - 1) < *next - time;
            return std::round(1000 * grid.beatAt(isBefore ? *(next - 1) : *next)) / 1000;
        }
        return partsOfBeat > 0 ? std::round(beat * partsOfBeat) / partsOfBeat
                               : grid.beatOfBar(std::round(grid.barOfBeat(beat)));
    }
};

} // namespace throughline
