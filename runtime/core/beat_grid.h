// A song's beats and bars, as a function of time and back.
#pragma once

#include <cmath>
#include <limits>
#include <vector>

namespace throughline {

/// A tempo that holds from `at` (seconds into the song) until the next point. Every point starts a bar.
struct GridPoint {
    double at = 0;
    double bpm = 120;
    int beatsPerBar = 4;

    bool operator==(const GridPoint&) const = default;
};

/// Beats and bars count from 0 at the first point, and are negative before it. The last beat before a
/// point is stretched or squeezed by up to half a beat to end on it, and the last bar may be short.
class BeatGrid {
public:
    /// The points may be in any order. With none, the grid is 120 BPM from 0 s.
    explicit BeatGrid(std::vector<GridPoint> points = {});

    /// The grid of a song that goes back from one bar line to an earlier one, for ever. Beats and bars count on.
    BeatGrid looped(double fromBar, double toBar) const;

    double beatAt(double seconds) const;
    double timeOfBeat(double beat) const;
    double barOfBeat(double beat) const;
    double beatOfBar(double bar) const;
    double barAt(double seconds) const { return barOfBeat(beatAt(seconds)); }
    double timeOfBar(double bar) const { return timeOfBeat(beatOfBar(bar)); }
    const GridPoint& pointAt(double seconds) const;

    /// The times of all whole beats in [from, to).
    std::vector<double> beatTimes(double from, double to) const;

    bool operator==(const BeatGrid&) const = default;

private:
    struct Span : GridPoint {
        double firstBeat = 0;
        double firstBar = 0;

        bool operator==(const Span&) const = default;
    };
    using SpanIterator = std::vector<Span>::const_iterator;

    /// A loop in seconds, beats or bars.
    struct Lap {
        double end = std::numeric_limits<double>::infinity();
        double length = 0;

        double lapsBefore(double value) const { return value < end ? 0 : std::floor((value - end) / length) + 1; }
        bool operator==(const Lap&) const = default;
    };

    SpanIterator spanOf(double value, double Span::* start) const;

    std::vector<Span> m_spans;
    Lap m_seconds, m_beats, m_bars;
};

} // namespace throughline
