#include "game/tunnel/typist.h"

namespace throughline {
namespace {

bool isAtLastKey(const LiveEnemy& enemy)
{
    return enemy.typed() + 1 == std::ssize(enemy.current().keys);
}

Input keyInput(char32_t key)
{
    return {Input::Kind::Character, static_cast<std::int32_t>(key)};
}

} // namespace

std::optional<Input> Typist::next(const TunnelGame& game, Tick tick)
{
    if (m_skill == Skill::Idle || game.enemies().empty() || (tick < m_readyAt && m_skill != Skill::Perfect))
        return {};
    const LiveEnemy* enemy = game.target();
    if (enemy == nullptr)
        enemy = choose(game, tick);
    if (enemy == nullptr)
        return {};
    return m_skill == Skill::Perfect ? perfectly(game, *enemy, tick) : humanly(game, *enemy, tick);
}

/// The first to arrive, or its shield. If it thinks of that, it saves one that clears until it falls behind or must
/// take it, and then also turns to one that slows.
const LiveEnemy* Typist::choose(const TunnelGame& game, Tick tick) const
{
    if (!game.rules().hasTraits)
        return game.nearest(tick);
    const LiveEnemy* first = nullptr;
    const LiveEnemy* rescue = nullptr;
    for (const LiveEnemy& enemy : game.enemies()) {
        const bool isAware =
            m_skill != Skill::Perfect && unitOf(mixBits(enemy.born, enemy.number)) < m_ability.awareness();
        const bool isSaved =
            isAware && enemy.traits().clears && enemy.arrives() - tick > 2 * ticksToType(enemy) + ticksPerSecond;
        if (!isSaved && enemy.isOpenAt(tick) && (first == nullptr || enemy.arrives() < first->arrives()))
            first = &enemy;
        if (isAware && enemy.canBeTypedAt(tick) &&
            (enemy.traits().clears || (enemy.traits().slows > 0 && rescue == nullptr)))
            rescue = &enemy;
    }
    if (rescue != nullptr && ticksToSpare(game, tick) < 0)
        return rescue;
    return first != nullptr && first->shield >= 0 ? game.numbered(first->shield) : first;
}

/// All that is left of it, at its usual pace.
Tick Typist::ticksToType(const LiveEnemy& enemy) const
{
    const double secondsForAKey = m_ability.gapSeconds + m_ability.slipChance * m_ability.recoverySeconds;
    const bool hasRead = enemy.spawn == m_reading && enemy.typed() > 0;
    const auto wordsToRead = static_cast<int>(enemy.spawn->words.size()) - enemy.word - (hasRead ? 1 : 0);
    return tickOf(wordsToRead * m_ability.readingSeconds + enemy.keysLeft() * secondsForAKey);
}

/// How long it could wait, and still finish all that is on screen.
Tick Typist::ticksToSpare(const TunnelGame& game, Tick tick) const
{
    std::vector<std::pair<Tick, Tick>> work;
    for (const LiveEnemy& enemy : game.enemies())
        work.emplace_back(enemy.arrives(), ticksToType(enemy));
    std::ranges::sort(work);
    Tick spare = std::numeric_limits<Tick>::max();
    Tick done = tick;
    for (const auto& [due, takes] : work) {
        done += takes;
        spare = std::min(spare, due - done);
    }
    return spare;
}

/// The next beat as it feels it, if it can afford to wait; otherwise now.
Tick Typist::momentForLastKey(const TunnelGame& game, Tick tick)
{
    constexpr Tick margin = tickOf(1.25);
    const BeatGrid& grid = game.rules().grid;
    const Tick error = tickOf(m_ability.timingSeconds() * m_random.bell());
    const Tick moment = nextBeatTick(tick - error - game.rules().timingWindow / 3, grid) + error;
    return moment - tick + margin < ticksToSpare(game, tick) ? std::max(tick, moment) : tick;
}

std::optional<Input> Typist::perfectly(const TunnelGame& game, const LiveEnemy& enemy, Tick tick)
{
    constexpr Tick easyGap = 7;
    constexpr Tick lookFirst = 20;
    Tick keys = 0;
    Tick firstArrival = enemy.arrives();
    for (const LiveEnemy& other : game.enemies()) {
        keys += other.keysLeft();
        firstArrival = std::min(firstArrival, other.arrives());
    }
    const bool hurried = keys * easyGap >= firstArrival - tick;
    const bool lastMoment = firstArrival - tick <= 1;
    if (!lastMoment && (tick < m_readyAt || (!hurried && tick < enemy.opens() + lookFirst)))
        return {};
    if (game.rules().timingWindow > 0 && isAtLastKey(enemy)) {
        if (const Tick beat = nextBeatTick(tick, game.rules().grid); beat > tick && beat + keys < firstArrival)
            return {};
    }
    m_readyAt = tick + (hurried ? (firstArrival - tick) / (keys + 1) : easyGap);
    return keyInput(enemy.current().keys[enemy.typed()]);
}

/// Gaps between keys lean to the right: most are a little short of the mean, and a few are long.
Tick Typist::unevenly(double seconds)
{
    const double first = m_random.unit();
    const double second = m_random.unit();
    return std::max<Tick>(1, tickOf(seconds * (0.5 + 2 * first * second)));
}

std::optional<Input> Typist::humanly(const TunnelGame& game, const LiveEnemy& enemy, Tick tick)
{
    if (enemy.spawn != m_reading || enemy.word != m_readingWord) {
        m_reading = enemy.spawn;
        m_readingWord = enemy.word;
        m_hasWaited = false;
        m_readyAt = tick + unevenly(m_ability.readingSeconds);
        return {};
    }
    if (game.rules().timingWindow > 0 && isAtLastKey(enemy) && !m_hasWaited) {
        m_hasWaited = true;
        m_readyAt = momentForLastKey(game, tick);
        if (m_readyAt > tick)
            return {};
    }
    const std::u32string& keys = enemy.current().keys;
    const char32_t wanted = keys[enemy.typed()];
    if (m_random.chance(m_ability.slipChance)) {
        m_hasWaited = false;
        m_readyAt = tick + unevenly(m_ability.recoverySeconds);
        const char32_t slip = U'a' + m_random.below(25);
        return keyInput(slip == wanted ? U'z' : slip);
    }
    m_readyAt = enemy.typed() + 1 < std::ssize(keys) ? tick + unevenly(m_ability.gapSeconds) : tick;
    return keyInput(wanted);
}

} // namespace throughline
