// Takes a small picture as a piece of a block field: a pixel for a cell.
#pragma once

#include "workbench/workbench.h"

namespace throughline {

/// A PNG that is no higher than the field.
bool seemsPiece(const QString& path, const Level& level);

/// Clear is left to the generator, dark is wall, light is open, yellow is a pickup, and any other colour an island.
Result<Cells> readPiece(const QString& path, const Level& level);

/// Places it at the playhead.
void importPiece(Workbench& bench, const QString& path);

} // namespace throughline
