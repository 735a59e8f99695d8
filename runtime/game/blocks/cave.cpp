#include "game/blocks/cave.h"

#include "game/streams.h"

#include <cmath>

namespace throughline {

Cave::Cave(const FieldRules& rules, std::int64_t seed) : m_rules(&rules), m_seed(seed), m_plan(rules, seed)
{
    m_plan.settle(0);
    m_nextWalls = wallsAt(0);
    addColumn();
}

void Cave::keep(ColumnIndex first, ColumnIndex end)
{
    for (;;) {
        while (m_first < first && m_columns.size() > 1) {
            m_columns.pop_front();
            m_plan.forgetBefore(++m_first);
        }
        if (m_first + std::ssize(m_columns) >= end)
            return;
        addColumn();
    }
}

RowSpan Cave::wallsAt(ColumnIndex index) const
{
    const PlacedStage& stage = stageAt(index);
    const RowSpan needed = m_plan.rowsNeeded(index);
    const int width = stage.widthAt(index);
    int bottom = static_cast<int>(std::floor(m_plan.centreAt(static_cast<double>(index) + 0.5) - width / 2.0 + 0.5));
    bottom = std::min(std::max(bottom, needed.top - width), needed.bottom);
    bottom = std::clamp(bottom, 1, m_rules->rows - 1 - width);

    // Half of a wall's jaggedness is shared by three columns, which makes crags of what would be a comb.
    const ColumnIndex along = index - stage.first;
    Random own = streamFor(m_seed, stage.key, Purpose::Walls, along);
    const auto jag = [&](int wall) {
        Random shared = streamFor(m_seed, stage.key, Purpose::Walls, -1 - ((along + wall) / 3 * 2 + wall));
        const double noise = own.unit() + shared.unit() - 1;
        const double reach = stage.roughness > 0 ? 0.6 + stage.roughness * roughestWall(width) : 0;
        return static_cast<int>(std::floor(noise * reach + 0.5));
    };
    const int floorJag = jag(0);
    const int ceilingJag = jag(1);
    return {std::clamp(bottom + floorJag, 1, needed.bottom),
            std::clamp(bottom + width + ceilingJag, needed.top, m_rules->rows - 1)};
}

void Cave::placeIslands(Column& column, ColumnIndex index, const RowSpan& next)
{
    constexpr ColumnIndex runUp = 12;
    constexpr int rowsForEachChance = 6;
    const PlacedStage& stage = stageAt(index);
    const int clearance = m_rules->islandClearance;
    const RowSpan last = m_columns.empty() ? column.open : m_columns.back().open;
    const RowSpan zone{std::max({last.bottom, column.open.bottom, next.bottom}) + clearance,
                       std::min({last.top, column.open.top, next.top}) - clearance};

    std::erase_if(m_islands,
                  [&](const Island& island) { return stage.islands == 0 || island.first + island.length <= index; });
    Random random = streamFor(m_seed, stage.key, Purpose::Islands, index - stage.first);
    for (int rows = 0; stage.islands > 0 && index >= runUp && rows < zone.size(); rows += rowsForEachChance) {
        const Island island{index, 2 + random.below(4), random.between(zone.bottom, zone.top),
                            random.between(0.6, 1.9)};
        if (random.chance(0.3 * stage.islands))
            m_islands.push_back(island);
    }
    if (m_islands.empty())
        return;
    const RowSpan needed = m_plan.rowsNeeded(index);
    for (const Island& island : m_islands) {
        const double along = 2 * (static_cast<double>(index - island.first) + 0.5) / island.length - 1;
        const double half = std::max(0.5, island.thickness * std::sqrt(1 - along * along));
        const int top = std::min(zone.top, static_cast<int>(std::floor(island.height + half + 0.5)));
        for (int row = std::max(zone.bottom, static_cast<int>(std::floor(island.height - half + 0.5))); row < top;
             ++row)
            column.islands[row] = !needed.holds(row);
    }
}

void Cave::addColumn()
{
    const ColumnIndex index = m_first + std::ssize(m_columns);
    m_plan.settle(index + 1);
    Column column{std::exchange(m_nextWalls, wallsAt(index + 1))};
    placeIslands(column, index, m_nextWalls);

    // Pickups come in rows of three, on every other column of a stretch of eight.
    const PlacedStage& stage = stageAt(index);
    const ColumnIndex along = index - stage.first;
    if (along % 8 >= 2 && along % 2 == 0 && index >= 8 &&
        streamFor(m_seed, stage.key, Purpose::Pickups, along / 8).chance(stage.pickups))
        column.pickup = m_plan.heightAt(static_cast<double>(index) + 0.5);
    m_columns.push_back(column);
}

} // namespace throughline
