// Sounds whose beats, pitches and levels are known because they are made here. All are 48 kHz mono.
#pragma once

#include "audio/song_analysis.h"

#include <QByteArray>

namespace throughline::synthesis {

using Samples = std::vector<float>;
using Times = std::vector<double>;

Samples silence(double seconds);
/// White noise with a root mean square of `decibels` of full scale.
Samples noise(double seconds, double decibels);
Samples tone(double seconds, const std::function<double(double)>& hertzAt);
Samples clap();
Samples louder(Samples samples, double decibels);
/// Whatever reaches past the end is left out.
void mixInto(Samples& samples, const Samples& sound, double seconds);
/// With echoes, a dull top end, and noise 15 dB below `band`'s level.
Samples inARoom(const Samples& samples);

Times beatsAt(double from, double to, const std::function<double(double)>& bpmAt);
Times beatsAt(double from, double to, double bpm);

struct Style {
    int beatsPerBar = 4;
    double offBeat = 0.5; ///< where in the beat the hi-hat falls
    bool drums = true;
};

/// Drums, bass and a chord for each bar. The first beat is a bar line.
Samples band(double seconds, const Times& beats, Style style = {});

/// Eight bars at 120 BPM for each letter, from 0.5 s: `a` is quiet and without drums, `b` is the band, and `c` is the
/// band with a loud tune.
Samples songInParts(std::string_view parts);

SongAnalysis analyse(const Samples& samples);

/// The header for float samples.
QByteArray wavHeader(qint64 frames, int channels = 1, int rate = sampleRate);
QByteArray wavBytes(const Samples& interleaved, int channels = 1, int rate = sampleRate);

/// The furthest that any of `times`, from `from` up to `to`, lies from the nearest of `others`.
double furthest(const Times& times, const Times& others, double from, double to);
/// The same both ways round, so that missing and extra times both show.
double timingError(const Times& found, const Times& truth, double from, double to);

} // namespace throughline::synthesis
