// Parts a song where its tempo jumps, and follows the tempo roughly within each part.
#pragma once

#include "audio/rhythm.h"

#include <vector>

namespace throughline {

struct TempoStretch {
    int firstSecond = 0;         ///< right to within a few seconds
    std::vector<double> periods; ///< in frames a beat, for each second
    double strength = 0;         ///< how clear the pulse is: about 0 in noise, 1 for a metronome
};

/// They cover the song without gaps.
std::vector<TempoStretch> tempoStretches(Rhythm rhythm);

} // namespace throughline
