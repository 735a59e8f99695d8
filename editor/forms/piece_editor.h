// The editor for a piece's rows.
#pragma once

#include "forms/value_editor.h"

namespace throughline {

ValueEditor* makePieceEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

/// As the map and the list of pieces show what is drawn.
QColor colourOf(Ink ink);
/// With square cells, as large as fits.
QPixmap pictureOf(const Cells& cells, const QSize& most);

} // namespace throughline
