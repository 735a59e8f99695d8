// Splits an expression's text into words, numbers, signals and signs.
#pragma once

#include <QString>

#include <vector>

namespace throughline {

struct Token {
    enum class Kind { Number, Signal, Word, Sign, Invalid, End };

    Kind kind = Kind::End;
    QString text; ///< in its usual spelling: "^" for "**", "sin" for "Math.sin"; for Invalid, the message
    double number = 0;
    int start = 0;
    int length = 0;
};

/// Never fails, so that half-written text can be highlighted. The last token is End.
std::vector<Token> tokenize(const QString& text);

} // namespace throughline
