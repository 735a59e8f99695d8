// The typing game's state, and what a key or a tick does to it.
#pragma once

#include "game/input.h"
#include "game/tunnel/schedule.h"
#include "game/tunnel/word_matcher.h"

#include <memory>

namespace throughline {

/// From 0, where it waits or sets out, to 1 as it arrives.
double closenessOf(const Spawn& spawn, const Flight& flight, double seconds);

struct LiveEnemy {
    const Spawn* spawn = nullptr;
    int number = 0; ///< in the schedule
    int word = 0;
    WordProgress progress;
    Flight flight;
    Tick born = 0;
    int parent = -1; ///< the number of the one that brought it
    int shield = -1; ///< the number of the one that keeps it from being typed

    int typed() const { return progress.typed(); }
    const Word& current() const { return *spawn->words[word]; }
    const Traits& traits() const { return spawn->enemy->traits; }
    int phase() const { return spawn->enemy->phaseOf(word); }
    Tick arrives() const { return spawn->arrives + flight.delay; }
    /// When its word comes out.
    Tick opens() const { return spawn->releases[word] + flight.delay; }
    bool isOpenAt(Tick tick) const { return opens() <= tick; }
    bool canBeTypedAt(Tick tick) const { return shield < 0 && isOpenAt(tick); }
    double closenessAt(double seconds) const { return closenessOf(*spawn, flight, seconds); }
    int keysLeft() const;
    double typedShare() const { return 1 - static_cast<double>(keysLeft()) / spawn->keyCount(); }
};

class TunnelGame {
public:
    /// A game that starts partway leaves out whatever would already be close.
    TunnelGame(const TunnelRules& rules, std::int64_t seed, RunState& runState, const ProgressCallback& goesOn);

    void apply(const Input& input, RunState& runState);
    void step(RunState& runState);

    const TunnelRules& rules() const { return *m_rules; }
    const Schedule& schedule() const { return *m_schedule; }
    const std::vector<LiveEnemy>& enemies() const { return m_enemies; } ///< in order of appearance
    const LiveEnemy* target() const { return numbered(m_target); }
    /// Null unless it is on screen.
    const LiveEnemy* numbered(int number) const;
    /// Until then, enemies come at half speed.
    Tick slowedUntil() const { return m_slowedUntil; }

    /// Of the enemies that can be typed now, the first to arrive; with a key, of those whose word it can begin.
    const LiveEnemy* nearest(Tick tick, char32_t key = 0) const;

    /// What is left of the bosses on screen, or nothing without one.
    std::optional<double> bossLeft() const;

private:
    void type(char32_t key, RunState& runState);
    void finishWord(LiveEnemy& enemy, RunState& runState);
    void kill(const LiveEnemy& enemy, RunState& runState);
    void clearScreen(RunState& runState);
    void admit(const LiveEnemy& enemy, RunState& runState);
    void releaseBroods(const LiveEnemy& parent, RunState& runState);
    void takeArrivals(RunState& runState);
    void spawnDue(RunState& runState);
    void updateShields(Tick tick);

    const TunnelRules* m_rules;
    std::shared_ptr<const Schedule> m_schedule;
    std::vector<LiveEnemy> m_enemies;
    int m_nextSpawn = 0;
    int m_target = -1; ///< a number in the schedule
    bool m_hasSpareN = false;
    int m_fullHealth;
    Tick m_slowedUntil = 0;
    Tick m_noArrivalBefore = 0;
};

} // namespace throughline
