// A game at an instant between its ticks, in the terms that looks and sounds need.
#pragma once

#include "game/game.h"

namespace throughline {

struct StageSignals {
    double beat = 0;
    double index = 0;
    double progress = 0;
    double difficulty = 0;
};

struct Moment {
    const Level& level;
    const Game& game;
    double time = 0; ///< from the game's tick up to the next

    /// The Tri as it is drawn: one tick behind, so that it can be blended and never guessed.
    Tri tri() const;
    double position() const; ///< along the `LevelAxis`
    double distance() const; ///< in units
    double speed() const;

    /// Seconds since something happened. An input is first seen in the tick after it, and is new then.
    double ageOf(Tick tick) const { return std::max(0.0, time - secondsOf(tick + 1)); }

    /// The level's stage of this number.
    const Stage& stage(int index) const;
    const Stage& currentStage() const { return stage(game.runState().stage); }

    /// 0 to 1: how far the current stage's look has taken over from the last one's.
    double transition() const;

    StageSignals tunnelStage(int index) const;
    StageSignals fieldStage(const PlacedStage& placed) const;
    StageSignals currentStageSignals() const;
};

} // namespace throughline
