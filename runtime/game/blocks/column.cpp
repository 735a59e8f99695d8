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
        const bool isRock = ink == Ink::Generated ? !open.holds(row) : ink == Ink::Wall;
        if (ink != Ink::Generated)
            islands[row] = ink == Ink::Island;
        blocks[row] = isRock || islands[row];
        if (ink == Ink::Pickup)
            pickups.push_back({row + 0.5});
        if (!isRock)
            left = {left.size() == 0 ? row : left.bottom, row + 1};
    }
    open = left;
}

} // namespace throughline
