// A way through the field for the Tri at rest, made before any wall is, and as if the designer had drawn nothing.
//
// It is a chain of straight legs between lanes. A lane is `overlap` whole rows, in which the Tri fits, so level
// flight needs no more rows than any legal stage has. A sloping leg is accepted only if the rows that it sweeps,
// followed by level flight, fit every column's width. So level flight is always there to fall back on.
#pragma once

#include "game/blocks/stage_run.h"

namespace throughline {

/// How a line lies about one column.
struct LineInColumn {
    double lowest = 0; ///< while any of the Tri is in the column
    double highest = 0;
    double atLeft = 0;
    double atRight = 0;

    /// The rows that must be open: the Tri's sweep, and `overlap` rows in common with each neighbour.
    RowSpan rowsNeeded(const FieldRules& rules) const;
};

/// The most rows by which full roughness moves a wall.
double roughestWall(int width);

class FlightPlan {
public:
    FlightPlan(const FieldRules& rules, std::int64_t seed);

    /// Plans far enough that nothing about this column can change.
    void settle(ColumnIndex column);
    void forgetBefore(ColumnIndex column);

    const StageRun& stages() const { return m_stages; }

    /// The line's height at any x that has been settled.
    double heightAt(double x) const;
    /// The height of the middle between the walls, from which the line strays to pass islands.
    double centreAt(double x) const;
    RowSpan rowsNeeded(ColumnIndex column) const;

private:
    /// Heights are lanes, named by their lowest row.
    struct Waypoint {
        ColumnIndex x = 0;
        int lane = 0;
        int centre = 0;
    };

    void addLeg();
    Waypoint wishFor(const PlacedStage& stage, Random& random) const;
    bool tryLeg(const Waypoint& to, const PlacedStage& stage);
    int centreLane(double share, int width) const;
    double interpolate(double x, int Waypoint::* height) const;
    ColumnIndex reachOfTri() const;

    const FieldRules* m_rules;
    std::int64_t m_seed;
    StageRun m_stages;
    std::vector<Waypoint> m_points;
    int m_legInStage = 0;
};

} // namespace throughline
