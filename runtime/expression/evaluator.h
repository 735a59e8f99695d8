// Holds the signals' current values, and works formulas out against them.
#pragma once

#include "expression/formula.h"
#include "expression/program.h"

#include <cmath>
#include <unordered_map>

namespace throughline {

/// Each distinct text is compiled once. An evaluator belongs to one thread at a time.
/// Wherever a result is NaN or infinite, it is 0.
class Evaluator {
    struct Compiled {
        Compiled(const Formula& formula, const SignalTable& table, SignalValues& values, int copies)
            : program(*formula.tree, table, values, copies), text(formula.text)
        {
        }

        Program program;
        QString text;
        bool reported = false;
    };

public:
    /// A formula made ready for a loop over objects. It holds until a signal other than an obj- one changes.
    class PerObject {
    public:
        /// The obj- signals must be set for this object.
        double operator()(int copy) const
        {
            if (m_compiled == nullptr)
                return m_constant;
            return m_evaluator->finite(m_byCopy != nullptr ? m_byCopy[copy] : m_compiled->program.runFor(copy),
                                       *m_compiled);
        }
        bool varies() const { return m_compiled != nullptr; }

    private:
        friend Evaluator;
        Evaluator* m_evaluator = nullptr;
        Compiled* m_compiled = nullptr;
        const double* m_byCopy = nullptr;
        double m_constant = 0;
    };

    explicit Evaluator(SignalTable table = {});
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    const SignalTable& table() const { return m_table; }
    const SignalValues& values() const { return m_values; }
    double& operator[](int slot) { return m_values[slot]; }

    double value(const Formula& formula);

    /// `copies` is how many values {obj-i} takes, which is also {obj-n}; 0 if there is no end to them.
    PerObject perObject(const Formula& formula, int copies);

    /// The expressions that have not been finite, each given once.
    QStringList takeNotFinite() { return std::exchange(m_notFinite, {}); }

    /// Forgets the compiled expressions if there are more than `most`, as after much typing.
    void trim(size_t most);

private:
    using Key = std::pair<QString, int>;
    struct KeyHash {
        size_t operator()(const Key& key) const { return qHash(key.first, key.second); }
    };

    Compiled& compiled(const Formula& formula, int copies);
    double finite(double result, Compiled& source) { return std::isfinite(result) ? result : report(source); }
    double report(Compiled& source);

    SignalTable m_table;
    SignalValues m_values;
    std::unordered_map<Key, Compiled, KeyHash> m_compiled;
    QStringList m_notFinite;
};

} // namespace throughline
