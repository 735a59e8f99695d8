// A song's sections, and the attacks to which things can be placed.
#pragma once

#include "audio/rhythm.h"
#include "core/beat_grid.h"

#include <QString>

namespace throughline {

struct Section {
    double at = 0;     ///< in seconds, on a bar line. It lasts until the next.
    int kind = 0;      ///< sections that are alike have the same, counted from 0 as they first come
    double energy = 0; ///< from 0 to 1, within the song

    bool operator==(const Section&) const = default;
};

struct Attack {
    double at = 0;
    float strength = 0;     ///< 1 for the song's strongest
    bool isSalient = false; ///< among the strongest of its section, of which there are about two a bar

    bool operator==(const Attack&) const = default;
};

struct SongShape {
    std::vector<Section> sections; ///< none if the song has no grid
    std::vector<Attack> attacks;   ///< in order

    bool operator==(const SongShape&) const = default;
};

SongShape shapeOf(Rhythm rhythm, const std::vector<GridPoint>& points);

/// "A" to "Z", then "AA".
QString sectionLabel(int kind);

/// The times of the bar lines in a song.
std::vector<double> barTimes(const BeatGrid& grid, double songSeconds);

} // namespace throughline
