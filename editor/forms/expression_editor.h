// Editors for a number that may be an expression, and for a colour made of four.
#pragma once

#include "forms/value_editor.h"

namespace throughline {

ValueEditor* makeExpressionEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

/// The live swatch, which opens a colour picker.
ValueEditor* makeColourEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

/// A number if the text is one; otherwise the text.
QJsonValue expressionTyped(const QString& text);

/// The colour that a tuple has at this moment.
QColor liveColour(Workbench& bench, const JsonPath& path);

} // namespace throughline
