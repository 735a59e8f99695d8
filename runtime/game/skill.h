// How well a bot plays.
#pragma once

#include <QStringList>

#include <optional>

namespace throughline {

/// The crowd is another player for each seed. A fitted bot has no name: it plays as some person has.
enum class Skill { Perfect, Expert, Average, Novice, Idle, Crowd, Fitted };

/// In the order of Skill.
inline QStringList skillNames()
{
    return {"perfect", "expert", "average", "novice", "idle", "crowd"};
}

inline std::optional<Skill> skillNamed(const QString& name)
{
    const qsizetype index = skillNames().indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Skill>(index));
}

inline QString nameOf(Skill skill)
{
    return skillNames().value(static_cast<int>(skill), "fitted");
}

struct TypingAbility {
    double readingSeconds = 0; ///< before a word's first key
    double gapSeconds = 0;     ///< from one key to the next
    double slipChance = 0;
    double recoverySeconds = 0; ///< after a wrong key

    /// Over five-letter words, with reading and slips counted in.
    double wordsPerMinute() const;
    /// The deviation of its sense of the beat.
    double timingSeconds() const;
    /// The chance that it sees what a trait could do for it.
    double awareness() const;

    /// The other numbers are in step with those of the named bots.
    static TypingAbility ofSpeed(double wordsPerMinute);
};

struct Ability {
    static constexpr double worstFlying = -1;
    static constexpr double bestFlying = 1.25;

    TypingAbility typing;
    double flying = 0; ///< 0 for the novice, 0.5 for the average player and 1 for the expert
};

/// Whom the crowd sends for a seed, from 0 for its weakest to 1. Any run of seeds covers that evenly.
double crowdRank(std::int64_t seed);
Ability crowdAbility(double rank);

struct Bot {
    Bot(Skill skill = Skill::Average) : skill(skill) {}
    explicit Bot(const Ability& fitted, int hand = 0) : skill(Skill::Fitted), fitted(fitted), hand(hand) {}

    Skill skill;
    Ability fitted;
    int hand = 0; ///< another number makes other mistakes in the same world

    Ability abilityOn(std::int64_t seed) const;
};

} // namespace throughline
