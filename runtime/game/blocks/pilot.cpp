#include "game/blocks/pilot.h"

#include "core/easing.h"

#include <cmath>

namespace throughline {
namespace {

/// Past the novice and the expert, the numbers go on in a straight line.
FlyingSkill flyingOf(double ability)
{
    constexpr FlyingSkill novice{0.36, 8, 0.12, 0.95, 0};
    constexpr FlyingSkill average{0.26, 14, 0.075, 0.62, 0.3};
    constexpr FlyingSkill expert{0.18, 24, 0.035, 0.3, 0.7};
    const FlyingSkill& other = ability < 0.5 ? novice : expert;
    const double share = std::abs(2 * ability - 1);
    const auto valueOf = [&](double FlyingSkill::* member, double least) {
        return std::max(least, average.*member * (1 - share) + other.*member * share);
    };
    return {valueOf(&FlyingSkill::reactionSeconds, 0.1), valueOf(&FlyingSkill::sightColumns, 8),
            valueOf(&FlyingSkill::timingSeconds, 0), valueOf(&FlyingSkill::tremorRows, 0),
            valueOf(&FlyingSkill::boldness, 0)};
}

constexpr Tick ticksBetweenGlances = 10;
constexpr double handEase = 0.2;
constexpr double handLagSeconds = (ticksBetweenGlances / 2.0 + 1 / handEase) / ticksPerSecond;

/// The open rows around the flight line that the columns about x have in common.
RowSpan gapAt(const Cave& cave, double x)
{
    RowSpan gap{0, limits::rows};
    for (auto index = static_cast<ColumnIndex>(x) - 1; index <= static_cast<ColumnIndex>(x) + 1; ++index) {
        const Column& column = cave.column(index);
        const auto line = static_cast<int>(cave.line().heightAt(static_cast<double>(index) + 0.5));
        const RowSpan own = column.gapAt(std::max(column.open.bottom, std::min(line, column.open.top - 1)));
        gap = {std::max(gap.bottom, own.bottom), std::min(gap.top, own.top)};
    }
    return gap;
}

} // namespace

Pilot::Pilot(Skill skill, double ability, Random random) : m_skill(skill), m_flying(flyingOf(ability)), m_random(random)
{
}

void Pilot::glance(const FieldGame& game, Tick tick)
{
    const FlyingSkill& skill = m_flying;
    // Errors linger from one glance to the next, and now and then attention lapses.
    const double lapse = m_random.chance(0.04) ? 3 : 1;
    m_tremor = 0.7 * m_tremor + 0.7 * lapse * m_random.bell();
    m_misjudgement = 0.8 * m_misjudgement + 0.6 * m_random.bell();

    const double lead = skill.reactionSeconds + handLagSeconds + skill.timingSeconds * m_misjudgement;
    const double sight = std::min<double>(skill.sightColumns, game.rules().columns - game.rules().columnsBehind());
    const double x = game.tri().x + std::clamp(lead * game.speed(), 0.0, sight);
    const RowSpan gap = gapAt(game.cave(), x);
    const double middle = (gap.bottom + gap.top) / 2.0;
    // It leans from the middle of the gap toward the line, where the pickups are, as far as it has room.
    const double leeway = std::max(0.0, gap.size() / 2.0 - 3);
    const double height = middle + std::clamp(game.cave().line().heightAt(x) - middle, -leeway, leeway);
    const double room = gapAt(game.cave(), game.tri().x + sight).size();
    // A gate that it can see makes it ease off, so as not to be early. So does a pickup that will be judged.
    const PlacedGate* gate = game.nextGate();
    const std::vector<PlacedPickup>& notes = game.rules().course->pickups;
    const auto note =
        std::ranges::upper_bound(notes, static_cast<ColumnIndex>(game.tri().x), {}, &PlacedPickup::column);
    const auto isInSight = [&](ColumnIndex column) { return static_cast<double>(column) < game.tri().x + sight; };
    const bool easesOff = (gate != nullptr && isInSight(gate->column)) ||
                          (game.rules().timingWindow > 0 && note != notes.end() && isInSight(note->column));
    m_intents.push_back({tick + tickOf(skill.reactionSeconds), height + skill.tremorRows * m_tremor,
                         easesOff ? 0 : skill.boldness * clamp01((std::min<double>(room, gap.size()) - 5) / 4)});
}

void Pilot::moveHand(const FieldGame& game, Tick tick)
{
    if (m_skill == Skill::Perfect) {
        m_hand = {tick, game.cave().line().heightAt(game.nextX()), 0};
        return;
    }
    if (!m_hand)
        m_hand = {tick, game.tri().y, 0};
    if (tick >= m_nextGlance) {
        glance(game, tick);
        m_nextGlance = tick + ticksBetweenGlances;
    }
    if (m_intents.size() > 1 && m_intents[1].due <= tick)
        m_intents.erase(m_intents.begin());
    if (const Intent& intent = m_intents.front(); intent.due <= tick)
        m_hand = {tick, mix(m_hand->height, intent.height, handEase), intent.stretch};
}

std::optional<Input> Pilot::next(const FieldGame& game, Tick tick)
{
    if (m_skill == Skill::Idle)
        return {};
    if (std::exchange(m_movedAt, tick) != tick)
        moveHand(game, tick);
    if (const Input aim = Input::fine(Input::Kind::Aim, m_hand->height); aim != m_sentAim)
        return m_sentAim = aim;
    if (const Input stretch = Input::fine(Input::Kind::Stretch, m_hand->stretch); stretch != m_sentStretch)
        return m_sentStretch = stretch;
    return {};
}

} // namespace throughline
