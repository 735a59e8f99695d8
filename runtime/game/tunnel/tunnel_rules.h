// The part of a tunnel level that decides how the typing game goes.
#pragma once

#include "game/run_state.h"
#include "game/tunnel/word.h"

namespace throughline {

struct WordPool {
    std::vector<Word> words; ///< by first key, unless ordered
    std::vector<int> groups; ///< where each first key's words start, and then the end
    bool ordered = false;
    bool continues = false; ///< its order goes on from stage to stage

    bool operator==(const WordPool&) const = default;
};

struct EnemyRules {
    int pool = 0;
    int wordCount = 1;
    double approach = 0;
    double approachBeats = 0; ///< used if above 0
    int damage = 1;
    int score = 0;
    bool boss = false;
    bool hold = false;
    double releaseEvery = 0;

    bool operator==(const EnemyRules&) const = default;
};

struct WaveRules {
    EnemyRules enemy;
    std::vector<double> beats; ///< at which they appear: the series, then the single ones
    std::vector<double> arrivals;
    double start = 0;
    double weight = 0;
    Word word; ///< empty unless fixed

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
    std::vector<WaveRules> waves;

    double distanceAt(double seconds) const;
    double speedAt(double seconds) const;

    bool operator==(const TunnelStage&) const = default;
};

struct TunnelRules {
    BeatGrid grid;
    bool caseSensitive = false;
    std::vector<WordPool> pools;
    std::vector<TunnelStage> stages;

    /// The last stage goes on for ever in all of these.
    int stageAtTime(double seconds) const;
    int stageAtDistance(double distance) const;
    double distanceAt(double seconds) const { return stages[stageAtTime(seconds)].distanceAt(seconds); }

    double seconds() const { return stages.back().span.end; }

    bool operator==(const TunnelRules&) const = default;
};

TunnelRules tunnelRulesOf(const Level& level);

} // namespace throughline
