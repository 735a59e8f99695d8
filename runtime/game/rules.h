// All of a level that reaches the game. Two levels with equal rules play alike, however they look.
#pragma once

#include "game/blocks/field_rules.h"
#include "game/tunnel/tunnel_rules.h"

#include <variant>

namespace throughline {

struct Rules {
    int health = 0;
    std::variant<TunnelRules, FieldRules> world;

    const TunnelRules* tunnel() const { return std::get_if<TunnelRules>(&world); }
    const FieldRules* field() const { return std::get_if<FieldRules>(&world); }

    bool operator==(const Rules&) const = default;
};

inline Rules rulesOf(const Level& level)
{
    if (level.mode == Mode::Tunnel)
        return {level.player.health, tunnelRulesOf(level)};
    return {level.player.health, fieldRulesOf(level)};
}

} // namespace throughline
