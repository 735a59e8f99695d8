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
    std::bitset<limits::rows> innerWalls; ///< drawn ones, within `open`
    std::vector<ColumnPickup> pickups;
    const PlacedGate* gate = nullptr;
    RowSpan doorway; ///< of the gate, whose frame fills all other rows

    bool isWall(int row) const { return !open.holds(row) || innerWalls[row]; }
    /// By a wall or an island.
    bool isBlocked(int row) const { return isWall(row) || islands[row]; }
    bool isGateFrame(int row) const { return gate != nullptr && !doorway.holds(row); }

    /// Lays what is drawn over what has been generated.
    void paint(const DrawnColumn& drawn);
    /// The rows about one that are open, and not in a gate's frame.
    RowSpan gapAt(int row) const;
};

} // namespace throughline
