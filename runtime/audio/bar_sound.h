// How each bar of a song sounds, in several respects, and how far two bars are apart in each.
#pragma once

#include "audio/rhythm.h"

#include <vector>

namespace throughline {

struct BarSound {
    enum Respect { Tone, Peaks, Notes, Chords, Groove, RespectCount };

    /// The mean and the highest level of each band, the mean of each semitone, the notes of each quarter of the bar,
    /// and the attacks of each sixteenth.
    std::array<std::vector<float>, RespectCount> respects;
    double decibels = 0; ///< of the whole sound, with 60 for the song's loud passages
    double attack = 0;   ///< the mean of a frame's attacks
};

/// `lines` has the start of each bar, and the end of the last, in seconds.
std::vector<BarSound> barSoundsOf(Rhythm rhythm, std::span<const double> lines);

/// The root mean square of the differences.
double distanceBetween(std::span<const float> these, std::span<const float> those);

} // namespace throughline
