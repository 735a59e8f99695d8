// Editors for a choice, a reference to another entity, or a file.
#pragma once

#include "forms/value_editor.h"

namespace throughline {

ValueEditor* makeNameEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

/// Tick boxes, for a list of references.
ValueEditor* makeNameListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

/// The built-in names and the level's own that a key may take.
QStringList namesFor(const KeySpec& spec, const QJsonObject& document, const JsonPath& place = {});

} // namespace throughline
