// The beat tracker for files: proposes the grid that a level stores.
#pragma once

#include "audio/rhythm.h"
#include "core/beat_grid.h"

namespace throughline {

struct GridProposal {
    std::vector<GridPoint> points; ///< none for silence, or sound with no pulse at all
    double confidence = 0;         ///< 0 to 1
    bool sure = false;             ///< if not, the designer should check the grid by ear
};

GridProposal proposeGrid(Rhythm rhythm);

} // namespace throughline
