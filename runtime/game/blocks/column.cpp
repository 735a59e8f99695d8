#include "game/blocks/column.h"

namespace throughline {

void Column::paint(const DrawnColumn& drawn)
{
    const auto rows = static_cast<int>(drawn.inks.size());
    std::erase_if(pickups, [&](const ColumnPickup& pickup) {
        return drawn.at(static_cast<int>(pickup.height)) != Ink::Generated;
    });
    RowSpan left{rows / 2, rows / 2};
    for (int row = 1; row < rows - 1; ++row) {
        const Ink ink = drawn.at(row);
        innerWalls[row] = ink == Ink::Generated ? !open.holds(row) : ink == Ink::Wall;
        if (ink != Ink::Generated)
            islands[row] = ink == Ink::Island;
        if (ink == Ink::Pickup)
            pickups.push_back({row + 0.5});
        if (!innerWalls[row])
            left = {left.size() == 0 ? row : left.bottom, row + 1};
    }
    open = left;
}

RowSpan Column::gapAt(int row) const
{
    RowSpan gap{row, row + 1};
    while (!isBlocked(gap.bottom - 1) && !isGateFrame(gap.bottom - 1))
        --gap.bottom;
    while (!isBlocked(gap.top) && !isGateFrame(gap.top))
        ++gap.top;
    return gap;
}

} // namespace throughline
