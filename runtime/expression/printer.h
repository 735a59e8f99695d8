// Writes a syntax tree as the text that a designer would type.
#pragma once

#include "expression/syntax_tree.h"

namespace throughline {

/// Uses as few brackets as will parse to the same tree.
QString printExpression(const Node& tree);

} // namespace throughline
