// A bot for the typing game. It only presses keys.
#pragma once

#include "game/skill.h"
#include "game/tunnel/tunnel_game.h"

namespace throughline {

class Typist {
public:
    Typist(Skill skill, const TypingAbility& ability, Random random)
        : m_skill(skill), m_ability(ability), m_random(random)
    {
    }

    /// The next key of this tick, if any. Call it again after applying that key.
    std::optional<Input> next(const TunnelGame& game, Tick tick);

private:
    const LiveEnemy* choose(const TunnelGame& game, Tick tick) const;
    Tick ticksToType(const LiveEnemy& enemy) const;
    Tick ticksToSpare(const TunnelGame& game, Tick tick) const;
    Tick momentForLastKey(const TunnelGame& game, Tick tick);
    std::optional<Input> perfectly(const TunnelGame& game, const LiveEnemy& enemy, Tick tick);
    std::optional<Input> humanly(const TunnelGame& game, const LiveEnemy& enemy, Tick tick);
    Tick unevenly(double seconds);

    Skill m_skill;
    TypingAbility m_ability;
    Random m_random;
    Tick m_readyAt = 0;
    const Spawn* m_reading = nullptr; ///< the enemy and word that it has turned to
    int m_readingWord = 0;
    bool m_hasWaited = false; ///< for the beat, in that word
};

} // namespace throughline
