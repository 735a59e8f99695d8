// How near the beat something was done, and what a run's timing comes to. It goes by ticks alone.
#pragma once

#include "core/beat_grid.h"

#include <array>
#include <cstdint>

namespace throughline {

using Tick = std::int64_t;

enum class Judgement { Perfect, Great, Good, OffBeat };

struct Judged {
    Judgement judgement = Judgement::OffBeat;
    Tick offset = 0; ///< below 0 if early

    /// The share of those points that it earns as a bonus.
    std::int64_t bonusOn(std::int64_t points) const;
};

/// `window` is the most ticks from the beat that are still Good.
Judged judgeOffset(Tick offset, Tick window);
/// Against the nearest beat. In a fast song the window is narrower, so that there is always a way to be off the beat.
Judged judgeAt(Tick tick, const BeatGrid& grid, Tick window);

Tick nearestBeatTick(Tick tick, const BeatGrid& grid);
/// The first that is not before it.
Tick nextBeatTick(Tick tick, const BeatGrid& grid);

struct Timing {
    static constexpr int binsEachSide = 10;
    static constexpr Tick ticksInBin = 3;

    std::array<int, 4> counts{};                  ///< by judgement
    std::array<int, 2 * binsEachSide + 1> bins{}; ///< from early to late; the outermost take all beyond them
    Tick offsetSum = 0;                           ///< of those within the window
    int dropped = 0;                              ///< placed pickups that were flown past

    void add(const Judged& judged);
    int count() const { return counts[0] + counts[1] + counts[2] + counts[3]; }
    /// Of those within the window. Below 0 if early.
    double meanOffsetSeconds() const;
    /// From 0 to 1; 1 if nothing has been judged.
    double share() const;
};

} // namespace throughline
