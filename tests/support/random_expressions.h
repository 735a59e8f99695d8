// Random syntax trees that use every operation.
#pragma once

#include "core/random.h"
#include "expression/operations.h"
#include "expression/signal_table.h"
#include "expression/syntax_tree.h"

#include <array>

namespace throughline::testing {

inline Node randomTree(Random& random, const SignalTable& table, int depth)
{
    if (depth == 0 || random.chance(0.15)) {
        if (random.chance(0.5))
            return signalNode(table.at(random.below(table.size())).name);
        constexpr std::array<double, 8> telling{0, 1, 0.5, 2, 3, 1e-9, 1e30, 0.1};
        return numberNode(random.chance(0.7) ? telling.at(random.below(telling.size())) : random.between(0, 10));
    }
    const Operation& operation = operations()[random.below(static_cast<int>(operations().size()))];
    Node node = operationNode(operation.name);
    const int spare = std::min(operation.mostInputs - operation.fewestInputs, 3);
    for (int left = operation.fewestInputs + random.below(spare + 1); left > 0; --left)
        node.inputs.push_back(randomTree(random, table, depth - 1));
    return node;
}

} // namespace throughline::testing
