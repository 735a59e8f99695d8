#include "game/blocks/field_game.h"

#include "core/easing.h"

#include <cmath>
#include <limits>

namespace throughline {
namespace {

constexpr double onTheBeat = 1e-6; ///< in columns, for rounding

double movedToward(double from, double to, double most)
{
    return from + std::clamp(to - from, -most, most);
}

Tri blended(const Tri& from, const Tri& to, double share)
{
    return {mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.stretch, to.stretch, share),
            mix(from.lead, to.lead, share)};
}

ColumnIndex columnOf(double x)
{
    return static_cast<ColumnIndex>(std::floor(x));
}

} // namespace

FieldGame::FieldGame(const FieldRules& rules, std::int64_t seed, double startX, RunState& runState)
    : m_rules(&rules),
      m_cave(rules, seed),
      m_finish(rules.endless ? std::numeric_limits<ColumnIndex>::max() : rules.authoredColumns()),
      m_fullHealth(runState.health)
{
    constexpr double fastestDrift = 1.25;
    m_longestTick = static_cast<ColumnIndex>(rules.course->fastest * std::max(rules.tri.pulledSpeed, fastestDrift) /
                                             ticksPerSecond) +
                    1;
    m_tri.x = std::min(startX, static_cast<double>(m_finish - 1));
    if (rules.song() != nullptr) {
        const double beat = m_clock.emplace(rules, runState.tick).beat();
        m_tri.x = std::max(0.0, StageRun(rules, seed).reachBeat(beat).xAtBeat(beat));
    }
    m_cave.keep(columnOf(m_tri.x) - rules.columns - 16, columnOf(m_tri.x) + 1);
    moveWindow();
    m_tri.y = m_aim = m_cave.line().heightAt(m_tri.x);
    m_trail.fill(m_tri);
    const std::vector<PlacedGate>& gates = rules.course->drawing.gates;
    m_nextGate = std::ranges::upper_bound(gates, columnOf(m_tri.x), {}, &PlacedGate::column) - gates.begin();
    m_safeUntil = (m_clock ? runState.tick > 0 : startX > 0) ? runState.tick + rules.tri.safety : 0;
    runState.byStage.resize(rules.stages.size() + (rules.endless ? 1 : 0));
    runState.stage = stage().index;
    runState.stageTick = runState.tick;
}

/// The window is `columns` wide, or as wide as the Tri's body and its next tick's flight need.
void FieldGame::moveWindow()
{
    const auto [behind, ahead] = std::minmax({columnOf(m_tri.x), columnOf(m_tri.songX())});
    const auto body = static_cast<ColumnIndex>(m_rules->tri.size) + 2;
    m_cave.keep(behind - std::max<ColumnIndex>(m_rules->columnsBehind() + 1, body),
                ahead + std::max<ColumnIndex>(m_rules->columns - m_rules->columnsBehind(), body + m_longestTick));
}

double FieldGame::speed() const
{
    return m_clock ? stage().columnsPerBeat * m_clock->tempo()
                   : stage().speedAt(m_tri.x) * m_tri.speedFactor(m_rules->tri);
}

const PlacedGate* FieldGame::nextGate() const
{
    const std::vector<PlacedGate>& gates = m_rules->course->drawing.gates;
    return m_nextGate < gates.size() ? &gates[m_nextGate] : nullptr;
}

