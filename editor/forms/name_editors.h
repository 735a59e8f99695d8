// Editors for a choice, a reference to another entity, or a file.
#pragma once

#include "forms/field_editor.h"

namespace throughline {

FieldEditor* makeNameEditor(Workbench& bench, const JsonPath& path, const Field& field);

/// Tick boxes, for a list of references.
FieldEditor* makeNameListEditor(Workbench& bench, const JsonPath& path, const Field& field);

/// The built-in names and the level's own that a field may take.
QStringList namesFor(const Field& field, const QJsonObject& document);

/// Empty if the designer cancels.
QString askForFile(QWidget* parent, Asset kind);

/// By its extension.
Asset assetKindOf(const QString& path);

} // namespace throughline
