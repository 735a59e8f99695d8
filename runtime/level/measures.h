// Times and sizes that follow from a level, on which its checks, its rules and its picture must agree.
#pragma once

#include "level/level.h"
#include <QJsonArray>

namespace throughline {

inline constexpr int ticksPerSecond = 120;

/// The level's beat grid in game time, which is song time less `music.start`.
/// A field at the song's pace keeps time with each repeat of its song, if it says where that turns back.
BeatGrid gameGrid(const Level& level);

/// The seconds of a song that lasts so long from which and to which it loops. At the song's pace these are bar lines,
/// and such that `gameGrid` keeps time with them.
Range songLoopOf(const Level& level, double songSeconds);

/// As `music.grid` has them.
QJsonArray gridJson(const std::vector<GridPoint>& points);

/// To four decimals. A triplet always comes out the same, however it was reached.
double roundedBeat(double beat);

struct StageSpan {
    double start = 0; ///< in seconds of game time
    double end = 0;
    double firstBeat = 0; ///< the beat of the grid from which the stage's own beats count

    bool operator==(const StageSpan&) const = default;
};

/// When each stage of a level that follows the song runs.
std::vector<StageSpan> stageSpans(const Level& level);

struct Approach {
    double seconds = 0;
    double beats = 0; ///< used if above 0
};

/// When an enemy must appear to arrive on a beat of the grid. It is below 0 if that is before the level starts.
double timeOfAppearing(const BeatGrid& grid, double arrivalBeat, const Approach& approach);

/// The second that the player's list shows of a level which lasts so long.
double coverTime(const Level& level, double seconds);

/// How far ahead the tunnel is drawn, in units.
double tunnelViewDistance(const Level& level);

/// The length of world along which props repeat, in units.
double propViewDistance(const Level& level);

/// Rows kept open above and below the Tri's flight line, beyond its body: a tick's flight may cut a corner.
double flightMargin(const Player& player);

/// The fewest open rows through which the Tri at rest can fly.
int rowsForTri(const Player& player);

/// A field's `minOverlap` and `rows`, raised to what the Tri needs where `check` refuses them.
int overlapInUse(const Level& level);
int rowsInUse(const Level& level);

} // namespace throughline
