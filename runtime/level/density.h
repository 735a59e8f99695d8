// Which enemies or gates a difficulty leaves out, and where it adds more. What a lower density keeps, a higher one does
// too.
#pragma once

#include "core/beat_grid.h"

#include <cstdint>

namespace throughline {

/// An enemy or a gate of one stage.
struct Counted {
    enum class Stays { ByItsBeat, Longest, Always };

    double beat = 0;   ///< of the grid
    bool comes = true; ///< at this difficulty, whatever its density
    bool isInNormal = true;
    Stays stays = Stays::ByItsBeat;
    bool canBeCopied = true;
};

struct AtDensity {
    struct Copy {
        size_t source = 0;
        double beat = 0;
    };

    std::vector<bool> comes;
    std::vector<Copy> copies;
};

/// Brings their number to `density` times that in Normal. `stageKey` decides how that is rounded, so that a level's
/// total changes in small steps.
AtDensity atDensity(const std::vector<Counted>& items, double density, const BeatGrid& grid, double endBeat,
                    std::uint64_t stageKey);

} // namespace throughline
