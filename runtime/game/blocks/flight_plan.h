// The flight line: a way through the field for the Tri at rest, drawn before any wall is.
//
// It is a chain of straight legs between lanes. A lane is `overlap` whole rows, in which the Tri fits, so level
// flight needs no more rows than any legal stage has. A sloping leg is accepted only if the rows that it sweeps,
// followed by level flight, fit every column's width. So level flight is always there to fall back on.
#pragma once

#include "game/blocks/stage_run.h"

namespace throughline {

/// Rows from `bottom` up to, but without, `top`. Row 0 is the floor.
struct RowSpan {
    int bottom = 0;
    int top = 0;

    int size() const { return top - bottom; }
    bool holds(int row) const { return row >= bottom && row < top; }
};

/// In rows a column.
double steepestSlope(const TriRules& tri, double speed);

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
    /// The rows that must be open: the Tri's sweep, and `overlap` rows in common with each neighbour.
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
