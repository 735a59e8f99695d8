// A look's or a sound's number: either plain, or an expression that has been parsed.
#pragma once

#include "expression/parser.h"

#include <array>
#include <memory>

namespace throughline {

struct Formula {
    bool isSet = false; ///< false in an override that leaves this value alone
    double constant = 0;
    QString text;                     ///< empty for a plain number
    std::shared_ptr<const Node> tree; ///< null where the value is `constant`
    unsigned variation = 0;

    static Formula plain(double value) { return {true, value}; }

    /// An expression with no signals in it becomes its value.
    static Result<Formula, ExpressionError> parse(const QString& text, const SignalTable& table);

    bool operator==(const Formula& other) const
    {
        return isSet == other.isSet && constant == other.constant && text == other.text;
    }
};

using Formula2 = std::array<Formula, 2>;
using Formula3 = std::array<Formula, 3>;
using Formula4 = std::array<Formula, 4>;

} // namespace throughline
