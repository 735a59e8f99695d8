#include "level/measures.h"

#include "level/member_id.h"

#include <cmath>

namespace throughline {

BeatGrid gameGrid(const Level& level)
{
    std::vector<GridPoint> points = level.music.grid;
    if (points.empty())
        return BeatGrid();
    for (GridPoint& point : points)
        point.at -= level.music.start;
    return BeatGrid(points);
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
    constexpr double nearlyOnTheLine = 0.02;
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

} // namespace throughline
