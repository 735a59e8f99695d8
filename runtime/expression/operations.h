// The table of operators, functions and constants.
#pragma once

#include <QStringList>

#include <span>
#include <vector>

namespace throughline {

/// Loosest first.
enum class Binding { Choice, Or, And, Equality, Order, Sum, Product, Sign, Power, Atom };

struct Operation {
    enum class Form { Constant, Prefix, Infix, Choice, Function };

    QString name; ///< "+", "sin", "pi"; the prefix minus is "neg", and `c ? a : b` is "?"
    Form form = Form::Function;
    Binding binding = Binding::Atom;
    QStringList inputs;
    QString help;
    double (*apply)(const double* inputs, int count) = nullptr; ///< null for eq(), which reads signals
    int fewestInputs = 0;
    int mostInputs = 0;

    /// As it would be written: "clamp(x, low, high)", "a + b".
    QString usage() const;
};

const std::vector<Operation>& operations();
const Operation* findOperation(const QString& name);

/// Which of the 32 bands eq(n) reads.
int bandOf(double n);

} // namespace throughline
