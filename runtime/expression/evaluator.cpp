#include "expression/evaluator.h"

namespace throughline {

Evaluator::Evaluator(SignalTable table) : m_table(std::move(table)), m_values(m_table.size()) {}

Evaluator::Compiled& Evaluator::compiled(const Formula& formula)
{
    std::unique_ptr<Compiled>& entry = m_compiled[formula.text];
    if (!entry)
        entry = std::make_unique<Compiled>(formula, m_table, m_values);
    return *entry;
}

double Evaluator::report(Compiled& compiled)
{
    if (!std::exchange(compiled.reported, true))
        m_notFinite << compiled.text;
    return 0;
}

void Evaluator::trim(size_t most)
{
    if (m_compiled.size() > most)
        m_compiled.clear();
}

} // namespace throughline
