#include "level/field/stage_track.h"

#include "core/easing.h"
#include "level/measures.h"

namespace throughline {
namespace {

/// The first stage also has whatever is heard before the first bar line.
StageTrack openingTrack(const SongPace& song, const StageSpan& span, double columnsPerBeat)
{
    constexpr double fewestBeats = 0.02;
    const double startBeat = song.grid.beatAt(0);
    const double endBeat = roundedBeat(song.grid.beatAt(span.end));
    const double origin = endBeat - span.firstBeat < fewestBeats ? startBeat : span.firstBeat;
    StageTrack track = song.trackAfter({.columnsPerBeat = 1, .firstBeat = origin}, endBeat, columnsPerBeat);
    track.leadIn = std::max(0, static_cast<int>(std::ceil((origin - startBeat) * track.columnsPerBeat - 1e-6)));
    track.length += track.leadIn;
    track.firstBeat -= track.leadIn / track.columnsPerBeat;
    track.speed = track.entrySpeed = track.columnsPerBeat * song.tempoIn(track.firstBeat, endBeat);
    return track;
}

} // namespace

ColumnIndex StageTrack::columnOf(double at) const
{
    return first + leadIn + std::llround(columnsPerBeat > 0 ? at * columnsPerBeat : at);
}

double StageTrack::placeOf(ColumnIndex column) const
{
    const auto columns = static_cast<double>(column - first - leadIn);
    return columnsPerBeat > 0 ? roundedBeat(columns / columnsPerBeat) : columns;
}

double StageTrack::speedAt(double x) const
{
    const double ease = std::min<double>(length, transition * (entrySpeed + speed) / 2);
    return ease > 0 ? mix(entrySpeed, speed, smooth((x - static_cast<double>(first)) / ease)) : speed;
}

SongPace::SongPace(const Level& level) : grid(gameGrid(level)), seconds(stageSpans(level).back().end)
{
    fastestTempo = tempoIn(0, 1);
    for (const GridPoint& point : level.music.grid) {
        const double beat = std::round(grid.beatAt(point.at - level.music.start));
        fastestTempo = std::max(fastestTempo, tempoIn(beat - 1, beat + 1));
    }
}

double SongPace::tempoIn(double from, double to) const
{
    constexpr double mostBeatsLookedAt = 4096;
    constexpr double rounding = 1e-6;
    if (to - from > mostBeatsLookedAt)
        return fastestTempo;
    double beat = std::floor(from + rounding);
    double time = grid.timeOfBeat(beat);
    double tempo = 0;
    while (tempo == 0 || beat < to - rounding) {
        const double next = grid.timeOfBeat(++beat);
        tempo = std::max(tempo, 1 / std::max(rounding, next - std::exchange(time, next)));
    }
    return tempo;
}

StageTrack SongPace::trackAfter(const StageTrack& last, double endBeat, double columnsPerBeat) const
{
    constexpr double fewestBeats = 1e-3;
    StageTrack track{.first = last.end(), .entrySpeed = last.speed};
    track.firstBeat = roundedBeat(last.beatAt(static_cast<double>(last.end())));
    const double beats = std::max(fewestBeats, roundedBeat(endBeat) - track.firstBeat);
    track.length = std::max(1, static_cast<int>(std::lround(beats * columnsPerBeat)));
    track.columnsPerBeat = track.length / beats;
    track.speed = track.columnsPerBeat * tempoIn(track.firstBeat, endBeat);
    return track;
}

double speedInColumn(const StageTrack& track, const std::optional<SongPace>& song, ColumnIndex column)
{
    const auto left = static_cast<double>(column);
    if (song)
        return track.columnsPerBeat * song->tempoIn(track.beatAt(left), track.beatAt(left + 1));
    return std::max(track.speedAt(left), track.speedAt(left + 1));
}

std::vector<StageTrack> stageTracks(const Level& level, const std::optional<SongPace>& song)
{
    std::vector<StageTrack> tracks;
    if (song) {
        const std::vector<StageSpan> spans = stageSpans(level);
        tracks.push_back(openingTrack(*song, spans.front(), level.stages.front().columnsPerBeat.value));
        for (size_t stage = 1; stage < spans.size(); ++stage)
            tracks.push_back(song->trackAfter(tracks.back(), song->grid.beatAt(spans[stage].end),
                                              level.stages[stage].columnsPerBeat.value));
        return tracks;
    }
    for (const Stage& stage : level.stages) {
        const double speed = stage.speed.value / (level.field.blockSize + level.field.spacing);
        const double entrySpeed = tracks.empty() ? speed : tracks.back().speed;
        tracks.push_back({tracks.empty() ? 0 : tracks.back().end(), stage.length, speed, entrySpeed,
                          speed != entrySpeed ? stage.transition : 0});
    }
    return tracks;
}

} // namespace throughline
