#include "game/rules.h"

namespace throughline {

Rules rulesOf(const Level& level)
{
    const int health = level.playedAt.health.orElse(level.player.health);
    switch (level.mode) {
    case Mode::Tunnel: return {health, tunnelRulesOf(level)};
    case Mode::Blocks: break;
    }
    return {health, fieldRulesOf(level)};
}

Schedule scheduleOf(const Rules& rules, std::int64_t seed, const ProgressCallback& goesOn)
{
    return rules.visit([&](const TunnelRules& tunnel) { return scheduleOf(tunnel, seed, goesOn); },
                       [](const FieldRules&) { return Schedule(); });
}

std::vector<double> stageRatings(const Rules& rules, const Schedule& schedule)
{
    std::vector<double> ratings;
    rules.visit(
        [&](const TunnelRules& tunnel) {
            for (int stage = 0; stage < std::ssize(tunnel.stages); ++stage)
                ratings.push_back(schedule.rating(stage));
        },
        [&](const FieldRules& field) {
            for (const auto& stage : field.stages)
                ratings.push_back(stage.rating);
        });
    return ratings;
}

} // namespace throughline
