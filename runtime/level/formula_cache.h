// Parses each distinct expression of a level once, however often the level is edited.
#pragma once

#include "expression/formula.h"

#include <unordered_map>

namespace throughline {

class FormulaCache {
public:
    /// Forgets everything if the signals have changed, or if much half-typed text has gathered.
    void useTable(const SignalTable& table)
    {
        constexpr size_t mostEntries = 20000;
        if (m_parsed.size() > mostEntries || !(table == m_table))
            m_parsed.clear();
        m_table = table;
    }

    const Result<Formula, ExpressionError>& parse(const QString& text)
    {
        auto found = m_parsed.find(text);
        if (found == m_parsed.end())
            found = m_parsed.emplace(text, Formula::parse(text, m_table)).first;
        return found->second;
    }

private:
    SignalTable m_table;
    std::unordered_map<QString, Result<Formula, ExpressionError>> m_parsed;
};

} // namespace throughline
