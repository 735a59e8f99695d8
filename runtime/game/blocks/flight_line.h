// The flight line: the generated plan, bent to follow the drawn path and to pass pieces and gates.
//
// The plan knows nothing of what is drawn, and the line goes back to it afterwards. So moving something changes nothing
// far from it.
#pragma once

#include "game/blocks/flight_plan.h"

#include <deque>

namespace throughline {

class FlightLine {
public:
    FlightLine(const FieldRules& rules, std::int64_t seed);

    /// Plans far enough that nothing about this column can change.
    void settle(ColumnIndex column);
    void forgetBefore(ColumnIndex column);

    const StageRun& stages() const { return m_plan.stages(); }
    /// The level's own, or that of an endless stage.
    const Drawing& drawingAt(ColumnIndex column) const;

    // These are for what has been settled.
    double heightAt(double x) const;
    /// The height of the middle between the walls, from which the line strays to pass islands and pieces.
    double centreAt(double x) const;
    int widthAt(ColumnIndex column) const { return m_rules->path.widthAt(column, stages().at(column)); }
    RowSpan rowsNeeded(ColumnIndex column) const;
    /// How many rows it has been pushed aside by something drawn.
    double detourAt(ColumnIndex column) const { return m_isPlain ? 0 : flown(column).detour; }

private:
    struct FlownColumn {
        std::array<double, Flyer::stepsInColumn + 1> heights{}; ///< at the flyer's cuts
        double detour = 0;
    };

    const FlownColumn& flown(ColumnIndex column) const
    {
        return m_columns[std::clamp<ColumnIndex>(column - m_first, 0, std::ssize(m_columns) - 1)];
    }

    const Passage* passageAt(ColumnIndex column) const;
    double wanderAt(double x) const;
    /// Where it would be if nothing were in its way.
    double wantedAt(double x) const;
    void flyColumn();

    const FieldRules* m_rules;
    std::int64_t m_seed;
    FlightPlan m_plan;
    bool m_isPlain; ///< nothing is drawn, so it is the plan
    std::array<double, Flyer::stepsInColumn + 1> m_cuts;
    ColumnIndex m_first = 0;
    std::deque<FlownColumn> m_columns;
    double m_wanted = 0; ///< at the end of the last of those
};

} // namespace throughline
