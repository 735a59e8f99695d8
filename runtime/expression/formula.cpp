#include "expression/formula.h"

#include "expression/tree_walk.h"

#include <cmath>

namespace throughline {

Result<Formula, ExpressionError> Formula::parse(const QString& text, const SignalTable& table)
{
    auto tree = parseExpression(text, table);
    if (!tree)
        return failure(tree.error());
    Formula formula{true, 0, text, nullptr, variationOf(*tree, table)};
    const double value = formula.variation == 0 ? walkTree(*tree, table, {}) : 0;
    // A constant that is not finite keeps its tree, so that evaluating it reports it like any other.
    if (formula.variation == 0 && std::isfinite(value))
        formula.constant = value;
    else
        formula.tree = std::make_shared<const Node>(std::move(*tree));
    return formula;
}

} // namespace throughline
