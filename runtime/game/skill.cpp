#include "game/skill.h"

#include "core/easing.h"
#include "core/random.h"

#include <cmath>

namespace throughline {
namespace {

/// 52 is the mean in Dhakal et al., "Observations on Typing from 136 Million Keystrokes" (2018).
constexpr double noviceSpeed = 25;
constexpr double averageSpeed = 52;
constexpr double expertSpeed = 90;

/// Between the named bots' values, and no further.
double bySpeed(double speed, double novice, double average, double expert)
{
    return speed < averageSpeed ? mix(novice, average, clamp01((speed - noviceSpeed) / (averageSpeed - noviceSpeed)))
                                : mix(average, expert, clamp01((speed - averageSpeed) / (expertSpeed - averageSpeed)));
}

/// A word is a reading and four gaps, and each slip costs two more gaps.
TypingAbility typingOf(double wordsPerMinute, double slipChance, double readingSeconds)
{
    const double gap = (60 / wordsPerMinute - readingSeconds) / (4 + 5 * 2 * slipChance / (1 - slipChance));
    return {readingSeconds, gap, slipChance, 2 * gap};
}

/// Tukey's lambda distribution, which is close to the normal one. Square roots give the same bits everywhere.
double deviationsAt(double rank)
{
    const auto eighthRoot = [](double value) { return std::sqrt(std::sqrt(std::sqrt(value))); };
    return 5.387 * (eighthRoot(rank) - eighthRoot(1 - rank));
}

} // namespace

double TypingAbility::wordsPerMinute() const
{
    return 60 / (readingSeconds + 4 * gapSeconds + 5 * recoverySeconds * slipChance / (1 - slipChance));
}

double TypingAbility::timingSeconds() const
{
    return bySpeed(wordsPerMinute(), 0.09, 0.055, 0.03);
}

double TypingAbility::awareness() const
{
    return bySpeed(wordsPerMinute(), 0.3, 0.65, 0.95);
}

TypingAbility TypingAbility::ofSpeed(double wordsPerMinute)
{
    const double readingShare = bySpeed(wordsPerMinute, 0.65 * noviceSpeed, 0.38 * averageSpeed, 0.25 * expertSpeed);
    return typingOf(wordsPerMinute, bySpeed(wordsPerMinute, 0.08, 0.05, 0.025), readingShare / wordsPerMinute);
}

double crowdRank(std::int64_t seed)
{
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15ULL;
    constexpr std::uint64_t half = 1ULL << 63U;
    return unitOf(static_cast<std::uint64_t>(seed) * goldenRatio + half);
}

/// As in Dhakal et al., speeds have a deviation of 20 and a skewness of 0.5.
Ability crowdAbility(double rank)
{
    constexpr double deviation = 20;
    constexpr double skewness = 0.5;
    const double normal = deviationsAt(rank);
    const double speed = averageSpeed + deviation * (normal + skewness / 6 * (normal * normal - 1));
    return {TypingAbility::ofSpeed(std::clamp(speed, 10.0, 140.0)), rank};
}

Ability Bot::abilityOn(std::int64_t seed) const
{
    switch (skill) {
    case Skill::Perfect:
    case Skill::Expert: return {typingOf(expertSpeed, 0.025, 0.25), 1};
    case Skill::Average: return {typingOf(averageSpeed, 0.05, 0.38), 0.5};
    case Skill::Crowd: return crowdAbility(crowdRank(seed));
    case Skill::Fitted: return fitted;
    case Skill::Novice:
    case Skill::Idle: break;
    }
    return {typingOf(noviceSpeed, 0.08, 0.65), 0};
}

} // namespace throughline
