// One run of either game: a copyable value that changes only by inputs and ticks.
#pragma once

#include "game/blocks/field_game.h"
#include "game/rules.h"
#include "game/tunnel/tunnel_game.h"

namespace throughline {

/// With the rules and the inputs, this decides all of a run.
struct GameSetup {
    std::int64_t seed = 0;
    Tick firstTick = 0;
    double firstColumn = 0; ///< in a field at the player's pace
    bool cannotLose = false;

    bool operator==(const GameSetup&) const = default;
};

class Game {
public:
    /// Very many enemies take a while to schedule. If that is cancelled, the game is of no use.
    Game(std::shared_ptr<const Rules> rules, const GameSetup& setup, const ProgressCallback& goesOn = {});

    /// Acts at once, within the current tick.
    void apply(const Input& input);
    void step();

    const Rules& rules() const { return *m_rules; }
    const GameSetup& setup() const { return m_setup; }
    const RunState& runState() const { return m_runState; }
    Tick tick() const { return m_runState.tick; }
    bool isOver() const { return m_runState.outcome != Outcome::Alive; }
    const TunnelGame* tunnel() const { return std::get_if<TunnelGame>(&m_world); }
    const FieldGame* field() const { return std::get_if<FieldGame>(&m_world); }
    auto visit(const auto& forTunnel, const auto& forBlocks) const { return visitGame(m_world, forTunnel, forBlocks); }
    Mode mode() const { return static_cast<Mode>(m_world.index()); }

    /// As `Level::followsSong`.
    bool followsSong() const;
    /// Along the `LevelAxis`.
    double position() const;
    /// For a run that would begin here.
    GameSetup setupFromHere() const;
    /// Whether it is played by typing.
    bool takesText() const { return byMode(mode(), true, false); }
    /// Nothing without rhythm, or before the end.
    std::optional<char> grade() const
    {
        return isOver() && m_rules->hasRhythm() ? std::optional(m_runState.grade(takesText())) : std::nullopt;
    }

private:
    std::shared_ptr<const Rules> m_rules;
    GameSetup m_setup;
    RunState m_runState;
    std::variant<TunnelGame, FieldGame> m_world;
};

} // namespace throughline
