// How the transport's time, which only ever runs on, maps to the game's time and the song's.
#pragma once

#include <cmath>

namespace throughline {

/// On reaching `to`, time goes back to `from`.
struct Loop {
    double from = 0;
    double to = 0;

    bool isSet() const { return to > from + 0.01; }
    double wrap(double time) const { return isSet() && time >= to ? from + std::fmod(time - to, to - from) : time; }

    bool operator==(const Loop&) const = default;
};

struct Playlist {
    Loop gameLoop; ///< the editor's loop range
    double songStart = 0;
    Loop songLoop;

    double gameTime(double transport) const { return gameLoop.wrap(transport); }
    double songTime(double gameTime) const { return songLoop.wrap(songStart + gameTime); }

    bool operator==(const Playlist&) const = default;
};

} // namespace throughline
