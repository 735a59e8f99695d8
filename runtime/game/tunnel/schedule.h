// Every enemy of a run with its words, worked out beforehand as if nothing were ever killed.
#pragma once

#include "core/progress.h"
#include "game/tunnel/tunnel_rules.h"

namespace throughline {

/// Points into the rules that it was made from.
struct Spawn {
    const EnemyRules* enemy = nullptr;
    int stage = 0;
    int wave = 0;
    int place = 0;   ///< in its wave's beats and then its arrivals. The stage's draws by weight count down from -1
    double beat = 0; ///< of its stage
    bool isByArrival = false; ///< the beat is that on which it arrives, and not that on which it appears
    Tick appears = 0;
    Tick charges = 0; ///< when it starts to close in: later than `appears` if it holds
    Tick arrives = 0;
    double random = 0; ///< 0 to 1, for how it looks
    std::vector<const Word*> words;
    std::vector<Tick> releases; ///< for each word, when it can first be typed

    bool comes = true;      ///< at this difficulty
    bool isCopy = false;    ///< a density has added it. It has the wave and the place of the one that it copies
    double turnsAside = 0;  ///< round the tunnel, from the place of the one that it copies or comes from
    int shieldedBy = -1;    ///< a number in the schedule
    int firstOffspring = 0; ///< in the schedule's list of them, brood after brood
    /// Set for one that another brings. Its times are then those of coming as soon as the other appears.
    const OffspringRules* kind = nullptr;

    int keyCount() const;
    bool isDrawn() const { return place < 0; }
    Tick tickOfItsBeat() const { return isByArrival ? arrives : appears; }
};

struct Schedule {
    std::vector<Spawn> spawns;    ///< in order of appearance
    std::vector<Spawn> offspring; ///< their numbers follow those of the spawns
    std::vector<Spawn> leftOut;   ///< by a density or this difficulty. They have only their fixed and ordered words
    std::vector<double> demands;  ///< for each stage, the slowest typing that takes no damage, in words a minute

    const Spawn& numbered(int number) const
    {
        return number < std::ssize(spawns) ? spawns[number] : offspring[number - spawns.size()];
    }
    /// All that it brings, in the order of its broods.
    std::span<const Spawn> offspringOf(const Spawn& spawn) const;
    /// 0 to 1.
    double rating(int stage) const;
};

/// It asks `goesOn` with a share of 0, and is of no use if it is cancelled.
Schedule scheduleOf(const TunnelRules& rules, std::int64_t seed, const ProgressCallback& goesOn = {});
/// Those of all difficulties, as the level has them, and without their words, which take most of the time.
std::vector<Spawn> spawnsOfStage(const TunnelRules& rules, int index, std::int64_t seed);

} // namespace throughline
