// The tools for drawing on a field's map.
#pragma once

#include "workbench/workbench.h"

class QAction;

namespace throughline {

/// It shows only while drawing is on. `keyboard` is the widget in which Delete erases the selected cells.
QWidget* makeMapToolBar(Workbench& bench, QWidget& keyboard, QAction* placePiece);

} // namespace throughline
