// Edits a word list's own words as lines of text, and says what the whole list comes to.
#pragma once

#include "forms/value_editor.h"

namespace throughline {

ValueEditor* makeWordListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

} // namespace throughline
