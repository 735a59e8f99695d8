#include "game/blocks/flight_plan.h"

#include "core/easing.h"
#include "game/streams.h"

#include <cmath>

namespace throughline {
namespace {

constexpr int longestLeg = 400;
constexpr int levelLeg = 6;

int nearestWhole(double value)
{
    return static_cast<int>(std::floor(value + 0.5));
}

double slopeWithin(const PlacedStage& stage, const TriRules& tri)
{
    return steepestSlope(tri, std::max(stage.speed, stage.entrySpeed));
}

} // namespace

RowSpan LineInColumn::rowsNeeded(const FieldRules& rules) const
{
    const double body = rules.tri.size / 2 + rules.tri.margin;
    constexpr double rounding = 1e-9;
    RowSpan rows{static_cast<int>(std::floor(lowest - body + rounding)),
                 static_cast<int>(std::ceil(highest + body - rounding))};
    for (const double height : {atLeft, atRight}) {
        const int lane = nearestWhole(height - rules.overlap / 2.0);
        rows = {std::min(rows.bottom, lane), std::max(rows.top, lane + rules.overlap)};
    }
    return rows;
}

double roughestWall(int width)
{
    return std::min(1.5 + 0.22 * width, 8.0);
}

FlightPlan::FlightPlan(const FieldRules& rules, std::int64_t seed)
    : m_rules(&rules), m_seed(seed), m_stages(rules, seed)
{
    const CaveStage& opening = rules.stages.front();
    const int middle = centreLane(0.5, opening.width);
    m_points = {{0, middle, middle}, {std::min(levelLeg, opening.length), middle, middle}};
}

int FlightPlan::centreLane(double share, int width) const
{
    return 1 + (width - m_rules->overlap) / 2 + nearestWhole(share * (m_rules->rows - 2 - width));
}

ColumnIndex FlightPlan::reachOfTri() const
{
    return static_cast<ColumnIndex>(std::ceil(m_rules->tri.size / 2)) + 1;
}

void FlightPlan::settle(ColumnIndex column)
{
    while (m_points.back().x <= column + reachOfTri())
        addLeg();
}

void FlightPlan::forgetBefore(ColumnIndex column)
{
    while (m_points.size() > 2 && m_points[1].x < column - reachOfTri())
        m_points.erase(m_points.begin());
    m_stages.forgetBefore(column - reachOfTri());
}

double FlightPlan::interpolate(double x, int Waypoint::* height) const
{
    const auto to =
        std::ranges::upper_bound(m_points, x, {}, [](const Waypoint& point) { return static_cast<double>(point.x); });
    if (to == m_points.begin() || to == m_points.end())
        return (to == m_points.end() ? m_points.back() : *to).*height + m_rules->overlap / 2.0;
    const Waypoint& from = *(to - 1);
    const double share = (x - static_cast<double>(from.x)) / static_cast<double>(to->x - from.x);
    return mix(from.*height, (*to).*height, share) + m_rules->overlap / 2.0;
}

double FlightPlan::heightAt(double x) const
{
    return interpolate(x, &Waypoint::lane);
}

double FlightPlan::centreAt(double x) const
{
    return interpolate(x, &Waypoint::centre);
}

RowSpan FlightPlan::rowsNeeded(ColumnIndex column) const
{
    const auto left = static_cast<double>(column);
    const double half = m_rules->tri.size / 2;
    double lowest = heightAt(left + 1 + half);
    double highest = lowest;
    const auto include = [&](double height) {
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    };
    include(heightAt(left - half));
    for (int step = -static_cast<int>(half); step <= 1 + static_cast<int>(half); ++step)
        include(heightAt(left + step));
    return LineInColumn{lowest, highest, heightAt(left), heightAt(left + 1)}.rowsNeeded(*m_rules);
}

FlightPlan::Waypoint FlightPlan::wishFor(const PlacedStage& stage, Random& random) const
{
    const Waypoint& from = m_points.back();
    const double slope = slopeWithin(stage, m_rules->tri);
    const int width = stage.widthAt(from.x + levelLeg);
    const int lowest = centreLane(0, width);
    const int highest = centreLane(1, width);
    const double pause = random.unit();
    const double side = random.unit();
    const double size = random.unit();
    const double stray = random.between(-1, 1);

    Waypoint to = from;
    double columns = levelLeg * (0.6 + size);
    if (stage.wander > 0 && highest > lowest && pause >= 0.4 * (1 - stage.wander)) {
        const bool up = side * (highest - lowest) >= from.centre - lowest;
        const int rise = 1 + nearestWhole((1 + 10 * stage.wander) * (0.35 + 0.65 * size));
        to.centre = std::clamp(from.centre + (up ? rise : -rise), lowest, highest);
        columns = std::max(3.0, std::abs(to.centre - from.centre) / (stage.wander * slope));
    }
    const int leeway = std::max(0, (width - m_rules->overlap) / 2 - 1);
    int offset = nearestWhole(stray * leeway * std::min(1.0, 2 * stage.islands));

    if (stage.centre) {
        const int goal = centreLane(*stage.centre, stage.width);
        const double gentle = std::min(0.6 * slope, 0.2 * std::max(1, width - m_rules->overlap));
        const auto left = static_cast<double>(stage.end() - from.x);
        if (left <= longestLeg &&
            (stage.wander == 0 || left <= columns + levelLeg + std::abs(goal - to.centre) / gentle)) {
            to.centre = goal;
            offset = 0;
            columns = left;
        }
    }
    to.lane = std::clamp(to.centre + offset, 1, m_rules->rows - 1 - m_rules->overlap);
    // Among islands the line weaves more gently than the walls may.
    const double weave = std::abs(to.lane - from.lane - (to.centre - from.centre)) / (0.4 * slope);
    columns = std::max({columns, weave, std::abs(to.lane - from.lane) / slope});
    const auto length = static_cast<ColumnIndex>(std::ceil(std::min(columns, static_cast<double>(longestLeg))));
    to.x = std::min(from.x + length, stage.end());

    // A leg that is cut short keeps its slope.
    const double kept = std::min(1.0, static_cast<double>(to.x - from.x) / columns + 1e-9);
    to.lane = from.lane + static_cast<int>((to.lane - from.lane) * kept);
    to.centre = from.centre + static_cast<int>((to.centre - from.centre) * kept);
    return to;
}

bool FlightPlan::tryLeg(const Waypoint& to, const PlacedStage& stage)
{
    const Waypoint from = m_points.back();
    if (std::abs(to.lane - from.lane) > slopeWithin(stage, m_rules->tri) * static_cast<double>(to.x - from.x) + 1e-9)
        return false;
    m_points.push_back(to);
    for (ColumnIndex column = std::max<ColumnIndex>(0, from.x - reachOfTri()); column < to.x + reachOfTri(); ++column) {
        if (rowsNeeded(column).size() > m_stages.reach(column).widthAt(column)) {
            m_points.pop_back();
            return false;
        }
    }
    return true;
}

void FlightPlan::addLeg()
{
    const Waypoint from = m_points.back();
    const PlacedStage stage = m_stages.reach(from.x);
    m_legInStage = from.x == stage.first ? 0 : m_legInStage + 1;
    Random random = streamFor(m_seed, stage.key, Purpose::Path, m_legInStage);

    // A leg that doesn't fit yields, by turns in steepness and in height.
    Waypoint to = wishFor(stage, random);
    for (int attempt = 0; !tryLeg(to, stage); ++attempt) {
        if (attempt % 2 == 0) {
            to.x = std::min({from.x + (to.x - from.x) * 4 / 3 + 1, stage.end(), from.x + longestLeg});
            continue;
        }
        to.lane = from.lane + (to.lane - from.lane) * 4 / 5;
        to.centre = from.centre + (to.centre - from.centre) * 4 / 5;
        if (to.lane == from.lane) {
            m_points.push_back({std::min(from.x + levelLeg, stage.end()), from.lane, from.centre});
            return;
        }
    }
}

} // namespace throughline
