// The typing game's state, and what a key or a tick does to it.
#pragma once

#include "game/input.h"
#include "game/tunnel/schedule.h"
#include "game/tunnel/word_matcher.h"

#include <memory>

namespace throughline {

struct LiveEnemy {
    const Spawn* spawn = nullptr;
    int number = 0; ///< in the schedule
    int word = 0;
    WordProgress progress;

    int typed() const { return progress.typed(); }
    const Word& current() const { return *spawn->words[word]; }
    bool isOpenAt(Tick tick) const { return spawn->releases[word] <= tick; }
    int keysLeft() const;
    double typedShare() const { return 1 - static_cast<double>(keysLeft()) / spawn->keyCount(); }
};

class TunnelGame {
public:
    /// A game that starts partway leaves out whatever would already be close.
    TunnelGame(const TunnelRules& rules, std::int64_t seed, RunState& runState);

    void apply(const Input& input, RunState& runState);
    void step(RunState& runState);

    const TunnelRules& rules() const { return *m_rules; }
    const Schedule& schedule() const { return *m_schedule; }
    const std::vector<LiveEnemy>& enemies() const { return m_enemies; } ///< in order of appearance
    const LiveEnemy* target() const;

    /// Of the enemies that can be typed now, the first to arrive; with a key, of those whose word it can begin.
    const LiveEnemy* nearest(Tick tick, char32_t key = 0) const;

    /// What is left of the bosses on screen, or nothing without one.
    std::optional<double> bossLeft() const;

private:
    void type(char32_t key, RunState& runState);
    void finishWord(LiveEnemy& enemy, RunState& runState);
    void spawnDue(RunState& runState);

    const TunnelRules* m_rules;
    std::shared_ptr<const Schedule> m_schedule;
    std::vector<LiveEnemy> m_enemies;
    int m_nextSpawn = 0;
    int m_target = -1; ///< a number in the schedule
    bool m_hasSpareN = false;
};

} // namespace throughline
