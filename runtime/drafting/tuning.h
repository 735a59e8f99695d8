// Makes a level as hard as was asked: so hard that a given share of simulated players wins it.
#pragma once

#include "authoring/edit.h"
#include "drafting/tune/win_search.h"

#include <set>

namespace throughline {

struct TuningChoices {
    WinGoal goal;
    /// If any, only they and those that repeat them are changed. The share is still that of the whole level.
    std::set<int> stages;
    int seeds = 500;
};

struct Tuning {
    static constexpr double tolerance = 0.05 + 1e-9;

    QJsonObject document;
    double goal = 0;
    double wins = 0;
    double winsBefore = 0;
    QStringList changes; ///< a line each
    std::vector<double> ratingsBefore;
    std::vector<double> ratings;

    bool isReached() const { return std::abs(wins - goal) <= tolerance; }
};

/// The nearest to the goal that it finds. It fails if the level has errors, or if it is cancelled.
Result<Tuning> tuned(const QJsonObject& document, const QString& folder, const TuningChoices& choices,
                     const ProgressCallback& progress = {});

/// "62%".
QString percentText(double share);

namespace edits {
/// Takes over what long work has made of `before`. It fails if a top-level key that the work has changed has been
/// edited meanwhile; other edits are kept.
Edit adopt(const QJsonObject& before, const QJsonObject& after);
} // namespace edits

} // namespace throughline
