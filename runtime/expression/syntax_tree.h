// An expression as a tree: what the parser makes, and what the printer, the evaluator and the graph read.
#pragma once

#include <QString>

#include <vector>

namespace throughline {

struct Node {
    enum class Kind { Number, Signal, Operation };

    Kind kind = Kind::Number;
    double number = 0;
    QString name; ///< a signal's name without braces, or an operation's name as the operation table has it
    std::vector<Node> inputs;
    int start = 0; ///< where the node's own word or sign stands in the text, in UTF-16 units
    int length = 0;

    /// Positions in the text don't count.
    bool operator==(const Node& other) const
    {
        return kind == other.kind && number == other.number && name == other.name && inputs == other.inputs;
    }
};

inline Node numberNode(double value)
{
    return {Node::Kind::Number, value};
}

inline Node signalNode(const QString& name)
{
    return {Node::Kind::Signal, 0, name};
}

inline Node operationNode(const QString& name, std::vector<Node> inputs = {})
{
    return {Node::Kind::Operation, 0, name, std::move(inputs)};
}

/// Calls `visit` for a node and then for everything that feeds it, left to right.
template <class Visit>
void forEachNode(const Node& node, const Visit& visit)
{
    visit(node);
    for (const Node& input : node.inputs)
        forEachNode(input, visit);
}

} // namespace throughline
