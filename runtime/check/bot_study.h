// Many runs of each bot, and what they say about a level. Bots are a model of players, and no more.
#pragma once

#include "core/progress.h"
#include "game/play.h"
#include "level/diagnostic.h"

class QThreadPool;

namespace throughline {

struct BotRun {
    std::int64_t seed = 0;
    Outcome outcome = Outcome::Alive;
    Tick lastTick = 0;
    double reached = 0; ///< seconds in a tunnel, columns in a field
    std::int64_t score = 0;
    int damage = 0;
    std::vector<Tally> stages; ///< those that it reached; endless ones share the last
    int lostTo = -1;           ///< the stage that did the last damage

    static BotRun of(const Game& game);
    /// In an endless level, whoever lasts the ten minutes has won.
    bool won() const { return outcome != Outcome::Lost; }
};

struct Share {
    double value = 0;
    double low = 0; ///< Wilson's 95% interval
    double high = 0;

    static Share of(int some, int all);
};

/// One skill's runs, from the hardest seed to the easiest.
struct SkillStudy {
    Bot bot;
    std::vector<BotRun> runs;

    Share wins() const;
    /// The mean over the runs that reached it; nothing if none did.
    std::optional<double> damageIn(int stage) const;
    /// The run that took the most damage there, or null.
    const BotRun* worstIn(int stage) const;
};

using BotStudy = std::vector<SkillStudy>;

inline constexpr int seedsStudied = 200;

/// Seeds from 1, for each skill from perfect to novice, on all of the pool's threads. Empty if cancelled.
BotStudy studyBots(const std::shared_ptr<const Rules>& rules, int seeds, QThreadPool& pool,
                   const ProgressCallback& progress = {});

/// The same for one bot. It has no runs if cancelled.
SkillStudy studyBot(const std::shared_ptr<const Rules>& rules, const Bot& bot, int seeds, QThreadPool& pool,
                    const ProgressCallback& progress = {});

struct CrowdStudy : SkillStudy {
    std::shared_ptr<const Level> level; ///< at one difficulty

    /// The share that wins among those of about that `crowdRank`.
    double winsAround(double rank) const;
};

/// One for each of the level's difficulties. Empty if cancelled.
std::vector<CrowdStudy> studyCrowds(const std::shared_ptr<const Level>& level, int seeds, QThreadPool& pool,
                                    const ProgressCallback& progress = {});

/// Warns of a difficulty that is clearly easier than one listed before it.
Diagnostics crowdFindings(const std::vector<CrowdStudy>& crowds);
Diagnostics botFindings(const BotStudy& study, const Level& level);
/// A row for each run.
QByteArray csvOf(const BotStudy& study, const Level& level);

} // namespace throughline
