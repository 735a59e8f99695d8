// All of a level that reaches the game. Two levels with equal rules play alike, however they look.
#pragma once

#include "game/blocks/field_rules.h"
#include "game/tunnel/schedule.h"

#include <variant>

namespace throughline {

/// Calls the function for the game that the variant holds. See `byMode`.
template <class Tunnel, class Blocks>
auto visitGame(const std::variant<Tunnel, Blocks>& world, const auto& forTunnel, const auto& forBlocks)
{
    return std::holds_alternative<Tunnel>(world) ? forTunnel(std::get<Tunnel>(world))
                                                 : forBlocks(std::get<Blocks>(world));
}

struct Rules {
    int health = 0;
    std::variant<TunnelRules, FieldRules> world;

    const TunnelRules* tunnel() const { return std::get_if<TunnelRules>(&world); }
    const FieldRules* field() const { return std::get_if<FieldRules>(&world); }
    auto visit(const auto& forTunnel, const auto& forBlocks) const { return visitGame(world, forTunnel, forBlocks); }
    bool hasRhythm() const
    {
        const auto isJudged = [](const auto& game) { return game.timingWindow > 0; };
        return visit(isJudged, isJudged);
    }

    bool operator==(const Rules&) const = default;
};

Rules rulesOf(const Level& level);

/// Empty for a game that has no enemies.
Schedule scheduleOf(const Rules& rules, std::int64_t seed, const ProgressCallback& goesOn = {});

/// For each of the level's own stages, from 0 to 1.
std::vector<double> stageRatings(const Rules& rules, const Schedule& schedule);

} // namespace throughline
