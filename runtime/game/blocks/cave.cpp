#include "game/blocks/cave.h"

#include "core/easing.h"
#include "game/streams.h"

#include <cmath>

namespace throughline {

Cave::Cave(const FieldRules& rules, std::int64_t seed) : m_rules(&rules), m_seed(seed), m_line(rules, seed)
{
    startAt(0);
    m_beforeStart.open = m_lastWalls;
}

void Cave::startAt(ColumnIndex index)
{
    for (; m_first < index; m_line.forgetBefore(++m_first))
        m_line.settle(m_first);
    m_columns.clear();
    m_islands.clear();
    m_line.settle(index);
    m_lastWalls = m_nextWalls = wallsAt(index);
    addColumn();
}

void Cave::keep(ColumnIndex first, ColumnIndex end)
{
    // A column depends on the few before it, through its islands. Of those before that, only the line matters.
    constexpr ColumnIndex warmUp = 8;
    if (first - warmUp > this->end())
        startAt(first - warmUp);
    for (;;) {
        while (m_first < first && m_columns.size() > 1) {
            m_columns.pop_front();
            m_line.forgetBefore(++m_first);
        }
        if (this->end() >= end)
            return;
        addColumn();
    }
}

RowSpan Cave::rowsKeptOpen(ColumnIndex index, int width) const
{
    constexpr double mostToSpare = 2;
    const RowSpan needed = m_line.rowsNeeded(index);
    const int spare = std::min(static_cast<int>(std::min(m_line.detourAt(index) + 0.5, mostToSpare)),
                               std::max(0, (width - needed.size()) / 2));
    return {std::max(1, needed.bottom - spare), std::min(m_rules->rows - 1, needed.top + spare)};
}

RowSpan Cave::meetingMouth(RowSpan walls, ColumnIndex index) const
{
    constexpr double funnelColumns = 7;
    const Mouth* mouth = m_line.drawingAt(index).mouthNearest(index);
    if (mouth == nullptr)
        return walls;
    const double share = clamp01(1 - static_cast<double>(std::abs(mouth->column - index)) / funnelColumns);
    const auto met = [share](int wall, std::optional<int> drawn) {
        return static_cast<int>(std::lround(mix(wall, drawn.value_or(wall), share)));
    };
    return {met(walls.bottom, mouth->bottom), met(walls.top, mouth->top)};
}

RowSpan Cave::wallsAt(ColumnIndex index) const
{
    const PlacedStage& stage = stageAt(index);
    const int width = m_line.widthAt(index);
    const RowSpan needed = rowsKeptOpen(index, width);
    const double middle = static_cast<double>(index) + 0.5;
    int bottom = static_cast<int>(std::floor(m_line.centreAt(middle) - width / 2.0 + 0.5));
    // A drawn path stays where it is, and is cut wider for a line that can't keep to it.
    if (!m_rules->path.holds(middle))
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
    const RowSpan walls = meetingMouth({bottom + floorJag, bottom + width + ceilingJag}, index);
    return {std::clamp(walls.bottom, 1, needed.bottom), std::clamp(walls.top, needed.top, m_rules->rows - 1)};
}

void Cave::placeIslands(Column& column, ColumnIndex index)
{
    constexpr ColumnIndex runUp = 12;
    constexpr int rowsForEachChance = 6;
    const PlacedStage& stage = stageAt(index);
    const int clearance = m_rules->clearanceAt(m_line.widthAt(index));
    const RowSpan zone{std::max({m_lastWalls.bottom, column.open.bottom, m_nextWalls.bottom}) + clearance,
                       std::min({m_lastWalls.top, column.open.top, m_nextWalls.top}) - clearance};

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
    const RowSpan needed = rowsKeptOpen(index, m_line.widthAt(index));
    for (const Island& island : m_islands) {
        const double along = 2 * (static_cast<double>(index - island.first) + 0.5) / island.length - 1;
        const double half = std::max(0.5, island.thickness * std::sqrt(1 - along * along));
        const int top = std::min(zone.top, static_cast<int>(std::floor(island.height + half + 0.5)));
        for (int row = std::max(zone.bottom, static_cast<int>(std::floor(island.height - half + 0.5))); row < top;
             ++row)
            column.islands[row] = !needed.holds(row);
    }
    column.blocks = column.islands;
}

void Cave::placeGate(Column& column, ColumnIndex index) const
{
    column.gate = inColumn(m_rules->course->drawing.gates, index);
    if (column.gate == nullptr)
        return;
    const int width = column.gate->width;
    const RowSpan needed = m_line.rowsNeeded(index);
    const auto centred = static_cast<int>(std::lround(m_line.heightAt(static_cast<double>(index) + 0.5) - width / 2.0));
    const int bottom = std::clamp(centred, 1, m_rules->rows - 1 - width);
    column.doorway =
        column.gate->doorway.value_or(RowSpan{std::min(bottom, needed.bottom), std::max(bottom + width, needed.top)});
    std::erase_if(column.pickups,
                  [&](const ColumnPickup& pickup) { return column.isGateFrame(static_cast<int>(pickup.height)); });
}

void Cave::placePickups(Column& column, ColumnIndex index) const
{
    for (const PlacedPickup& pickup :
         std::ranges::equal_range(m_rules->course->pickups, index, {}, &PlacedPickup::column)) {
        const double line = m_line.heightAt(static_cast<double>(index) + 0.25);
        const RowSpan gap = column.gapAt(static_cast<int>(line));
        column.pickups.push_back({std::clamp(line + pickup.above, gap.bottom + 0.5, gap.top - 0.5), pickup.gives});
    }
}

void Cave::addColumn()
{
    const ColumnIndex index = end();
    m_line.settle(index + 1);
    Column& column = m_columns.emplace_back();
    column.open = std::exchange(m_nextWalls, wallsAt(index + 1));
    placeIslands(column, index);
    m_lastWalls = column.open;

    // Pickups come in rows of three, on every other column of a stretch of eight.
    const PlacedStage& stage = stageAt(index);
    const ColumnIndex along = index - stage.first;
    if (along % 8 >= 2 && along % 2 == 0 && index >= 8 &&
        streamFor(m_seed, stage.key, Purpose::Pickups, along / 8).chance(stage.pickups))
        column.pickups.push_back({m_line.heightAt(static_cast<double>(index) + 0.5)});

    if (const DrawnColumn* drawn = inColumn(m_line.drawingAt(index).columns, index))
        column.paint(*drawn);
    placeGate(column, index);
    placePickups(column, index);
}

} // namespace throughline
