// The cues that tell a beat from an off-beat, and a bar line from other beats.
#pragma once

#include "audio/curve.h"
#include "audio/rhythm.h"

namespace throughline {

/// Places of beats in rhythm frames, rising.
using Beats = std::vector<double>;

/// Attacks in all registers, slightly blurred, with a mean of 1.
Curve attackCurve(Rhythm rhythm);

struct Accents {
    Accents(Rhythm rhythm, double period);

    Curve attack;
    Curve bass;    ///< attacks in the two low registers
    Curve harmony; ///< how much the notes that follow differ from those before
};

/// The sum of a curve at the beats, each moved on by `share` of a beat.
double sumAtBeats(const Curve& curve, std::span<const double> beats, double share = 0);

/// For beats of the right tempo: how much the places `share` of a beat later sound like the true beats.
double beatSalience(const Accents& accents, const Beats& beats, double share);

/// The share of a beat, close to `share`, at which the attacks are strongest.
double nearestAttackPhase(const Accents& accents, const Beats& beats, double share);

/// The share of a beat by which to move beats of the right tempo to make them the true ones.
double likeliestPhase(const Accents& accents, const Beats& beats);

struct Metre {
    int beatsPerBar = 4;
    int firstBarLine = 0; ///< an index of a beat
};

Metre likeliestMetre(const Accents& accents, const Beats& beats);

} // namespace throughline
