#include "game/blocks/field_game.h"

#include "core/easing.h"

#include <cmath>
#include <limits>

namespace throughline {
namespace {

double movedToward(double from, double to, double most)
{
    return from + std::clamp(to - from, -most, most);
}

Tri blended(const Tri& from, const Tri& to, double share)
{
    return {mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.stretch, to.stretch, share)};
}

ColumnIndex columnOf(double x)
{
    return static_cast<ColumnIndex>(std::floor(x));
}

} // namespace

FieldGame::FieldGame(const FieldRules& rules, std::int64_t seed, double startX, RunState& runState)
    : m_rules(&rules),
      m_cave(rules, seed),
      m_finish(rules.endless ? std::numeric_limits<ColumnIndex>::max() : rules.authoredColumns())
{
    const double fastest = std::max(std::ranges::max(rules.stages, {}, &CaveStage::speed).speed,
                                    rules.endless ? rules.endless->speed[1] : 0);
    m_longestTick = static_cast<ColumnIndex>(fastest * rules.tri.pulledSpeed / ticksPerSecond) + 1;
    m_tri.x = std::min(startX, static_cast<double>(m_finish - 1));
    m_cave.keep(columnOf(m_tri.x) - rules.columns - 16, columnOf(m_tri.x) + 1);
    moveWindow();
    m_tri.y = m_aim = m_cave.plan().heightAt(m_tri.x);
    m_trail.fill(m_tri);
    m_safeUntil = startX > 0 ? runState.tick + rules.tri.safety : 0;
    runState.byStage.resize(rules.stages.size() + (rules.endless ? 1 : 0));
    runState.stage = stage().index;
    runState.stageTick = runState.tick;
}

/// The window is `columns` wide, or as wide as the Tri's body and its next tick's flight need.
void FieldGame::moveWindow()
{
    const ColumnIndex here = columnOf(m_tri.x);
    const auto body = static_cast<ColumnIndex>(m_rules->tri.size) + 2;
    const ColumnIndex first = here - std::max<ColumnIndex>(m_rules->columnsBehind() + 1, body);
    m_cave.keep(first, here + std::max<ColumnIndex>(m_rules->columns - m_rules->columnsBehind(), body + m_longestTick));
}

/// Column by column, so that a fast stage's speed is never carried on into a slow, steep one.
double FieldGame::nextX() const
{
    double x = m_tri.x;
    for (double seconds = 1.0 / ticksPerSecond;;) {
        const double pace = m_cave.stageAt(columnOf(x)).speedAt(x) * m_tri.speedFactor(m_rules->tri);
        const double edge = std::floor(x) + 1;
        if (x + pace * seconds <= edge)
            return x + pace * seconds;
        seconds = std::max(0.0, seconds - (edge - x) / pace);
        x = edge;
    }
}

Tri FieldGame::triBefore(double ticksAgo) const
{
    const double ago = std::clamp<double>(ticksAgo, 0, trailTicks);
    const auto at = [&](size_t back) { return m_trail.at((m_newest + m_trail.size() - back) % m_trail.size()); };
    const auto whole = static_cast<size_t>(ago);
    return blended(at(whole), at(whole + 1), ago - static_cast<double>(whole));
}

void FieldGame::apply(const Input& input, RunState& /*runState*/)
{
    const double value = static_cast<double>(input.value) / Input::fineness;
    if (input.kind == Input::Kind::Aim) {
        m_aim = value;
    } else if (input.kind == Input::Kind::Stretch) {
        m_wantedStretch = std::clamp(value, -1.0, 1.0);
    } else if (input.kind == Input::Kind::Climb) {
        m_climb = std::clamp(input.value, -1, 1);
        m_aim = m_tri.y;
    }
}

void FieldGame::steer()
{
    // A key builds up to full agility over this long, so that a tap is a small step.
    constexpr double keySeconds = 0.12;
    constexpr double stretchSeconds = 0.22;
    const double mostClimb = m_rules->tri.agility / ticksPerSecond;
    m_climbRate = movedToward(m_climbRate, m_climb, (m_climb == 0 ? 3 : 1) / (keySeconds * ticksPerSecond));
    m_aim = std::clamp(m_aim + m_climbRate * mostClimb, 1.0, m_rules->rows - 1.0);
    m_tri.y = movedToward(m_tri.y, m_aim, mostClimb);
    m_tri.stretch = movedToward(m_tri.stretch, m_wantedStretch, 1 / (stretchSeconds * ticksPerSecond));
}

