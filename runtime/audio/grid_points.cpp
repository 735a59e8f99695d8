#include "audio/grid_points.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

struct BeatLine {
    double middle = 0; ///< the place of the middle of the beats
    double period = 0;

    double at(double index, size_t count) const { return middle + (index - (count - 1) / 2.0) * period; }
};

BeatLine fitLine(std::span<const double> beats)
{
    const auto count = static_cast<double>(beats.size());
    BeatLine line{std::accumulate(beats.begin(), beats.end(), 0.0) / count};
    for (size_t i = 0; i < beats.size(); ++i)
        line.period += (i - (count - 1) / 2) * (beats[i] - line.middle) * 12 / (count * (count * count - 1));
    return line;
}

/// One early or late note is no reason for a point, so errors are averaged over a few beats.
bool fitsALine(std::span<const double> beats)
{
    constexpr double tolerance = 0.015 * rhythmRate;
    constexpr size_t averaged = 4;
    const BeatLine line = fitLine(beats);
    for (size_t first = 0; first + averaged <= beats.size(); ++first) {
        double error = 0;
        for (size_t i = first; i < first + averaged; ++i)
            error += (beats[i] - line.at(i, beats.size())) / averaged;
        if (std::abs(error) > tolerance)
            return false;
    }
    return true;
}

GridPoint roundPoint(std::span<const double> beats, int beatsPerBar)
{
    constexpr double mostShift = 0.004 * rhythmRate; // of the first and the last beat
    BeatLine line = fitLine(beats);
    double bpm = 0;
    for (const double stepsPerBpm : {1, 2, 4, 10, 100, 1000, 10000}) {
        bpm = std::round(periodOfBpm(line.period) * stepsPerBpm) / stepsPerBpm;
        if (std::abs(periodOfBpm(bpm) - line.period) * beats.size() / 2 <= mostShift)
            break;
    }
    line.period = periodOfBpm(bpm);
    return {std::max(0.0, std::round(line.at(0, beats.size()) * 1000 / rhythmRate) / 1000), bpm, beatsPerBar};
}

} // namespace

std::vector<GridPoint> gridPointsOf(std::span<const double> beats, int beatsPerBar)
{
    std::vector<GridPoint> points;
    const auto bar = static_cast<size_t>(beatsPerBar);
    while (points.empty() || beats.size() > bar) {
        // A piece ends with the bar line on which the next begins.
        size_t count = fitsALine(beats) ? beats.size() : std::min(bar + 1, beats.size());
        while (count + bar <= beats.size() && fitsALine(beats.first(count + bar)))
            count += bar;
        points.push_back(roundPoint(beats.first(count), beatsPerBar));
        beats = beats.subspan(count - 1);
    }
    return points;
}

} // namespace throughline
