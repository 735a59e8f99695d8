// Takes a rectangle of cells out of a field, and puts one back.
#pragma once

#include "workbench/workbench.h"

namespace throughline {

/// What the designer has drawn there. The rest is left to the generator.
Cells drawnIn(const Level& level, const CellBox& box);
/// All that is there, with the level's seed.
Cells seenIn(const Level& level, const CellBox& box);

/// Erases what is drawn in one box, if there is one, and paints the cells with their lower left at the other's.
Edit replaceCells(const Level& level, const std::optional<CellBox>& erased, const Cells& cells, const CellBox& to);

} // namespace throughline
