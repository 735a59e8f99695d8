// A MIDI file's ticks as seconds, and as a beat grid.
#pragma once

#include "core/beat_grid.h"

#include <map>

namespace throughline {

struct Meter {
    int beats = 4;
    double quartersPerBeat = 1;
};

class TempoMap {
public:
    /// By tick: each tempo in seconds a quarter note. It is 0.5 until the first.
    TempoMap(double ticksPerQuarter, const std::map<double, double>& tempos);

    double secondsAt(double tick) const;
    /// Every beat up to the tick is within a millisecond of its time. A tempo that changes within a bar cuts that bar
    /// in two.
    std::vector<GridPoint> grid(std::map<double, Meter> meters, double lastTick) const;

private:
    struct Span {
        double seconds = 0;
        double secondsPerTick = 0;
    };

    double m_ticksPerQuarter;
    std::map<double, Span> m_spans;
};

} // namespace throughline
