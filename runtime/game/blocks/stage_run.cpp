#include "game/blocks/stage_run.h"

#include "core/easing.h"

#include <cmath>

namespace throughline {

int PlacedStage::widthAt(ColumnIndex column) const
{
    const double gentleness = 1 - steepness;
    const double ramp = std::max(1.0, length * gentleness * std::sqrt(gentleness));
    return static_cast<int>(
        std::lround(mix(entryWidth, width, clamp01(static_cast<double>(column - first + 1) / ramp))));
}

double PlacedStage::speedAt(double x) const
{
    const double ease = std::min<double>(length, transition * (entrySpeed + speed) / 2);
    return ease > 0 ? mix(entrySpeed, speed, smooth((x - static_cast<double>(first)) / ease)) : speed;
}

StageRun::StageRun(const FieldRules& rules, std::int64_t seed) : m_rules(&rules), m_seed(seed)
{
    const CaveStage& opening = rules.stages.front();
    m_stages.push_back({opening, 0, 0, opening.width, opening.speed});
}

const PlacedStage& StageRun::reach(ColumnIndex column)
{
    while (m_stages.back().end() <= column) {
        const PlacedStage last = m_stages.back();
        m_stages.push_back(
            {m_rules->stage(last.index + 1, m_seed), last.index + 1, last.end(), last.width, last.speed});
    }
    return at(column);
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