bool FieldGame::isInBlock(const Tri& tri) const
{
    const TriRules& body = m_rules->tri;
    const int bottom = std::max(0, static_cast<int>(std::floor(tri.y - tri.height(body) / 2)));
    const int top = std::min(m_rules->rows - 1, static_cast<int>(tri.y + tri.height(body) / 2));
    const ColumnIndex last = columnOf(tri.x + tri.length(body) / 2);
    for (ColumnIndex index = columnOf(tri.x - tri.length(body) / 2); index <= last; ++index) {
        const Column& column = m_cave.column(index);
        for (int row = bottom; row <= top; ++row) {
            if (column.isBlocked(row) && tri.touches(body, static_cast<double>(index) + 0.5, row + 0.5, m_rules->solid))
                return true;
        }
    }
    return false;
}

void FieldGame::collect(const Tri& tri, RunState& runState)
{
    constexpr double pickupSide = 1.1;
    constexpr int pickupPoints = 50;
    const double reach = tri.length(m_rules->tri) / 2;
    for (ColumnIndex index = std::max<ColumnIndex>(0, columnOf(tri.x - reach)); index <= columnOf(tri.x + reach);
         ++index) {
        const std::optional<double> height = m_cave.column(index).pickup;
        const double x = static_cast<double>(index) + 0.5;
        if (height && tri.touches(m_rules->tri, x, *height, pickupSide)) {
            m_cave.takePickup(index);
            runState.hit({Event::Kind::Hit, -1, x, *height}, pickupPoints);
        }
    }
}

/// In steps of half a column at most, so that no speed carries it through a block.
void FieldGame::fly(const Tri& from, RunState& runState)
{
    const int steps = 1 + static_cast<int>(2 * (m_tri.x - from.x));
    for (int step = 1; step <= steps && runState.outcome == Outcome::Alive; ++step) {
        const Tri tri = step == steps ? m_tri : blended(from, m_tri, static_cast<double>(step) / steps);
        collect(tri, runState);
        if (runState.tick >= m_safeUntil && isInBlock(tri)) {
            m_safeUntil = runState.tick + m_rules->tri.safety;
            runState.miss();
            runState.hurt(1, {Event::Kind::Damage, -1, tri.x, tri.y});
        }
    }
}

void FieldGame::step(RunState& runState)
{
    const Tri from = m_tri;
    if (runState.outcome != Outcome::Lost) {
        // Past the finish it flies on by itself.
        if (runState.outcome == Outcome::Won) {
            m_aim = m_cave.plan().heightAt(m_tri.x + 1);
            m_wantedStretch = m_climb = 0;
        }
        m_tri.x = nextX();
        steer();
    }
    if (runState.outcome == Outcome::Alive) {
        fly(from, runState);
        runState.addToHash(static_cast<std::int64_t>(m_tri.x * Input::fineness));
        runState.addToHash(static_cast<std::int64_t>(m_tri.y * Input::fineness));
        // A column is a point at ten columns a second, and more in step with the speed.
        const double flown = m_tri.x - from.x;
        m_unscored += flown * flown * ticksPerSecond / 10;
        if (const auto points = static_cast<std::int64_t>(m_unscored); points > 0) {
            runState.addScore(points);
            m_unscored -= static_cast<double>(points);
        }
        if (columnOf(m_tri.x) >= m_finish)
            runState.finish(Outcome::Won);
    }
    if (columnOf(m_tri.x) != columnOf(from.x))
        moveWindow();
    if (runState.outcome == Outcome::Alive && stage().index != runState.stage)
        runState.enterStage(stage().index);
    m_newest = (m_newest + 1) % m_trail.size();
    m_trail.at(m_newest) = m_tri;
}

} // namespace throughline
