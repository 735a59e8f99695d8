// Gives the search's beats their exact times: evenly spaced where that fits the music, and else as they are played.
#pragma once

#include "audio/attacks.h"
#include "audio/beat_search.h"

namespace throughline {

/// Curves at `rhythmRate`.
struct BeatEvidence {
    BeatEvidence(Rhythm rhythm, std::span<const BeatOdds> odds);

    Curve attack;
    Curve beat; ///< the chance of a beat
    Curve bar;  ///< the log-odds that a beat there starts a bar
};

/// Each is on the attack that is heard there, if there is one.
Beats playedBeats(const BeatEvidence& evidence, std::span<const HeardBeat> heard, long long firstFrame = 0);

/// Over the whole song, from chains of two beats or more.
Beats timedBeats(const BeatEvidence& evidence, std::span<const HeardBeat> heard);

} // namespace throughline
