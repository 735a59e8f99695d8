// A whole block field as a strip, with its flight line: the authored stages and three endless ones.
#pragma once

#include "timeline/lane.h"

namespace throughline {

class FieldMap {
public:
    /// Generates the field again if its rules or seed have changed. An endless one reaches at least that column.
    void update(const Level& level, double reach);
    double columns() const { return m_stages.empty() ? 0 : static_cast<double>(m_stages.back().end()); }
    void paint(const Lane& lane) const;

private:
    void addGrips(const Lane& lane, const PlacedStage& stage) const;

    FieldRules m_rules;
    std::int64_t m_seed = -1;
    double m_reach = 0;
    std::vector<PlacedStage> m_stages;
    QImage m_blocks; ///< a pixel for each cell; row 0 is the ceiling
    std::vector<float> m_line;
};

} // namespace throughline
