// One column of a block field, as it is flown and drawn.
#pragma once

#include "level/field/course.h"
#include "level/level_limits.h"

#include <bitset>

namespace throughline {

struct ColumnPickup {
    double height = 0;
    std::optional<Pickup::Gives> placed; ///< set if it is on a beat of the designer's choosing
};

struct Column {
    RowSpan open; ///< from the lowest row that is no wall to the highest
    std::bitset<limits::rows> islands;
    std::bitset<limits::rows> blocks; ///< within `open`: the islands, and any walls that are drawn there
    std::vector<ColumnPickup> pickups;
    const PlacedGate* gate = nullptr;
    RowSpan doorway; ///< of the gate, whose frame fills all other rows

    /// By a wall or an island.
    bool isBlocked(int row) const { return !open.holds(row) || blocks[row]; }
    bool isWall(int row) const { return isBlocked(row) && !islands[row]; }
    bool isGateFrame(int row) const { return gate != nullptr && !doorway.holds(row); }

    /// Lays what is drawn over what has been generated.
    void paint(const DrawnColumn& drawn);
    /// The rows about one that are open, and not in a gate's frame.
    RowSpan gapAt(int row) const
    {
        const RowSpan most =
            gate != nullptr ? RowSpan{std::max(open.bottom, doorway.bottom), std::min(open.top, doorway.top)} : open;
        RowSpan gap{row, row + 1};
        while (gap.bottom > most.bottom && !blocks[gap.bottom - 1])
            --gap.bottom;
        while (gap.top < most.top && !blocks[gap.top])
            ++gap.top;
        return gap;
    }
};

} // namespace throughline
