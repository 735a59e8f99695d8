// A game together with whoever plays it: a bot, or a list of inputs.
#pragma once

#include "core/progress.h"
#include "game/blocks/pilot.h"
#include "game/game.h"
#include "game/tunnel/typist.h"

namespace throughline {

struct TimedInput {
    Tick tick = 0;
    Input input;

    bool operator==(const TimedInput&) const = default;
};

using Inputs = std::vector<TimedInput>;

/// How often a long run asks whether it should go on.
inline constexpr Tick ticksBetweenProgress = 128;

class Play {
public:
    Play(std::shared_ptr<const Rules> rules, const GameSetup& setup, const Bot& bot,
         const ProgressCallback& goesOn = {});
    Play(std::shared_ptr<const Rules> rules, const GameSetup& setup, std::shared_ptr<const Inputs> recorded);

    const Game& game() const { return m_game; }

    /// Applies what the player does in the current tick, and adds it to `log`. Recorded inputs may grow between calls.
    void act(Inputs* log = nullptr);

    /// Acts, and goes on to the next tick.
    void step(Inputs* log = nullptr);

    /// Until the game is over or has reached the tick.
    void runUntil(Tick tick, Inputs* log = nullptr);
    /// The same, but false if it is cancelled. It asks with a share of 0, since only the caller knows the whole.
    bool runUntil(Tick tick, const ProgressCallback& goesOn);

private:
    std::optional<Input> nextInput();

    Game m_game;
    Typist m_typist;
    Pilot m_pilot;
    std::shared_ptr<const Inputs> m_recorded;
    size_t m_replayed = 0;
};

/// When a run that has not ended is given up: never, unless the level is endless, which gets ten minutes.
Tick longestRun(const Rules& rules);

} // namespace throughline
