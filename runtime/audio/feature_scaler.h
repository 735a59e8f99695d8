// Turns band levels into features: each is measured against its own recent peak, so any master fills the range.
#pragma once

#include "audio/band_meter.h"

namespace throughline {

/// Where the automatic gain ends, in decibels of full scale.
struct Loudness {
    float full = 0; ///< sound that peaks below this is not raised all the way to 1
    float gate = 0; ///< sound below this is silence
};

class FeatureScaler {
public:
    FeatureScaler();

    void advance(const BandLevels& levels, Loudness loudness);

    const Features& features() const { return m_features; }
    /// How far the bands have just risen above the last 40 ms, in decibels: about 1 in noise, and over 10 for a clap.
    float attack() const { return m_attack; }
    /// The whole sound in the last hop, in decibels.
    float level() const { return m_level; }
    /// The recent peak of the whole sound, in decibels.
    float peak() const { return m_peaks.total; }
    /// 0 in silence, 1 for sound well above the gate.
    float openness() const { return m_openness; }

private:
    void followPeaks(const BandLevels& levels);
    float measureAttack(const BandLevels& levels, float shortfall);

    BandLevels m_peaks;
    std::array<std::array<float, Features::bandCount>, 9> m_recent{}; ///< newest first
    float m_level = silentDecibels;
    float m_gateLevel = silentDecibels;
    float m_openness = 0;
    float m_attack = 0;
    Features m_features;
};

} // namespace throughline
