// Edits a word list's own words as lines of text, and says what the whole list comes to.
#pragma once

#include "forms/field_editor.h"

namespace throughline {

FieldEditor* makeWordListEditor(Workbench& bench, const JsonPath& path, const Field& field);

} // namespace throughline
