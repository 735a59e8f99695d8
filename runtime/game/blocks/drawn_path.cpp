#include "game/blocks/drawn_path.h"

#include "core/easing.h"
#include "game/blocks/stage_run.h"

namespace throughline {
namespace {

/// In the order of their columns, without heights.
std::vector<DrawnPath::Knot> knotsOfStage(const Stage& given, int index, const CaveStage& stage,
                                          const FieldRules& rules)
{
    constexpr double gentleShare = 0.35;
    const double ease =
        std::clamp(rules.rows / 2.0 / (gentleShare * steepestSlope(rules.tri, stage.speed)), 8.0, 400.0);
    std::vector<DrawnPath::Knot> knots;
    for (int point = 0; point < std::ssize(given.path); ++point) {
        const ColumnIndex column = stage.columnOf(given.path[point].at);
        if (column <= (given.pathFrom == index ? rules.authoredColumns() : stage.end()))
            knots.push_back({column, 0, 0, index, point, std::max(column, stage.end()), ease});
    }
    std::ranges::stable_sort(knots, {}, &DrawnPath::Knot::column);
    if (stage.centre && !knots.empty() && knots.back().column < stage.end())
        knots.push_back({stage.end(), 0, 0, index, -1, stage.end(), ease});
    return knots;
}

} // namespace

DrawnPath::DrawnPath(const Level& level, const FieldRules& rules)
{
    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& given = level.stages[index];
        const CaveStage& stage = rules.stages[index];
        int width = 0;
        for (Knot knot : knotsOfStage(given, index, stage, rules)) {
            if (knot.index >= 0 && given.path[knot.index].width.given)
                width = rules.legalWidth(given.path[knot.index].width.value * level.playedAt.width);
            knot.width = width;
            knot.height = heightOfCentre(knot.index >= 0 ? given.path[knot.index].centre : given.centre.value,
                                         width > 0 ? width : stage.width, rules.rows);
            m_knots.push_back(knot);
        }
    }
    std::ranges::stable_sort(m_knots, {}, &Knot::column);
}

DrawnPath::Between DrawnPath::between(double x) const
{
    const auto after =
        std::ranges::upper_bound(m_knots, x, {}, [](const Knot& knot) { return static_cast<double>(knot.column); });
    Between found{after == m_knots.begin() ? nullptr : &*(after - 1), after == m_knots.end() ? nullptr : &*after};
    const double gap =
        found.from != nullptr && found.to != nullptr ? static_cast<double>(found.to->column - found.from->column) : 1e9;
    const double ahead = found.to != nullptr ? static_cast<double>(found.to->column) - x : 0;
    if (found.from != nullptr && found.to != nullptr && areJoined(*found.from, *found.to))
        return {found.from, found.to, 1, 1 - ahead / gap};
    if (found.from != nullptr)
        found.fromShare = 1 - smooth((x - static_cast<double>(found.from->stageEnd)) / found.from->ease);
    if (found.to != nullptr)
        found.toShare = smooth(1 - ahead / std::min(gap, found.to->ease));
    return found;
}

bool DrawnPath::holds(double x) const
{
    const Between near = between(x);
    return near.fromShare > 0 || near.toShare > 0;
}

double DrawnPath::centreAt(double x, double generated, double wander) const
{
    constexpr double columnsToStray = 10;
    const auto [from, to, fromShare, toShare] = between(x);
    double freedom = 1;
    for (const Knot* knot : {from, to})
        freedom = knot != nullptr ? std::min(freedom, std::abs(x - static_cast<double>(knot->column)) / columnsToStray)
                                  : freedom;
    const double strayed = wander * smooth(freedom);
    const double held = fromShare > 0 ? mix(generated, from->height + strayed, fromShare) : generated;
    return toShare > 0 ? mix(held, to->height + strayed, toShare) : held;
}

int DrawnPath::widthAt(ColumnIndex column, const PlacedStage& stage) const
{
    const auto after = std::ranges::upper_bound(m_knots, column, {}, &Knot::column);
    if (after == m_knots.begin())
        return stage.widthAt(column);
    if (const Knot& last = *(after - 1); last.width > 0 && last.stage == stage.index)
        return last.width;
    // A stage's width moves to its own from the last that was drawn in the stage before.
    const auto inStage = std::find_if(std::reverse_iterator(after), m_knots.rend(),
                                      [&](const Knot& knot) { return knot.stage != stage.index; });
    const bool follows = inStage != m_knots.rend() && inStage->width > 0 && inStage->stage + 1 == stage.index;
    return follows ? stage.widthFrom(inStage->width, column) : stage.widthAt(column);
}

} // namespace throughline
