// What the beat network hears: changes of loudness, pitch and harmony, 50 times a second. No cue depends on the
// music's key, and few on its tone, so what is learned from rendered music holds for recordings.
#pragma once

#include "audio/pitch_meter.h"

namespace throughline {

inline constexpr int cueRate = 50;
inline constexpr int cueCount = 64;

/// The network's weights are fitted to these. After any change, fit them again: see docs/audio-analysis.md.
using Cues = std::array<float, cueCount>;

/// For each cue, the number of frames by which it follows the event that it tells of.
const std::array<int, cueCount>& cueDelays();

class CueMeter {
public:
    /// Each hop's bands, as amplitudes against the sound's recent peak.
    void addHop(std::span<const float, Features::bandCount> amplitudes);
    /// Ends a frame.
    Cues measure(const Pitches& pitches);

private:
    static constexpr int usedBands = 28;      ///< up to 11 kHz, above which many recordings have nothing
    static constexpr int bandGroupCount = 16; ///< all but the lowest four bands are in pairs
    static constexpr int longestHarmonyWindow = 100;
    using Chroma = std::array<float, 12>;
    using ChromaSum = std::array<double, 12>;
    /// Running totals, newest first, so that the sum over any window is one subtraction.
    using ChromaSums = std::array<ChromaSum, 2 * longestHarmonyWindow + 1>;

    void writeBandCues(float*& next);
    void writePitchCues(const Pitches& levels, float*& next);
    static void writeHarmonyCues(const Chroma& chroma, ChromaSums& sums, float*& next);
    float aboveUsual(float level, float& usual) const;

    std::array<float, usedBands> m_powers{};
    int m_hops = 0;
    int m_frames = 0; ///< stops counting once the means have settled
    std::array<std::array<float, usedBands>, 2> m_earlierBands{};
    std::array<Pitches, 2> m_earlierPitches{};
    std::array<float, bandGroupCount> m_usualBands{};
    std::array<float, octaveCount> m_usualOctaves{};
    ChromaSums m_bassSums{};
    ChromaSums m_trebleSums{};
};

} // namespace throughline
