// The block field, made one column at a time around its flight line, of which only a window is kept.
#pragma once

#include "game/blocks/flight_plan.h"
#include "level/level_limits.h"

#include <bitset>
#include <deque>

namespace throughline {

struct Column {
    RowSpan open; ///< between the walls
    std::bitset<limits::rows> islands;
    std::optional<double> pickup; ///< its height

    bool isBlocked(int row) const { return !open.holds(row) || islands[row]; }
};

class Cave {
public:
    Cave(const FieldRules& rules, std::int64_t seed);

    /// Makes the columns before `end` and forgets those before `first`. The window only moves forward.
    void keep(ColumnIndex first, ColumnIndex end);

    /// A column outside the window reads as the nearest one inside it.
    const Column& column(ColumnIndex index) const
    {
        return m_columns[std::clamp<ColumnIndex>(index - m_first, 0, std::ssize(m_columns) - 1)];
    }

    void takePickup(ColumnIndex index) { m_columns[index - m_first].pickup.reset(); }
    const FlightPlan& plan() const { return m_plan; }
    const PlacedStage& stageAt(ColumnIndex index) const { return m_plan.stages().at(index); }

private:
    struct Island {
        ColumnIndex first = 0;
        int length = 0;
        double height = 0;
        double thickness = 0;
    };

    void addColumn();
    RowSpan wallsAt(ColumnIndex index) const;
    void placeIslands(Column& column, ColumnIndex index, const RowSpan& next);

    const FieldRules* m_rules;
    std::int64_t m_seed;
    FlightPlan m_plan;
    ColumnIndex m_first = 0;
    std::deque<Column> m_columns;
    RowSpan m_nextWalls;
    std::vector<Island> m_islands;
};

} // namespace throughline
