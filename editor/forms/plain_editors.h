// Editors for numbers, text, switches and lists of those.
#pragma once

#include "forms/value_editor.h"

namespace throughline {

ValueEditor* makeNumberEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);
ValueEditor* makeTextEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);
ValueEditor* makeSwitchEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);
ValueEditor* makeNumberListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

/// "0 4 7,5" or "0, 4, 7.5".
std::optional<QJsonArray> numbersTyped(const QString& text);
QString numbersShown(const QJsonArray& numbers);

} // namespace throughline
