#include "drafting/tempo_map.h"

#include <algorithm>
#include <cmath>

namespace throughline {

TempoMap::TempoMap(double ticksPerQuarter, const std::map<double, double>& tempos)
    : m_ticksPerQuarter(ticksPerQuarter), m_spans{{0, {0, 0.5 / ticksPerQuarter}}}
{
    for (const auto& [tick, quarter] : tempos)
        m_spans.insert_or_assign(tick, Span{secondsAt(tick), quarter / ticksPerQuarter});
}

double TempoMap::secondsAt(double tick) const
{
    const auto& [from, span] = *std::prev(m_spans.upper_bound(std::max(0.0, tick)));
    return span.seconds + (tick - from) * span.secondsPerTick;
}

std::vector<GridPoint> TempoMap::grid(std::map<double, Meter> meters, double lastTick) const
{
    constexpr double tolerance = 0.0008;
    constexpr int mostBeats = 200000;
    meters.try_emplace(0);
    std::vector<GridPoint> points;
    int beatsSincePoint = 0;
    int beatsSinceMeter = 0;
    auto meter = meters.begin();
    double tick = 0;
    for (int beat = 0; beat < mostBeats && tick <= lastTick; ++beat, ++beatsSincePoint, ++beatsSinceMeter) {
        const int beatsPerBar = meter->second.beats;
        const double ticksPerBeat = m_ticksPerQuarter * meter->second.quartersPerBeat;
        const double time = secondsAt(tick);
        const double length = secondsAt(tick + ticksPerBeat) - time;
        // The point goes where the tempo changes, which is one beat before the first that would be off.
        const bool staysOn =
            !points.empty() &&
            std::abs(points.back().at + (beatsSincePoint + 1) * 60 / points.back().bpm - time - length) <= tolerance &&
            std::abs(points.back().at + beatsSincePoint * 60 / points.back().bpm - time) <= tolerance;
        const bool missesBarLine = beatsSinceMeter % beatsPerBar == 0 && !points.empty() &&
                                   (beatsSincePoint % beatsPerBar != 0 || points.back().beatsPerBar != beatsPerBar);
        if (!staysOn || missesBarLine) {
            points.push_back({std::round(time * 10000) / 10000,
                              std::clamp(std::round(60 / length * 10000) / 10000, 10.0, 1000.0), beatsPerBar});
            beatsSincePoint = 0;
        }
        tick += ticksPerBeat;
        while (std::next(meter) != meters.end() && std::next(meter)->first <= tick) {
            tick = (++meter)->first;
            beatsSinceMeter = -1;
        }
    }
    return points;
}

} // namespace throughline
