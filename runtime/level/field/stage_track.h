// Which columns a stage of a block field has, and how fast they pass.
#pragma once

#include "level/field/row_span.h"
#include "level/level.h"

namespace throughline {

/// Speeds are in cells a second, for the Tri at rest.
struct StageTrack {
    ColumnIndex first = 0;
    int length = 0;
    double speed = 0; ///< at the song's pace, the highest that it reaches
    double entrySpeed = 0;
    double transition = 0;

    // At the song's pace.
    double columnsPerBeat = 0; ///< so that its length is whole. 0 at the player's pace
    double firstBeat = 0;      ///< of the grid, at the left side of its first column
    int leadIn = 0;            ///< columns before its own beat 0, where the level starts before a bar line

    ColumnIndex end() const { return first + length; }
    double xAtBeat(double beat) const { return static_cast<double>(first) + (beat - firstBeat) * columnsPerBeat; }
    double beatAt(double x) const { return firstBeat + (x - static_cast<double>(first)) / columnsPerBeat; }
    /// Of the grid, at the stage's own beat 0.
    double originBeat() const { return firstBeat + leadIn / columnsPerBeat; }

    /// For an `at` in this stage, and back.
    ColumnIndex columnOf(double at) const;
    double placeOf(ColumnIndex column) const;

    /// At the player's pace.
    double speedAt(double x) const;

    bool operator==(const StageTrack&) const = default;
};

/// The song that a field keeps time with.
struct SongPace {
    explicit SongPace(const Level& level);

    BeatGrid grid;
    double fastestTempo = 0; ///< in beats a second
    double seconds = 0;      ///< that the level's own stages last

    /// A stage that follows another, and lasts until that beat.
    StageTrack trackAfter(const StageTrack& last, double endBeat, double columnsPerBeat) const;
    /// The highest between two beats.
    double tempoIn(double from, double to) const;

    bool operator==(const SongPace&) const = default;
};

/// The highest within a column of the stage.
double speedInColumn(const StageTrack& track, const std::optional<SongPace>& song, ColumnIndex column);

std::vector<StageTrack> stageTracks(const Level& level, const std::optional<SongPace>& song);

} // namespace throughline
