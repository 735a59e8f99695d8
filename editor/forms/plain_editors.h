// Editors for numbers, text, switches and lists of those.
#pragma once

#include "forms/field_editor.h"

namespace throughline {

FieldEditor* makeNumberEditor(Workbench& bench, const JsonPath& path, const Field& field);
FieldEditor* makeTextEditor(Workbench& bench, const JsonPath& path, const Field& field);
FieldEditor* makeSwitchEditor(Workbench& bench, const JsonPath& path, const Field& field);
FieldEditor* makeNumberListEditor(Workbench& bench, const JsonPath& path, const Field& field);

/// "0 4 7,5" or "0, 4, 7.5".
std::optional<QJsonArray> numbersTyped(const QString& text);
QString numbersShown(const QJsonArray& numbers);

} // namespace throughline
