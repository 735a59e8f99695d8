// A dialog of pictures from which to place a piece: the level's own, and then the built-in ones.
#pragma once

#include "workbench/workbench.h"

namespace throughline {

/// Places the chosen one at the playhead.
void choosePiece(Workbench& bench, QWidget* window);

} // namespace throughline
