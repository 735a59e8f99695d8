#include "game/blocks/flight_line.h"

#include "core/easing.h"
#include "game/streams.h"

namespace throughline {

FlightLine::FlightLine(const FieldRules& rules, std::int64_t seed)
    : m_rules(&rules),
      m_seed(seed),
      m_plan(rules, seed),
      m_isPlain(rules.path.knots().empty() && rules.course->drawing.passages.empty() &&
                (!rules.endless || rules.endless->pieces.empty())),
      m_cuts(rules.course->flyer.cuts())
{
}

void FlightLine::settle(ColumnIndex column)
{
    if (m_isPlain) {
        m_plan.settle(column);
        return;
    }
    while (m_first + std::ssize(m_columns) <= column + m_rules->course->flyer.reach() + 1)
        flyColumn();
}

void FlightLine::forgetBefore(ColumnIndex column)
{
    m_plan.forgetBefore(column);
    for (; m_columns.size() > 1 && m_first < column - m_rules->course->flyer.reach(); ++m_first)
        m_columns.pop_front();
}

const Drawing& FlightLine::drawingAt(ColumnIndex column) const
{
    const std::shared_ptr<const Drawing>& own = stages().at(column).drawing;
    return own ? *own : m_rules->course->drawing;
}

const Passage* FlightLine::passageAt(ColumnIndex column) const
{
    // The level's last passage may go on a little way into an endless stage.
    const Passage* passage = m_rules->course->drawing.passageAt(column);
    return passage != nullptr || column < m_rules->authoredColumns() ? passage : drawingAt(column).passageAt(column);
}

/// Smooth, and 0 at both ends of a stage.
double FlightLine::wanderAt(double x) const
{
    constexpr double columnsApart = 12;
    constexpr double mostRows = 3.4;
    const PlacedStage& stage = stages().at(static_cast<ColumnIndex>(x));
    const double along = (x - static_cast<double>(stage.first)) / columnsApart;
    const double left = (static_cast<double>(stage.end()) - x) / columnsApart;
    const auto noise = [&](std::int64_t at) {
        return streamFor(m_seed, stage.key, Purpose::Wander, at).between(-1, 1);
    };
    const auto before = static_cast<std::int64_t>(along);
    return stage.wander * mostRows * steepestSlope(m_rules->tri, stage.speed) * smooth(std::min(along, left)) *
           mix(noise(before), noise(before + 1), smooth(along - static_cast<double>(before)));
}

double FlightLine::centreAt(double x) const
{
    const double generated = m_plan.centreAt(x);
    return m_isPlain || !m_rules->path.holds(x) ? generated : m_rules->path.centreAt(x, generated, wanderAt(x));
}

double FlightLine::wantedAt(double x) const
{
    if (!m_rules->path.holds(x))
        return m_plan.heightAt(x);
    // It weaves among the islands as the plan does, as far as the drawn width lets it.
    const int width = widthAt(static_cast<ColumnIndex>(x));
    const double leeway = std::max(0, (width - m_rules->overlap) / 2 - 1);
    const double centre = std::clamp(centreAt(x), 1 + width / 2.0, m_rules->rows - 1 - width / 2.0);
    return centre + std::clamp(m_plan.heightAt(x) - m_plan.centreAt(x), -leeway, leeway);
}

void FlightLine::flyColumn()
{
    constexpr double rounding = 1e-7;
    const ColumnIndex column = m_first + std::ssize(m_columns);
    m_plan.settle(column + 1);
    const Course& course = *m_rules->course;
    const Passage* passage = passageAt(column);
    if (m_columns.empty())
        m_wanted = wantedAt(0);
    double height = m_wanted;
    if (!m_columns.empty())
        height = m_columns.back().heights.back();
    else if (passage != nullptr)
        height = passage->startingHeight(m_wanted);

    const double slope = course.flyer.climbRate / speedInColumn(stages().at(column), course.song, column);
    const double body = course.flyer.size / 2 + course.flyer.margin;
    FlownColumn made{{height}};
    for (int step = 0; step < Flyer::stepsInColumn; ++step) {
        const double climb = slope * (m_cuts.at(step + 1) - m_cuts.at(step));
        const double detour = height - m_wanted;
        const double returning = std::min(Flyer::gentleShare * climb, std::abs(detour));
        m_wanted = wantedAt(static_cast<double>(column) + m_cuts.at(step + 1));
        const double aim =
            std::clamp(m_wanted + detour - std::copysign(returning, detour), 1 + body, m_rules->rows - 1 - body);
        height = passage != nullptr ? passage->heightAfter(column, step, height, aim)
                                    : std::clamp(aim, height - climb - rounding, height + climb + rounding);
        made.heights.at(step + 1) = height;
    }
    made.detour = std::abs(height - m_wanted);
    m_columns.push_back(made);
}

double FlightLine::heightAt(double x) const
{
    if (m_isPlain)
        return m_plan.heightAt(x);
    const auto column = std::clamp(static_cast<ColumnIndex>(x), m_first, m_first + std::ssize(m_columns) - 1);
    const double part = clamp01(x - static_cast<double>(column));
    const auto& heights = flown(column).heights;
    int step = 0;
    while (step + 1 < Flyer::stepsInColumn && part >= m_cuts.at(step + 1))
        ++step;
    const double length = m_cuts.at(step + 1) - m_cuts.at(step);
    return length > 0 ? mix(heights.at(step), heights.at(step + 1), (part - m_cuts.at(step)) / length)
                      : heights.at(step);
}

RowSpan FlightLine::rowsNeeded(ColumnIndex column) const
{
    if (m_isPlain)
        return m_plan.rowsNeeded(column);
    constexpr double rounding = 1e-9;
    const int reach = m_rules->course->flyer.reach();
    const double half = m_rules->tri.size / 2 + rounding;
    const auto& own = flown(column).heights;
    LineInColumn line{own.front(), own.front(), own.front(), own.back()};
    for (int away = -reach; away <= reach; ++away) {
        const auto& heights = flown(column + away).heights;
        for (size_t cut = 0; cut < m_cuts.size(); ++cut) {
            if (const double x = away + m_cuts.at(cut); x >= -half && x <= 1 + half) {
                line.lowest = std::min(line.lowest, heights.at(cut));
                line.highest = std::max(line.highest, heights.at(cut));
            }
        }
    }
    // Along the floor or the ceiling, the rows that it shares with its neighbours all lie to one side of it.
    const double lane = 1 + m_rules->overlap / 2.0;
    for (double* height : {&line.atLeft, &line.atRight})
        *height = std::clamp(*height, lane, m_rules->rows - lane);
    const RowSpan rows = line.rowsNeeded(*m_rules);
    return {std::max(1, rows.bottom), std::min(m_rules->rows - 1, rows.top)};
}

} // namespace throughline
