// Works a syntax tree out node by node: slow, but needing no compiling.
#pragma once

#include "expression/signal_table.h"
#include "expression/syntax_tree.h"

namespace throughline {

/// NaN and infinity come through as they are. A signal that the table lacks is 0.
double walkTree(const Node& tree, const SignalTable& table, const SignalValues& values);

/// The Variation flags of all signals that the tree reads; 0 for a constant.
unsigned variationOf(const Node& tree, const SignalTable& table);

} // namespace throughline
