// A hand strays by a tremor, and by its lag times how fast it must climb. A column's tightness sets that against the
// room that it has.
#include "game/blocks/rating.h"

#include "core/easing.h"
#include "game/blocks/flight_plan.h"

#include <cmath>

namespace throughline {
namespace {

constexpr double tremor = 0.8;
constexpr double lag = 0.1;

/// `drawnSlope` is added to what its wander gives.
double tightnessOf(const CaveStage& stage, int width, double drawnSlope, const FieldRules& rules)
{
    const double spare = width - rules.overlap;
    const double travel = clamp01((rules.rows - 2 - width) / 3.0);
    const double slope =
        std::min(stage.wander * steepestSlope(rules.tri, stage.speed), 0.45 * spare) * travel + drawnSlope;

    const double jagged = stage.roughness * roughestWall(width);
    const double open = std::max<double>(rules.overlap, width - jagged - 1.5 * slope);
    const double islandRows = width - 2 * rules.clearanceAt(width) - 1.0;
    const double crowding = clamp01(islandRows / 4) * std::sqrt(stage.islands);
    const double amongIslands = mix(open, std::min(open, rules.overlap + 2.5), crowding);

    const double room = (amongIslands - rules.tri.size) / 2;
    const double straying = tremor + lag * slope * stage.speed + 0.04 * crowding * stage.speed;
    return straying / room;
}

double ratingOfTightness(double tightness)
{
    return clamp01(1.25 * tightness / (tightness + 0.75) - 0.08);
}

/// A mean in which the tight columns count for most, as they do in a run.
class MeanTightness {
public:
    MeanTightness(double usual, int columns) : m_usual(usual), m_columns(columns) {}

    void replace(double tightness, double columns) { m_extra += columns * (weighed(tightness) - weighed(m_usual)); }
    double value() const
    {
        return m_extra == 0 ? m_usual : std::sqrt(std::sqrt(std::max(0.0, weighed(m_usual) + m_extra / m_columns)));
    }

private:
    static double weighed(double tightness) { return tightness * tightness * tightness * tightness; }

    double m_usual;
    int m_columns;
    double m_extra = 0;
};

void countPath(const CaveStage& stage, const FieldRules& rules, MeanTightness& mean)
{
    const std::vector<DrawnPath::Knot>& knots = rules.path.knots();
    auto knot = std::ranges::upper_bound(knots, stage.first, {}, &DrawnPath::Knot::column);
    for (knot -= knot == knots.begin() ? 0 : 1; knot != knots.end() && knot->column < stage.end(); ++knot) {
        const bool isJoined = knot + 1 != knots.end() && DrawnPath::areJoined(*knot, *(knot + 1));
        const ColumnIndex to = isJoined ? (knot + 1)->column : knot->stageEnd;
        const ColumnIndex columns = std::min(to, stage.end()) - std::max(knot->column, stage.first);
        if (columns <= 0)
            continue;
        const double rise = isJoined ? std::abs((knot + 1)->height - knot->height) : 0;
        const double slope =
            std::min(rise / static_cast<double>(to - knot->column), steepestSlope(rules.tri, stage.speed));
        const int width = knot->width > 0 && knot->column >= stage.first ? knot->width : stage.width;
        mean.replace(tightnessOf(stage, width, slope, rules), static_cast<double>(columns));
    }
}

double tightnessAt(double openRows, double climbRate, const FieldRules& rules)
{
    constexpr double leastRoom = 0.3;
    return (tremor + lag * climbRate) / std::max(leastRoom, (openRows - rules.tri.size) / 2);
}

/// Flies the stage's part of it as levelly as it allows. Each obstacle counts for the whole of the approach to it.
void countPassage(const Passage& passage, const Drawing& drawing, const CaveStage& stage, const FieldRules& rules,
                  double usual, MeanTightness& mean)
{
    constexpr int longestApproach = 4;
    const ColumnIndex first = std::max(passage.first(), stage.first);
    double height = rules.rows / 2.0;
    double climbRate = 0;
    int approach = 0;
    for (ColumnIndex column = first; column < std::min(passage.end(), stage.end()); ++column) {
        const double before = height;
        for (int step = 0; step < Flyer::stepsInColumn; ++step)
            height = passage.heightAfter(column, step, height, height);
        if (column > first)
            climbRate = mix(climbRate, std::min(std::abs(height - before) * stage.speed, rules.tri.agility), 0.3);
        approach = std::min(approach + 1, longestApproach);
        const Obstacle* obstacle = inColumn(drawing.obstacles, column);
        if (obstacle == nullptr)
            continue;
        int open = 0;
        for (const Opening& opening : obstacle->openings) {
            if (opening.holds(static_cast<int>(before)))
                open = opening.isDrawn ? opening.size() : std::min(opening.size(), stage.width);
        }
        mean.replace(std::max(tightnessAt(open, climbRate, rules), usual), std::exchange(approach, 0));
    }
}

} // namespace

double ratingOf(const CaveStage& stage, const FieldRules& rules)
{
    return ratingOfTightness(tightnessOf(stage, stage.width, 0, rules));
}

double ratingOf(const CaveStage& stage, const FieldRules& rules, const Drawing& drawing)
{
    constexpr int columnsForAGate = 4;
    const double usual = tightnessOf(stage, stage.width, 0, rules);
    MeanTightness mean(usual, stage.length);
    countPath(stage, rules, mean);
    for (auto passage = std::ranges::upper_bound(drawing.passages, stage.first, {}, &Passage::end);
         passage != drawing.passages.end() && passage->first() < stage.end(); ++passage)
        countPassage(*passage, drawing, stage, rules, usual, mean);
    for (auto gate = std::ranges::lower_bound(drawing.gates, stage.first, {}, &PlacedGate::column);
         gate != drawing.gates.end() && gate->column < stage.end(); ++gate) {
        // One with a doorway of its own is in a passage. Any gate also takes some attention from the walls.
        constexpr double distraction = 1.15;
        const double climbRate = stage.wander * steepestSlope(rules.tri, stage.speed) * stage.speed;
        const double own = gate->doorway ? 0 : tightnessAt(std::max(gate->width, rules.overlap), climbRate, rules);
        mean.replace(std::max(own, distraction * usual), columnsForAGate);
    }
    return ratingOfTightness(mean.value());
}

} // namespace throughline
