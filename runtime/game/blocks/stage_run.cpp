#include "game/blocks/stage_run.h"

#include "core/easing.h"
#include "game/blocks/endless_stages.h"

#include <cmath>

namespace throughline {

int PlacedStage::widthFrom(int firstWidth, ColumnIndex column) const
{
    const double gentleness = 1 - steepness;
    const double ramp = std::max(1.0, length * gentleness * std::sqrt(gentleness));
    return static_cast<int>(
        std::lround(mix(firstWidth, width, clamp01(static_cast<double>(column - first + 1) / ramp))));
}

StageRun::StageRun(const FieldRules& rules, std::int64_t seed) : m_rules(&rules), m_seed(seed)
{
    m_stages.push_back({rules.stages.front(), 0, rules.stages.front().width});
}

void StageRun::addStage()
{
    const PlacedStage& last = m_stages.back();
    const int index = last.index + 1;
    m_stages.push_back(index < std::ssize(m_rules->stages) ? PlacedStage{m_rules->stages[index], index, last.width}
                                                           : generatedStageAfter(last, *m_rules, m_seed));
}

const PlacedStage& StageRun::reach(ColumnIndex column)
{
    while (m_stages.back().end() <= column)
        addStage();
    return at(column);
}

const PlacedStage& StageRun::reachBeat(double beat)
{
    while (m_stages.back().xAtBeat(beat) >= static_cast<double>(m_stages.back().end()))
        addStage();
    return atBeat(beat);
}

const PlacedStage& StageRun::atBeat(double beat) const
{
    return *(std::ranges::upper_bound(m_stages.begin() + 1, m_stages.end(), beat, {}, &PlacedStage::firstBeat) - 1);
}

const PlacedStage& StageRun::at(ColumnIndex column) const
{
    return *(std::ranges::upper_bound(m_stages.begin() + 1, m_stages.end(), column, {}, &PlacedStage::first) - 1);
}

void StageRun::forgetBefore(ColumnIndex column)
{
    while (m_stages.size() > 1 && m_stages.front().end() <= column)
        m_stages.erase(m_stages.begin());
}

} // namespace throughline
