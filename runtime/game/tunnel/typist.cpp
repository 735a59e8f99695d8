#include "game/tunnel/typist.h"

namespace throughline {
namespace {

struct TypingSkill {
    double wordsPerMinute; ///< over five-letter words, with reading and slips counted in
    double slipChance;
    double readingSeconds;

    /// A word is a reading and four gaps, and each slip costs two more gaps.
    double gapSeconds() const
    {
        return (60 / wordsPerMinute - readingSeconds) / (4 + 5 * 2 * slipChance / (1 - slipChance));
    }
};

/// 52 is the mean in Dhakal et al., "Observations on Typing from 136 Million Keystrokes" (2018).
TypingSkill typingOf(Skill skill)
{
    switch (skill) {
    case Skill::Expert: return {90, 0.025, 0.25};
    case Skill::Average: return {52, 0.05, 0.38};
    default: return {25, 0.08, 0.65};
    }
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
        enemy = game.nearest(tick);
    if (enemy == nullptr)
        return {};
    return m_skill == Skill::Perfect ? perfectly(game, *enemy, tick) : humanly(*enemy, tick);
}

std::optional<Input> Typist::perfectly(const TunnelGame& game, const LiveEnemy& enemy, Tick tick)
{
    constexpr Tick easyGap = 7;
    constexpr Tick lookFirst = 20;
    Tick keys = 0;
    Tick firstArrival = enemy.spawn->arrives;
    for (const LiveEnemy& other : game.enemies()) {
        keys += other.keysLeft();
        firstArrival = std::min(firstArrival, other.spawn->arrives);
    }
    const bool hurried = keys * easyGap >= firstArrival - tick;
    const bool lastMoment = firstArrival - tick <= 1;
    if (!lastMoment && (tick < m_readyAt || (!hurried && tick < enemy.spawn->releases[enemy.word] + lookFirst)))
        return {};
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

std::optional<Input> Typist::humanly(const LiveEnemy& enemy, Tick tick)
{
    const TypingSkill skill = typingOf(m_skill);
    if (enemy.spawn != m_reading || enemy.word != m_readingWord) {
        m_reading = enemy.spawn;
        m_readingWord = enemy.word;
        m_readyAt = tick + unevenly(skill.readingSeconds);
        return {};
    }
    const std::u32string& keys = enemy.current().keys;
    const char32_t wanted = keys[enemy.typed()];
    if (m_random.chance(skill.slipChance)) {
        m_readyAt = tick + unevenly(2 * skill.gapSeconds());
        const char32_t slip = U'a' + m_random.below(25);
        return keyInput(slip == wanted ? U'z' : slip);
    }
    m_readyAt = enemy.typed() + 1 < std::ssize(keys) ? tick + unevenly(skill.gapSeconds()) : tick;
    return keyInput(wanted);
}

} // namespace throughline
