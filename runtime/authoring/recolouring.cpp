#include "authoring/recolouring.h"

#include "expression/parser.h"
#include "expression/printer.h"

#include <cmath>

namespace throughline {
namespace {

double toThousandths(double value)
{
    return std::round(value * 1000) / 1000;
}

bool isSum(const Node& tree)
{
    return tree.kind == Node::Kind::Operation && (tree.name == u"+" || tree.name == u"-");
}

/// The shift goes into a number that the sum begins or ends with, so that picking again doesn't make the text longer.
Node shifted(Node tree, double shift)
{
    Node* first = &tree;
    while (isSum(*first))
        first = &first->inputs.front();
    if (first->kind == Node::Kind::Number && toThousandths(first->number + shift) >= 0) {
        first->number = toThousandths(first->number + shift);
        return tree;
    }
    if (isSum(tree) && tree.inputs.back().kind == Node::Kind::Number) {
        shift += tree.name == u"+" ? tree.inputs.back().number : -tree.inputs.back().number;
        tree = Node(tree.inputs.front());
    }
    shift = toThousandths(shift);
    return shift == 0 ? tree : operationNode(shift > 0 ? "+" : "-", {tree, numberNode(std::abs(shift))});
}

} // namespace

QJsonValue recoloured(const QJsonValue& part, double now, double wanted, const SignalTable& table)
{
    // A picker has 256 levels, and gives back a part that was not touched as the nearest of them.
    if (std::abs(wanted - std::clamp(now, 0.0, 1.0)) < 0.75 / 255)
        return part;
    return part.isString() ? shiftedBy(part, wanted - now, table) : toThousandths(wanted);
}

QJsonValue shiftedBy(const QJsonValue& value, double shift, const SignalTable& table)
{
    if (!value.isString())
        return toThousandths(value.toDouble() + shift);
    const auto tree = parseExpression(value.toString(), table);
    return tree && shift != 0 ? printExpression(shifted(*tree, shift)) : value;
}

} // namespace throughline
