// Turns an expression's text into a syntax tree, or says where and why it can't.
#pragma once

#include "core/result.h"
#include "expression/signal_table.h"
#include "expression/syntax_tree.h"

namespace throughline {

inline constexpr int longestExpression = 10000;

struct ExpressionError {
    QString message;
    int start = 0; ///< in UTF-16 units, from 0
    int length = 0;

    /// "column 7: ..."
    QString withColumn() const;
};

Result<Node, ExpressionError> parseExpression(const QString& text, const SignalTable& table);

} // namespace throughline
