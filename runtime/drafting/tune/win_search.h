// Lets bots play versions of a level, to find the one that a given share of them wins.
#pragma once

#include "core/progress.h"
#include "game/rules.h"
#include "game/skill.h"

#include <QThreadPool>

#include <mutex>

namespace throughline {

struct WinGoal {
    double wins = 0.6;
    Bot bot = Skill::Crowd;
    QString difficulty = normalName;
};

/// Makes a level harder by an amount up to 1, or easier by one down to -1.
using Lever = std::function<QJsonObject(const QJsonObject& document, double amount)>;

/// A version of the level, and how the bots have fared on it so far.
struct Trial {
    QJsonObject document;
    std::shared_ptr<const Rules> rules; ///< at the goal's difficulty
    int problems = 0;                   ///< errors, and the warnings that tuning can cause
    std::vector<char> won;              ///< for each seed played

    double wins() const;
};

class WinSearch {
public:
    /// A version that is near the goal is played `seeds` times, and one that is clearly off far fewer.
    WinSearch(WinGoal goal, QString folder, int seeds, ProgressCallback progress);

    Trial trialOf(const QJsonObject& document) const;
    void playAllSeeds(Trial& trial);
    /// Moves the lever toward the goal. It gives the nearest that it has found, or else the furthest that the lever
    /// goes without adding a problem.
    Trial pull(Trial from, const Lever& lever);

    /// From then on, the results mean nothing.
    bool isCancelled() const { return m_isCancelled; }

private:
    struct Probe {
        double amount = 0;
        Trial trial;
    };

    double offOf(const Trial& trial) const { return trial.wins() - m_goal.wins; }
    bool isNear(const Trial& trial) const;
    void playUntilClear(Trial& trial);
    void playUpTo(Trial& trial, int seeds);
    /// False once it is cancelled.
    bool report(int runsFinished);

    WinGoal m_goal;
    QString m_folder;
    int m_seeds;
    ProgressCallback m_progress;
    std::mutex m_reporting;
    int m_runs = 0;
    std::atomic<bool> m_isCancelled = false;
    QThreadPool m_pool;
};

} // namespace throughline
