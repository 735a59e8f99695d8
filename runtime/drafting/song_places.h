// The song's sections and attacks in a level's own time, and on its own grid, which the designer may have corrected.
#pragma once

#include "audio/song_shape.h"
#include "level/level.h"

namespace throughline {

/// Each is on the nearest bar line. One that is under way when the level starts is at 0.
std::vector<Section> sectionsIn(const Level& level, const SongShape& shape);

/// The strongest attacks. One that is played a hair off a quarter or a third of a beat is on that.
std::vector<Attack> salientAttacksIn(const Level& level, const SongShape& shape);

/// The times of both, in order.
std::vector<double> landmarksIn(const Level& level, const SongShape& shape);

/// "127.3" for a steady tempo, and the nearest whole number for one that wanders.
QString tempoText(const std::vector<GridPoint>& points, double songSeconds);

} // namespace throughline