/// Column by column, so that a fast stage's speed is never carried on into a slow, steep one.
double FieldGame::nextX() const
{
    if (m_clock)
        return m_clock->nextX(m_tri, m_cave.line().stages());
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

bool FieldGame::isInGate(const Tri& tri, const Column& column, double x) const
{
    // It is a hair thinner, so that rounding can't make a crash of a tick on which the Tri only touches it.
    const double side = 0.999 * m_rules->solid;
    const bool isShut = m_clock && !column.gate->isOpenAt(m_clock->beat());
    for (int row = column.open.bottom; row < column.open.top; ++row) {
        if ((isShut || column.isGateFrame(row)) && tri.touches(m_rules->tri, x, row + 0.5, side))
            return true;
    }
    return false;
}

bool FieldGame::isInBlock(const Tri& tri) const
{
    const TriRules& body = m_rules->tri;
    const int bottom = std::max(0, static_cast<int>(std::floor(tri.y - tri.height(body) / 2)));
    const int top = std::min(m_rules->rows - 1, static_cast<int>(tri.y + tri.height(body) / 2));
    const ColumnIndex last = columnOf(tri.x + tri.length(body) / 2);
    for (ColumnIndex index = columnOf(tri.x - tri.length(body) / 2); index <= last; ++index) {
        const Column& column = m_cave.column(index);
        const double x = static_cast<double>(index) + 0.5;
        for (int row = bottom; row <= top; ++row) {
            if (column.isBlocked(row) && tri.touches(body, x, row + 0.5, m_rules->solid))
                return true;
        }
        if (column.gate != nullptr && isInGate(tri, column, x))
            return true;
    }
    return false;
}

void FieldGame::take(const ColumnPickup& pickup, ColumnIndex column, RunState& runState)
{
    constexpr int pickupPoints = 50;
    if (pickup.placed == Pickup::Gives::Shield)
        m_isShielded = true;
    if (pickup.placed == Pickup::Gives::Health) {
        runState.health = std::min(m_fullHealth, runState.health + 1);
        runState.announce({Event::Kind::Heal, -1, static_cast<double>(column) + 0.5, pickup.height});
    }
    const int subject = pickup.placed ? static_cast<int>(*pickup.placed) : -1;
    runState.hit({Event::Kind::Hit, subject, static_cast<double>(column) + 0.5, pickup.height}, pickupPoints);
    if (pickup.placed == Pickup::Gives::Points)
        judge(runState);
}

/// All that is judged lies on its beat, so the Tri is as early as it leads the song.
void FieldGame::judge(RunState& runState) const
{
    constexpr std::int64_t mostBonus = 100;
    if (m_rules->timingWindow > 0 && m_clock)
        runState.judge({.x = m_tri.x, .y = m_tri.y},
                       judgeOffset(-tickOf(m_clock->lead() / m_clock->tempo()), m_rules->timingWindow),
                       mostBonus * runState.multiplier());
}

void FieldGame::countDropped(ColumnIndex first, ColumnIndex end, RunState& runState) const
{
    for (ColumnIndex index = std::max<ColumnIndex>(0, first); index < end; ++index)
        runState.timing.dropped += static_cast<int>(std::ranges::count(
            m_cave.column(index).pickups, std::optional(Pickup::Gives::Points), &ColumnPickup::placed));
}

void FieldGame::collect(const Tri& tri, RunState& runState)
{
    constexpr double pickupSide = 1.1;
    const double reach = tri.length(m_rules->tri) / 2;
    for (ColumnIndex index = std::max<ColumnIndex>(0, columnOf(tri.x - reach)); index <= columnOf(tri.x + reach);
         ++index) {
        const auto left = static_cast<double>(index);
        // One that is placed waits for the Tri's middle, so that it sounds on its beat.
        const auto isTaken = [&](const ColumnPickup& pickup) {
            return (!pickup.placed || tri.x >= left - onTheBeat) &&
                   tri.touches(m_rules->tri, left + 0.5, pickup.height, pickupSide);
        };
        const std::vector<ColumnPickup>& pickups = m_cave.column(index).pickups;
        if (pickups.empty())
            continue;
        for (const ColumnPickup& pickup : pickups) {
            if (isTaken(pickup))
                take(pickup, index, runState);
        }
        std::erase_if(m_cave.pickupsIn(index), isTaken);
    }
}

void FieldGame::crash(const Tri& tri, RunState& runState)
{
    m_safeUntil = runState.tick + m_rules->tri.safety;
    if (std::exchange(m_isShielded, false)) {
        runState.announce({Event::Kind::ShieldLost, -1, tri.x, tri.y});
        return;
    }
    runState.miss();
    runState.hurt(1, {Event::Kind::Damage, -1, tri.x, tri.y}, runState.stage);
}

void FieldGame::passGates(double beat, RunState& runState)
{
    constexpr std::int64_t gatePoints = 100;
    for (; nextGate() != nullptr && m_tri.x >= static_cast<double>(nextGate()->column) - onTheBeat; ++m_nextGate) {
        const PlacedGate& gate = *nextGate();
        if (gate.isOpenAt(beat) && m_cave.column(gate.column).doorway.holds(static_cast<int>(m_tri.y))) {
            runState.addScore(gatePoints * runState.multiplier());
            runState.announce({Event::Kind::Gate, -1, static_cast<double>(gate.column) + 0.5, m_tri.y});
            judge(runState);
        }
    }
    const bool isInSight =
        nextGate() != nullptr && static_cast<double>(nextGate()->column) < m_tri.songX() + m_rules->rows;
    const double before = std::exchange(m_gateWarning, isInSight ? nextGate()->warningAt(beat) : 0);
    if (before == 0 && m_gateWarning > 0)
        runState.announce({Event::Kind::Warning});
}

/// A column is a point at ten columns a second, and more in step with the speed. The song allows little more speed, so
/// there the stretch counts in its place.
void FieldGame::score(const Tri& from, RunState& runState)
{
    const double flown = m_tri.songX() - from.songX();
    m_unscored += flown * flown * ticksPerSecond / 10 * (m_clock ? m_tri.speedFactor(m_rules->tri) : 1);
    if (const auto points = static_cast<std::int64_t>(m_unscored); points > 0) {
        runState.addScore(points);
        m_unscored -= static_cast<double>(points);
    }
}

/// In steps of half a column at most, so that no speed carries it through a block.
void FieldGame::fly(const Tri& from, RunState& runState)
{
    const int steps = 1 + static_cast<int>(2 * (m_tri.x - from.x));
    for (int step = 1; step <= steps && runState.outcome == Outcome::Alive; ++step) {
        const Tri tri = step == steps ? m_tri : blended(from, m_tri, static_cast<double>(step) / steps);
        collect(tri, runState);
        if (runState.tick >= m_safeUntil && isInBlock(tri))
            crash(tri, runState);
    }
}

void FieldGame::step(RunState& runState)
{
    const Tri from = m_tri;
    if (runState.outcome != Outcome::Lost) {
        // Past the finish it flies on by itself.
        if (runState.outcome == Outcome::Won) {
            m_aim = m_cave.line().heightAt(m_tri.x + 1);
            m_wantedStretch = m_climb = 0;
        }
        if (m_clock)
            m_clock->step(m_tri, m_cave.line().stages());
        else
            m_tri.x = nextX();
        steer();
    }
    if (runState.outcome == Outcome::Alive) {
        fly(from, runState);
        runState.addToHash(static_cast<std::int64_t>(m_tri.x * Input::fineness));
        runState.addToHash(static_cast<std::int64_t>(m_tri.y * Input::fineness));
        if (m_clock)
            passGates(m_clock->beat(), runState);
        if (m_rules->timingWindow > 0)
            countDropped(columnOf(from.x - m_rules->tri.size), columnOf(m_tri.x - m_rules->tri.size), runState);
        score(from, runState);
        if (m_clock ? m_clock->hasFinished() : columnOf(m_tri.x) >= m_finish)
            runState.finish(Outcome::Won);
    }
    if (columnOf(m_tri.x) != columnOf(from.x) || columnOf(m_tri.songX()) != columnOf(from.songX()))
        moveWindow();
    if (runState.outcome == Outcome::Alive && stage().index != runState.stage)
        runState.enterStage(stage().index);
    m_newest = (m_newest + 1) % m_trail.size();
    m_trail.at(m_newest) = m_tri;
}

} // namespace throughline
