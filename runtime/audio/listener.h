// The analysis that files and the microphone share: a hop of samples in, features and rhythm out.
#pragma once

#include "audio/chroma_meter.h"
#include "audio/feature_scaler.h"

#include <optional>

namespace throughline {

class Listener {
public:
    /// The features tell of the sound at the hop's start. Every second hop yields a rhythm frame.
    std::optional<RhythmFrame> hear(std::span<const float, hopSize> samples, Loudness loudness);

    const FeatureScaler& scaler() const { return m_scaler; }

private:
    RhythmFrame rhythmFrame(const BandLevels& levels);

    BandMeter m_bands;
    ChromaMeter m_chroma;
    FeatureScaler m_scaler;
    std::array<std::array<float, Features::bandCount>, 2> m_earlier{}; ///< amplitudes in the last two frames
    Chroma m_lastChroma{};
    double m_offset = 0;
    long long m_hops = 0;
};

} // namespace throughline
