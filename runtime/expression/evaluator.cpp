#include "expression/evaluator.h"

namespace throughline {

Evaluator::Evaluator(SignalTable table) : m_table(std::move(table)), m_values(m_table.size()) {}

Evaluator::Compiled& Evaluator::compiled(const Formula& formula, int copies)
{
    return m_compiled.try_emplace({formula.text, copies}, formula, m_table, m_values, copies).first->second;
}

double Evaluator::value(const Formula& formula)
{
    if (!formula.tree)
        return formula.constant;
    Compiled& source = compiled(formula, Program::notSplit);
    return finite(source.program.run(), source);
}

Evaluator::PerObject Evaluator::perObject(const Formula& formula, int copies)
{
    PerObject ready;
    if ((formula.variation & (ByIndex | ByObject)) == 0) {
        ready.m_constant = value(formula);
        return ready;
    }
    if (copies > 0)
        m_values[ObjCount] = copies;
    ready.m_evaluator = this;
    ready.m_compiled = &compiled(formula, copies);
    ready.m_compiled->program.prepare();
    ready.m_byCopy = ready.m_compiled->program.resultsByCopy();
    return ready;
}

double Evaluator::report(Compiled& source)
{
    if (!std::exchange(source.reported, true) && !m_notFinite.contains(source.text))
        m_notFinite << source.text;
    return 0;
}

void Evaluator::trim(size_t most)
{
    if (m_compiled.size() > most)
        m_compiled.clear();
}

} // namespace throughline
