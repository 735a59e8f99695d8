#include "core/beat_grid.h"

#include "core/easing.h"

#include <cmath>

namespace throughline {

BeatGrid::BeatGrid(std::vector<GridPoint> points)
{
    if (points.empty())
        points.emplace_back();
    std::ranges::stable_sort(points, {}, &GridPoint::at);
    for (const GridPoint& point : points) {
        Span span{point};
        if (!m_spans.empty()) {
            const Span& last = m_spans.back();
            if (point.at == last.at)
                continue;
            const double beats = std::max(1.0, std::floor((point.at - last.at) * last.bpm / 60 + 0.5));
            span.firstBeat = last.firstBeat + beats;
            span.firstBar = last.firstBar + std::ceil(beats / last.beatsPerBar);
        }
        m_spans.push_back(span);
    }
}

BeatGrid BeatGrid::looped(double fromBar, double toBar) const
{
    BeatGrid grid = *this;
    grid.m_seconds = {timeOfBar(toBar), timeOfBar(toBar) - timeOfBar(fromBar)};
    grid.m_beats = {beatOfBar(toBar), beatOfBar(toBar) - beatOfBar(fromBar)};
    grid.m_bars = {toBar, toBar - fromBar};
    return grid;
}

BeatGrid::SpanIterator BeatGrid::spanOf(double value, double Span::* start) const
{
    const auto after = std::ranges::upper_bound(m_spans, value, {}, start);
    return after == m_spans.begin() ? after : after - 1;
}

const GridPoint& BeatGrid::pointAt(double seconds) const
{
    return *spanOf(seconds - m_seconds.lapsBefore(seconds) * m_seconds.length, &Span::at);
}

double BeatGrid::beatAt(double seconds) const
{
    if (const double laps = m_seconds.lapsBefore(seconds); laps > 0)
        return beatAt(seconds - laps * m_seconds.length) + laps * m_beats.length;
    const auto span = spanOf(seconds, &Span::at);
    const double beat = span->firstBeat + (seconds - span->at) * span->bpm / 60;
    const auto next = span + 1;
    if (next == m_spans.end() || beat <= next->firstBeat - 1)
        return beat;
    const double lastBeatTime = timeOfBeat(next->firstBeat - 1);
    return next->firstBeat - 1 + (seconds - lastBeatTime) / (next->at - lastBeatTime);
}

double BeatGrid::timeOfBeat(double beat) const
{
    if (const double laps = m_beats.lapsBefore(beat); laps > 0)
        return timeOfBeat(beat - laps * m_beats.length) + laps * m_seconds.length;
    const auto span = spanOf(beat, &Span::firstBeat);
    const auto next = span + 1;
    if (next == m_spans.end() || beat <= next->firstBeat - 1)
        return span->at + (beat - span->firstBeat) * 60 / span->bpm;
    return mix(timeOfBeat(next->firstBeat - 1), next->at, beat - (next->firstBeat - 1));
}

double BeatGrid::barOfBeat(double beat) const
{
    if (const double laps = m_beats.lapsBefore(beat); laps > 0)
        return barOfBeat(beat - laps * m_beats.length) + laps * m_bars.length;
    const auto span = spanOf(beat, &Span::firstBeat);
    const double bar = span->firstBar + (beat - span->firstBeat) / span->beatsPerBar;
    const auto next = span + 1;
    if (next == m_spans.end() || bar <= next->firstBar - 1)
        return bar;
    const double lastBarBeat = beatOfBar(next->firstBar - 1);
    return next->firstBar - 1 + (beat - lastBarBeat) / (next->firstBeat - lastBarBeat);
}

double BeatGrid::beatOfBar(double bar) const
{
    if (const double laps = m_bars.lapsBefore(bar); laps > 0)
        return beatOfBar(bar - laps * m_bars.length) + laps * m_beats.length;
    const auto span = spanOf(bar, &Span::firstBar);
    const auto next = span + 1;
    if (next == m_spans.end() || bar <= next->firstBar - 1)
        return span->firstBeat + (bar - span->firstBar) * span->beatsPerBar;
    return mix(beatOfBar(next->firstBar - 1), next->firstBeat, bar - (next->firstBar - 1));
}

std::vector<double> BeatGrid::beatTimes(double from, double to) const
{
    std::vector<double> times;
    for (auto beat = static_cast<long long>(std::floor(beatAt(from)));; ++beat) {
        const double time = timeOfBeat(static_cast<double>(beat));
        if (time >= to)
            return times;
        if (time >= from)
            times.push_back(time);
    }
}

} // namespace throughline
