#include "timeline/map/cave_map.h"

namespace throughline {

CaveMap::CaveMap(std::shared_ptr<const FieldRules> rules, std::int64_t seed, double from, double to)
    : m_rules(std::move(rules)), m_from(from), m_to(to)
{
    // It is made anew at every step of a drag, which sets how much of it there can be.
    constexpr ColumnIndex mostColumns = 30000;
    constexpr ColumnIndex farthestColumn = 300000;
    StageRun run(*m_rules, seed);
    m_stages.push_back(run.reach(0));
    while (m_stages.size() < m_rules->stages.size() || (m_rules->endless && m_stages.back().end() < farthestColumn &&
                                                        static_cast<double>(m_stages.back().end()) < xAt(to)))
        m_stages.push_back(run.reach(m_stages.back().end()));

    const auto columnAt = [&](double x) {
        return static_cast<ColumnIndex>(
            std::clamp<double>(x, 0, static_cast<double>(std::min(m_stages.back().end(), farthestColumn))));
    };
    m_first = columnAt(xAt(from) - 1);
    const ColumnIndex end = std::min(columnAt(xAt(to) + 2), m_first + mostColumns);
    m_columns.reserve(end - m_first);
    Cave cave(*m_rules, seed);
    for (ColumnIndex index = m_first; index < end; ++index) {
        cave.keep(index, index + 1);
        m_columns.push_back({cave.column(index),
                             static_cast<float>(cave.line().heightAt(static_cast<double>(index) + 0.5)),
                             cave.stageAt(index).index});
    }
}

const DrawnColumn* CaveMap::drawnAt(ColumnIndex column) const
{
    const Mapped* mapped = at(column);
    const std::shared_ptr<const Drawing>& own = m_stages[mapped != nullptr ? mapped->stage : 0].drawing;
    return inColumn((own ? *own : m_rules->course->drawing).columns, column);
}

double CaveMap::xAt(double position) const
{
    if (m_rules->song() == nullptr)
        return position;
    const double beat = m_rules->song()->grid.beatAt(position);
    return (std::ranges::upper_bound(m_stages.begin() + 1, m_stages.end(), beat, {}, &PlacedStage::firstBeat) - 1)
        ->xAtBeat(beat);
}

double CaveMap::positionOf(double x) const
{
    if (m_rules->song() == nullptr)
        return x;
    const auto after = std::ranges::upper_bound(m_stages.begin() + 1, m_stages.end(), static_cast<ColumnIndex>(x), {},
                                                &PlacedStage::first);
    return m_rules->song()->grid.timeOfBeat((after - 1)->beatAt(x));
}

QRectF MapView::rectOf(const CellBox& box) const
{
    return {pointOf(static_cast<double>(box.first), box.rows.top),
            pointOf(static_cast<double>(box.end), box.rows.bottom)};
}

} // namespace throughline
