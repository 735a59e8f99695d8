// Which moment of the song is heard at each moment of the game.
#pragma once

#include "level/level.h"

#include <cmath>

namespace throughline {

struct SongTiming {
    double start = 0;
    double loopFrom = 0;
    double loopTo = 0; ///< no loop unless it is after `loopFrom`

    static SongTiming of(const Level& level, double songSeconds)
    {
        const Music& music = level.music;
        if (!level.musicLoops() || music.start >= songSeconds)
            return {music.start};
        return {music.start, music.loopFrom.orElse(music.start), std::min(music.loopTo.orElse(songSeconds), songSeconds)};
    }

    bool loops() const { return loopTo > loopFrom + 0.01; }

    double songTime(double gameTime) const
    {
        const double time = start + gameTime;
        return loops() && time >= loopTo ? loopFrom + std::fmod(time - loopTo, loopTo - loopFrom) : time;
    }

    bool operator==(const SongTiming&) const = default;
};

} // namespace throughline
