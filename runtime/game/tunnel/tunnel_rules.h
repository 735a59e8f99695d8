// The part of a tunnel level that decides how the typing game goes.
#pragma once

#include "game/run_state.h"
#include "game/tunnel/word_pool.h"

namespace throughline {

struct Traits {
    int splits = 0;
    int shields = 0;
    double hides = 0;
    int heals = 0;
    Tick slows = 0;
    bool clears = false;

    bool helps() const { return heals > 0 || slows > 0 || clears; }
    bool operator==(const Traits&) const = default;
};

struct PhaseRules {
    int pool = 0;
    int end = 1; ///< the enemy's first word that is not in it

    bool operator==(const PhaseRules&) const = default;
};

/// Enemies that another brings: its escorts, or its fragments.
struct Brood {
    int kind = 0; ///< among the rules' offspring
    int count = 0;
    int atWord = 0; ///< they come when the other has got to this word, which is past its last when it is killed

    bool operator==(const Brood&) const = default;
};

struct EnemyRules {
    std::vector<PhaseRules> phases; ///< at least one
    double approach = 0;
    double approachBeats = 0; ///< used if above 0
    int damage = 1;
    int score = 0;
    bool boss = false;
    bool hold = false;
    double releaseEvery = 0;
    Traits traits;
    std::vector<Brood> broods;

    int wordCount() const { return phases.back().end; }
    int phaseOf(int word) const
    {
        return static_cast<int>(std::ranges::upper_bound(phases.begin(), phases.end() - 1, word, {}, &PhaseRules::end) -
                                phases.begin());
    }
    int poolOf(int word) const { return phases[phaseOf(word)].pool; }

    bool operator==(const EnemyRules&) const = default;
};

struct OffspringRules {
    EnemyRules enemy;
    QString type;
    bool isSmallCopy = false; ///< of that type

    bool operator==(const OffspringRules&) const = default;
};

struct WaveRules {
    EnemyRules enemy;
    std::vector<double> beats; ///< at which they appear: the series, then the single ones
    std::vector<double> arrivals;
    double start = 0;
    double weight = 0;
    Word word;         ///< empty unless fixed
    bool comes = true; ///< at this difficulty
    bool isInNormal = true;

    bool operator==(const WaveRules&) const = default;
};

struct TunnelStage {
    std::uint64_t key = 0;
    StageSpan span;
    double entrySpeed = 0;
    double speed = 0;
    double easeSeconds = 0;
    double startDistance = 0;
    double spawnEvery = 0;
    double density = 1; ///< its own, times the difficulty's
    std::vector<WaveRules> waves;

    double distanceAt(double seconds) const;
    double speedAt(double seconds) const;

    bool operator==(const TunnelStage&) const = default;
};

struct TunnelRules {
    BeatGrid grid;
    bool caseSensitive = false;
    Tick timingWindow = 0; ///< 0 without rhythm
    bool hasTraits = false;
    Tick longestSlow = 0;
    std::vector<WordPool> pools;
    std::vector<OffspringRules> offspring;
    std::vector<TunnelStage> stages;

    /// The last stage goes on for ever in all of these.
    int stageAtTime(double seconds) const;
    int stageAtDistance(double distance) const;
    double distanceAt(double seconds) const { return stages[stageAtTime(seconds)].distanceAt(seconds); }

    double seconds() const { return stages.back().span.end; }
    /// Whether it sends so many enemies that its schedule is best made off the UI thread.
    bool isSlowToSchedule() const;

    bool operator==(const TunnelRules&) const = default;
};

TunnelRules tunnelRulesOf(const Level& level);

} // namespace throughline
