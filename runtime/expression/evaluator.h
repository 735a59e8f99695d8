// Holds the signals' current values, and works formulas out against them.
#pragma once

#include "expression/formula.h"
#include "expression/program.h"

#include <cmath>
#include <unordered_map>

namespace throughline {

/// Each distinct text is compiled once. An evaluator belongs to one thread at a time.
class Evaluator {
public:
    struct Compiled {
        Compiled(const Formula& formula, const SignalTable& table, SignalValues& values)
            : program(*formula.tree, table, values), text(formula.text)
        {
        }

        Program program;
        QString text;
        bool reported = false;
    };

    explicit Evaluator(SignalTable table = {});
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    const SignalTable& table() const { return m_table; }
    const SignalValues& values() const { return m_values; }
    double& operator[](int slot) { return m_values[slot]; }

    /// A result that is NaN or infinite is 0.
    double value(const Formula& formula) { return formula.tree ? value(compiled(formula)) : formula.constant; }

    /// For a loop over many objects, which should look its formulas up once. Valid until `trim`.
    Compiled& compiled(const Formula& formula);

    double value(Compiled& compiled)
    {
        const double result = compiled.program.run();
        return std::isfinite(result) ? result : report(compiled);
    }

    /// The expressions that have not been finite, each given once.
    QStringList takeNotFinite() { return std::exchange(m_notFinite, {}); }

    /// Forgets the compiled expressions if there are more than `most`, as after much typing.
    void trim(size_t most);

private:
    double report(Compiled& compiled);

    SignalTable m_table;
    SignalValues m_values;
    std::unordered_map<QString, std::unique_ptr<Compiled>> m_compiled;
    QStringList m_notFinite;
};

} // namespace throughline
