// The steps to which things are placed along the beat grid.
#pragma once

#include "core/beat_grid.h"

#include <cmath>

namespace throughline {

struct Snap {
    int partsOfBeat = 2; ///< 0 for whole bars

    double beatsAt(const BeatGrid& grid, double beat) const
    {
        return partsOfBeat > 0 ? 1.0 / partsOfBeat : grid.pointAt(grid.timeOfBeat(beat)).beatsPerBar;
    }

    double nearest(const BeatGrid& grid, double beat) const
    {
        return partsOfBeat > 0 ? std::round(beat * partsOfBeat) / partsOfBeat
                               : grid.beatOfBar(std::round(grid.barOfBeat(beat)));
    }
};

} // namespace throughline
