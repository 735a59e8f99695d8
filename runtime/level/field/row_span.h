// Places in the grid of a block field.
#pragma once

#include <cstdint>

namespace throughline {

using ColumnIndex = std::int64_t;

/// Rows from `bottom` up to, but without, `top`. Row 0 is the floor.
struct RowSpan {
    int bottom = 0;
    int top = 0;

    int size() const { return top - bottom; }
    bool holds(int row) const { return row >= bottom && row < top; }

    bool operator==(const RowSpan&) const = default;
};

/// The height of the middle of an opening that has this `centre`, from 0 at the floor to 1 at the ceiling.
constexpr double heightOfCentre(double centre, int width, int rows)
{
    return 1 + width / 2.0 + centre * (rows - 2 - width);
}

} // namespace throughline
