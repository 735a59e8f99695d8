// The analysis that files and the microphone share: a hop of samples in, features and rhythm out.
#pragma once

#include "audio/feature_scaler.h"
#include "audio/rhythm.h"

#include <optional>

namespace throughline {

class Listener {
public:
    /// The features tell of the sound at the hop's start. Every fourth hop yields a rhythm frame.
    std::optional<RhythmFrame> hear(std::span<const float, hopSize> samples, Loudness loudness);

    const FeatureScaler& scaler() const { return m_scaler; }

private:
    using Amplitudes = std::array<float, Features::bandCount>;

    Attacks measureAttacks(const Amplitudes& amplitudes);

    BandMeter m_bands;
    PitchMeter m_pitches;
    CueMeter m_cues;
    FeatureScaler m_scaler;
    std::array<Amplitudes, 2> m_earlier{}; ///< when attacks were last measured, and the time before
    Attacks m_firstAttacks{};              ///< of the frame under way
    double m_offset = 0;
    long long m_hops = 0;
};

} // namespace throughline
