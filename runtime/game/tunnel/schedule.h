// Every enemy of a run with its words, worked out beforehand as if nothing were ever killed.
#pragma once

#include "game/tunnel/tunnel_rules.h"

namespace throughline {

/// Points into the rules that it was made from.
struct Spawn {
    const EnemyRules* enemy = nullptr;
    int stage = 0;
    int wave = 0;
    int place = -1;  ///< in its wave's beats; -1 if drawn by weight
    double beat = 0; ///< of its stage
    Tick appears = 0;
    Tick charges = 0; ///< when it starts to close in: later than `appears` if it holds
    Tick arrives = 0;
    double random = 0; ///< 0 to 1, for how it looks
    std::vector<const Word*> words;
    std::vector<Tick> releases; ///< for each word, when it can first be typed

    int keyCount() const;
};

struct Schedule {
    std::vector<Spawn> spawns;   ///< in order of appearance
    std::vector<double> demands; ///< for each stage, the slowest typing that takes no damage, in words a minute

    /// 0 to 1.
    double rating(int stage) const;
};

Schedule scheduleOf(const TunnelRules& rules, std::int64_t seed);

} // namespace throughline
