// How well a field stage's rating ranks the damage that the average bot takes in it.
#pragma once

#include "game/play.h"
#include "level/compiler.h"

#include <QJsonArray>

namespace throughline::testing {

/// Equal values share the mean of their ranks.
inline std::vector<double> ranksOf(const std::vector<double>& values)
{
    std::vector<double> ranks;
    for (const double value : values)
        ranks.push_back(
            static_cast<double>(std::ranges::count_if(values, [&](double other) { return other < value; })) +
            static_cast<double>(std::ranges::count(values, value) - 1) / 2);
    return ranks;
}

/// Spearman's correlation over 200 stages, each flown alone for 2,000 columns.
inline double ratingCorrelation(std::uint64_t seed)
{
    constexpr int stages = 200;
    Random random(seed);
    std::vector<double> ratings;
    std::vector<double> damages;
    for (int index = 0; index < stages; ++index) {
        const QJsonObject stage{{"length", 2000},
                                {"width", 3 + random.below(18)},
                                {"steepness", random.unit()},
                                {"roughness", random.unit()},
                                {"wander", random.unit()},
                                {"islands", std::max(0.0, random.between(-0.5, 1))},
                                {"speed", random.between(7, 20)}};
        const auto rules = std::make_shared<const Rules>(
            rulesOf(*LevelCompiler().compile({{"mode", "blocks"}, {"stages", QJsonArray{stage}}}, {}).level));
        Play play(rules, {.seed = random.below(1000000), .cannotLose = true}, Skill::Average);
        play.runUntil(longestRun(*rules));
        ratings.push_back(rules->field()->stages.front().rating);
        damages.push_back(play.game().runState().total.damage);
    }
    const std::vector<double> first = ranksOf(ratings);
    const std::vector<double> second = ranksOf(damages);
    const auto moment = [](const std::vector<double>& a, const std::vector<double>& b) {
        double sum = 0;
        for (int index = 0; index < stages; ++index)
            sum += (a[index] - (stages - 1) / 2.0) * (b[index] - (stages - 1) / 2.0);
        return sum;
    };
    return moment(first, second) / std::sqrt(moment(first, first) * moment(second, second));
}

} // namespace throughline::testing
