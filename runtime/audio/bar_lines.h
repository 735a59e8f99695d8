// Chooses the beats that start a bar.
#pragma once

#include "audio/beat_timing.h"

namespace throughline {

/// Whole bars of one length, from a beat until the next run starts. The last of them may be cut short.
struct BarRun {
    size_t firstBeat = 0;
    int beatsPerBar = 4;

    bool operator==(const BarRun&) const = default;
};

struct Barring {
    std::vector<BarRun> runs;
    double score = 0; ///< the log-odds of its bar lines, less the cost of rare metres and odd bars
};

/// For each beat, the evidence that it starts a bar, in log-odds.
std::vector<double> barOddsAt(const BeatEvidence& evidence, const Beats& beats);

/// The same with what only a whole song tells: its sections start on bar lines.
std::vector<double> barOddsInSong(Rhythm rhythm, const BeatEvidence& evidence, const Beats& beats);

/// Bars of three or four beats, with a short one where the music insists on it.
Barring likeliestBarring(std::span<const double> odds);

/// Every way of barring with one run, the likeliest first.
std::vector<Barring> evenBarrings(std::span<const double> odds);

/// The indices of the beats that start a bar.
std::vector<size_t> barLinesOf(const Barring& barring, size_t beatCount);

} // namespace throughline
