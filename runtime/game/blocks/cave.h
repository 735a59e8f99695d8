// The block field, made one column at a time around its flight line, of which only a window is kept.
#pragma once

#include "game/blocks/column.h"
#include "game/blocks/flight_line.h"

#include <deque>

namespace throughline {

class Cave {
public:
    Cave(const FieldRules& rules, std::int64_t seed);

    /// Makes the columns before `end` and forgets those before `first`. The window only moves forward.
    void keep(ColumnIndex first, ColumnIndex end);

    ColumnIndex first() const { return m_first; }
    ColumnIndex end() const { return m_first + std::ssize(m_columns); }

    /// A column outside the window reads as the nearest one inside it. Before the start, that is without what is drawn
    /// in it.
    const Column& column(ColumnIndex index) const
    {
        if (index < 0 && m_first == 0)
            return m_beforeStart;
        return m_columns[std::clamp<ColumnIndex>(index - m_first, 0, std::ssize(m_columns) - 1)];
    }

    std::vector<ColumnPickup>& pickupsIn(ColumnIndex index) { return m_columns[index - m_first].pickups; }
    const FlightLine& line() const { return m_line; }
    const PlacedStage& stageAt(ColumnIndex index) const { return m_line.stages().at(index); }

private:
    struct Island {
        ColumnIndex first = 0;
        int length = 0;
        double height = 0;
        double thickness = 0;
    };

    void startAt(ColumnIndex index);
    void addColumn();
    /// The rows that the line needs, with some to spare where it has been pushed aside.
    RowSpan rowsKeptOpen(ColumnIndex index, int width) const;
    RowSpan wallsAt(ColumnIndex index) const;
    RowSpan meetingMouth(RowSpan walls, ColumnIndex index) const;
    void placeIslands(Column& column, ColumnIndex index);
    void placeGate(Column& column, ColumnIndex index) const;
    void placePickups(Column& column, ColumnIndex index) const;

    const FieldRules* m_rules;
    std::int64_t m_seed;
    FlightLine m_line;
    ColumnIndex m_first = 0;
    std::deque<Column> m_columns;
    Column m_beforeStart;
    RowSpan m_lastWalls;
    RowSpan m_nextWalls;
    std::vector<Island> m_islands;
};

} // namespace throughline
