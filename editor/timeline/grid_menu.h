// The menu of the grids that a song suggests: the likeliest, and other tempos and bar lines.
#pragma once

#include "workbench/workbench.h"

class QMenu;

namespace throughline {

/// It fills itself each time that it opens, and opens at the pointer on `Workbench::otherGridsWanted`.
QMenu* makeGridMenu(Workbench& bench, QWidget* parent);

} // namespace throughline
