#include "level/measures.h"

#include "level/level_limits.h"
#include "level/member_id.h"

#include <cmath>

namespace throughline {

namespace {

constexpr double nearlyOnTheLine = 0.02; ///< in bars

BeatGrid unloopedGrid(const Level& level)
{
    std::vector<GridPoint> points = level.music.grid;
    if (points.empty())
        return BeatGrid();
    for (GridPoint& point : points)
        point.at -= level.music.start;
    return BeatGrid(points);
}

bool loopsOnBars(const Level& level)
{
    return level.mode == Mode::Blocks && level.followsSong() && level.music.loop.value;
}

/// The whole bars between two seconds of the song. There is at least one, and it ends after the level starts.
Range barsWithin(const BeatGrid& grid, const Music& music, double from, double to)
{
    const double last =
        std::max(std::floor(grid.barAt(to - music.start) + nearlyOnTheLine), std::floor(grid.barAt(0)) + 1);
    return {std::min(std::ceil(grid.barAt(from - music.start) - nearlyOnTheLine), last - 1), last};
}

} // namespace

BeatGrid gameGrid(const Level& level)
{
    BeatGrid grid = unloopedGrid(level);
    if (!loopsOnBars(level) || !level.music.loopTo.given)
        return grid;
    const Range bars = barsWithin(grid, level.music, level.music.loopFrom.value, level.music.loopTo.value);
    return grid.looped(bars[0], bars[1]);
}

Range songLoopOf(const Level& level, double songSeconds)
{
    const Music& music = level.music;
    if (!loopsOnBars(level))
        return {music.loopFrom.value, std::min(music.loopTo.orElse(songSeconds), songSeconds)};
    // The rules can't know where the song ends. Unless they are told, they go on at the last tempo, and so must it.
    double from = music.loopFrom.value;
    for (const GridPoint& point : music.grid)
        from = music.loopTo.given ? from : std::max(from, point.at);
    const BeatGrid grid = unloopedGrid(level);
    const Range bars = barsWithin(grid, music, from, music.loopTo.orElse(songSeconds));
    return {grid.timeOfBar(bars[0]) + music.start, grid.timeOfBar(bars[1]) + music.start};
}

QJsonArray gridJson(const std::vector<GridPoint>& points)
{
    QJsonArray grid;
    for (const GridPoint& point : points)
        grid.append(QJsonObject{{keyOf(&GridPoint::at), point.at},
                                {keyOf(&GridPoint::bpm), point.bpm},
                                {keyOf(&GridPoint::beatsPerBar), point.beatsPerBar}});
    return grid;
}

double roundedBeat(double beat)
{
    constexpr double finestParts = 96;
    const double onPart = std::round(beat * finestParts) / finestParts;
    return std::round((std::abs(onPart - beat) < 2e-4 ? onPart : beat) * 10000) / 10000;
}

std::vector<StageSpan> stageSpans(const Level& level)
{
    const BeatGrid grid = gameGrid(level);
    // Where the level starts partway into the song, bars count from the first bar line that is heard.
    double bar = std::max(0.0, std::ceil(grid.barAt(0) - nearlyOnTheLine));
    double time = 0;
    std::vector<StageSpan> spans;
    for (const Stage& stage : level.stages) {
        StageSpan span{time, 0, grid.beatOfBar(bar)};
        const bool inSeconds = stage.lastsSeconds();
        span.end = std::max(time + 1.0 / ticksPerSecond,
                            inSeconds ? time + stage.seconds.value : grid.timeOfBar(bar + stage.bars.value));
        bar = inSeconds ? grid.barAt(span.end) : bar + stage.bars.value;
        time = span.end;
        spans.push_back(span);
    }
    return spans;
}

double timeOfAppearing(const BeatGrid& grid, double arrivalBeat, const Approach& approach)
{
    return approach.beats > 0 ? grid.timeOfBeat(arrivalBeat - approach.beats)
                              : grid.timeOfBeat(arrivalBeat) - approach.seconds;
}

double coverTime(const Level& level, double seconds)
{
    constexpr double usualShare = 0.55;
    return std::min(level.cover.orElse(usualShare * seconds), seconds);
}

double tunnelViewDistance(const Level& level)
{
    // No more than the 100 segments within which the tunnel is sure not to meet itself.
    return std::clamp(30 * level.tunnel.radius, 8 * level.tunnel.segmentLength, 96 * level.tunnel.segmentLength);
}

double propViewDistance(const Level& level)
{
    return byMode(level.mode, tunnelViewDistance(level) + 2 * level.tunnel.radius,
                  2.0 * level.field.columns * (level.field.blockSize + level.field.spacing));
}

double flightMargin(const Player& player)
{
    return 0.05 + player.agility / ticksPerSecond;
}

int rowsForTri(const Player& player)
{
    return static_cast<int>(std::ceil(player.size + 2 * flightMargin(player)));
}

int overlapInUse(const Level& level)
{
    return std::min(std::max(level.field.minOverlap, rowsForTri(level.player)), limits::rows - 2);
}

int rowsInUse(const Level& level)
{
    return std::max(level.field.rows, overlapInUse(level) + 2);
}

} // namespace throughline
