#include "expression/tree_walk.h"

#include "expression/operations.h"

#include <QVarLengthArray>

namespace throughline {

double walkTree(const Node& tree, const SignalTable& table, const SignalValues& values)
{
    if (tree.kind == Node::Kind::Number)
        return tree.number;
    if (tree.kind == Node::Kind::Signal) {
        const int slot = table.slotOf(tree.name);
        return slot >= 0 && slot < std::ssize(values) ? values[slot] : 0;
    }
    QVarLengthArray<double, 3> inputs;
    for (const Node& input : tree.inputs)
        inputs.push_back(walkTree(input, table, values));
    const auto apply = findOperation(tree.name)->apply;
    return apply != nullptr ? apply(inputs.data(), static_cast<int>(inputs.size()))
                            : values[EqBand0 + bandOf(inputs[0])];
}

unsigned variationOf(const Node& tree, const SignalTable& table)
{
    unsigned flags = 0;
    forEachNode(tree, [&](const Node& node) {
        if (node.kind == Node::Kind::Signal) {
            const int slot = table.slotOf(node.name);
            flags |= slot >= 0 ? table.at(slot).variation : ByFrame;
        } else if (node.name == u"eq") {
            flags |= ByFrame;
        }
    });
    return flags;
}

} // namespace throughline
