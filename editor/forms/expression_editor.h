// Editors for a number that may be an expression, and for a colour made of four.
#pragma once

#include "forms/field_editor.h"

namespace throughline {

FieldEditor* makeExpressionEditor(Workbench& bench, const JsonPath& path, const Field& field);

/// The live swatch, which opens a colour picker.
FieldEditor* makeColourEditor(Workbench& bench, const JsonPath& path, const Field& field);

/// A number if the text is one; otherwise the text.
QJsonValue expressionTyped(const QString& text);

/// The colour that a tuple has at this moment.
QColor liveColour(Workbench& bench, const JsonPath& path);

} // namespace throughline
