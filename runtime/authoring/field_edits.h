// The edits that only a block field has.
#pragma once

#include "authoring/edit.h"
#include "authoring/placed.h"
#include "level/field/cells.h"
#include "level/field/row_span.h"

namespace throughline {

struct PaintedCell {
    ColumnIndex column = 0;
    int row = 0;
    Ink ink = Ink::Wall; ///< `Generated` erases
};

/// With lengths, speeds and all that is placed converted, so that it plays much as before. `songSeconds` is 0 if it is
/// not known.
Result<Changed> withPace(const Arrangement& now, Pace pace, double songSeconds);

namespace edits {

/// A cell within a piece changes that piece, wherever it is placed. Any other goes into a drawing nearby, or a new one.
/// Later cells lie over earlier ones.
Edit paintCells(std::vector<PaintedCell> cells);

/// Adds the piece, unless the level has it just so, and places it. With no row, it is in the middle of the field.
Edit placePiece(const QString& name, const Cells& cells, const Place& place, std::optional<int> row = {});

Edit setPace(Pace pace, double songSeconds);

} // namespace edits
} // namespace throughline
