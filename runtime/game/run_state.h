// How a run stands, in the terms that both games share.
#pragma once

#include "core/random.h"
#include "game/rhythm.h"
#include "level/measures.h"

#include <array>
#include <span>
#include <vector>

namespace throughline {

constexpr double secondsOf(Tick ticks)
{
    return static_cast<double>(ticks) / ticksPerSecond;
}

/// The nearest tick.
constexpr Tick tickOf(double seconds)
{
    return static_cast<Tick>(seconds * ticksPerSecond + (seconds < 0 ? -0.5 : 0.5));
}

enum class Outcome { Alive, Won, Lost };

/// How an enemy's flight differs from its spawn's schedule.
struct Flight {
    Tick delay = 0;       ///< by which all of its times are later
    double headStart = 0; ///< the share of the way at which the one that brought it had got to
};

struct Event {
    enum class Kind {
        Hit,
        Miss,
        Kill,
        Damage,
        Stage,
        Win,
        Loss,
        ShieldLost,
        Gate,
        Warning,
        Judgement,
        Heal,
        Split,
        Slow,
        Clear,
        Phase,
        Count
    };

    Kind kind = Kind::Hit;
    /// In a tunnel, the spawn's number; for a stage, its index; for a placed pickup, its `Pickup::Gives`.
    int subject = -1;
    double x = 0; ///< in a field, where it happened, in cells
    double y = 0;
    Tick tick = 0;
    Judged judged; ///< of a judgement
    Flight flight; ///< in a tunnel, the enemy's
    int word = 0;  ///< and the word that it had got to
};

struct Tally {
    int hits = 0;
    int misses = 0;
    int damage = 0;
    std::int64_t score = 0;
    Tick firstDamage = -1; ///< -1 if there has been none
    Tick typingTicks = 0;  ///< with something there to type

    double accuracy() const { return hits + misses > 0 ? static_cast<double>(hits) / (hits + misses) : 1; }
    /// Five right keys are a word. The first second counts in full, so that one quick key is no record.
    double wordsPerMinute() const { return hits * 12 / secondsOf(std::max<Tick>(typingTicks, ticksPerSecond)); }
};

struct RunState {
    static constexpr Tick never = -1000000;
    static constexpr Tick eventsKeptFor = 2 * ticksPerSecond;

    Tick tick = 0;
    Outcome outcome = Outcome::Alive;
    Tick endTick = never;
    bool cannotLose = false;
    int health = 0;
    int combo = 0;
    int bestCombo = 0;
    int stage = 0;
    Tick stageTick = 0; ///< when it was entered
    Tally total;
    std::vector<Tally> byStage; ///< endless stages share the last
    int lostTo = -1;            ///< the stage that did the last of the damage in a lost run
    Timing timing;
    Judged lastJudged;

    /// Covers the seed, the position at every tick, each spawn's words, each key, all damage and all score.
    std::uint64_t hash = 0;

    std::array<Tick, static_cast<size_t>(Event::Kind::Count)> lastTicks = [] {
        decltype(lastTicks) ticks{};
        ticks.fill(never);
        return ticks;
    }();
    std::vector<Event> recent;
    std::int64_t eventCount = 0;

    Tick lastTick(Event::Kind kind) const { return lastTicks.at(static_cast<size_t>(kind)); }
    /// Those that have come since `eventCount` was `count`, as far as they are still kept.
    std::span<const Event> eventsSince(std::int64_t count) const;
    /// From 1 to 8.
    int multiplier() const { return 1 + std::min(combo / 10, 7); }
    /// Won, with no miss and no damage.
    bool isFullCombo() const { return outcome == Outcome::Won && total.misses + total.damage + timing.dropped == 0; }
    /// S, A, B, C or D, from timing, accuracy and damage; F for a lost run.
    char grade(bool countsAccuracy) const;

    void addToHash(std::int64_t value) { hash = mixBits(hash, value); }
    void announce(Event event);
    void hit(const Event& event, std::int64_t points);
    void miss();
    void addScore(std::int64_t points);
    void countTypingTick();
    /// Counts it, announces it, and scores its share of the points.
    void judge(Event event, const Judged& judged, std::int64_t points);
    /// It counts to the stage that sent it.
    void hurt(int damage, const Event& event, int sender);
    void enterStage(int index);
    void finish(Outcome how);
    void nextTick();

private:
    Tally& tallyOf(int index) { return byStage[std::min<size_t>(index, byStage.size() - 1)]; }
    Tally& stageTally() { return tallyOf(stage); }
};

} // namespace throughline
