// Pieces and gates laid out in the columns of a block field, with the ways past them.
#pragma once

#include "level/field/cells.h"
#include "level/field/passage.h"

#include <optional>

namespace throughline {

struct PlacedPiece {
    Cells cells; ///< flipped as it is placed
    ColumnIndex first = 0;
    int row = 0;
    int stage = 0;
    int index = 0; ///< in that stage's list

    ColumnIndex end() const { return first + cells.columns(); }
    bool holds(ColumnIndex column, int fieldRow) const
    {
        return column >= first && column < end() && cells.holds(static_cast<int>(column - first), fieldRow - row);
    }

    bool operator==(const PlacedPiece&) const = default;
};

/// Its times are beats of the grid.
struct PlacedGate {
    ColumnIndex column = 0;
    int width = 0;
    std::optional<RowSpan> doorway; ///< unless it goes by the flight line
    double opens = 0;
    double every = 0;
    double openFor = 0;
    int stage = 0;
    int index = 0;

    /// Beats since it last opened.
    double phaseAt(double beat) const;
    bool isOpenAt(double beat) const { return phaseAt(beat) < openFor; }
    /// From 0 to 1 through the end of its time open, and otherwise 0.
    double warningAt(double beat) const;

    bool operator==(const PlacedGate&) const = default;
};

struct DrawnColumn {
    ColumnIndex column = 0;
    std::string inks; ///< from the floor up, with a space for a row that no piece has

    Ink at(int row) const { return inks[row] == ' ' ? Ink::Generated : static_cast<Ink>(inks[row]); }

    bool operator==(const DrawnColumn&) const = default;
};

/// Where a drawn column has a floor or a ceiling of its own, for the generated walls to meet.
struct Mouth {
    ColumnIndex column = 0;
    std::optional<int> bottom;
    std::optional<int> top;

    bool operator==(const Mouth&) const = default;
};

/// The item of a list that is sorted by column; null if the column has none.
template <class Item>
const Item* inColumn(const std::vector<Item>& items, ColumnIndex column)
{
    const auto found = std::ranges::lower_bound(items, column, {}, &Item::column);
    return found != items.end() && found->column == column ? &*found : nullptr;
}

/// But for the pieces, its lists are in the order of their columns.
struct Drawing {
    std::vector<PlacedPiece> pieces; ///< later ones lie on top
    std::vector<PlacedGate> gates;   ///< one in a column at most

    // What `layOut` makes of those.
    std::vector<DrawnColumn> columns;
    std::vector<Mouth> mouths;
    std::vector<Obstacle> obstacles;
    std::vector<Passage> passages;
    std::vector<Blockage> blockages;

    /// Within those columns. Returns false if it gives up, at the limit of planned columns.
    bool layOut(const Flyer& flyer, const ColumnSpeeds& speeds, ColumnIndex first, ColumnIndex end);

    /// These are null where there is none.
    const Passage* passageAt(ColumnIndex column) const;
    const Mouth* mouthNearest(ColumnIndex column) const;

    bool operator==(const Drawing& other) const { return pieces == other.pieces && gates == other.gates; }
};

} // namespace throughline
