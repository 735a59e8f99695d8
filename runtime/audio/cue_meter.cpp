#include "audio/cue_meter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

/// In frames: half the pitch meter's window.
constexpr int pitchDelay = 4;
constexpr int framesInUsualLevel = 2 * cueRate;

/// Two stretches of harmony to compare: the last `recent` frames, and the `earlier` ones before those.
struct HarmonyWindow {
    int recent = 0;
    int earlier = 0;
};

constexpr std::array<HarmonyWindow, 7> harmonyWindows{
    {{4, 25}, {4, 75}, {6, 6}, {12, 12}, {25, 25}, {50, 50}, {100, 100}}};

/// Counts ratios in loud sound and differences in faint sound, so that hiss counts for little.
float compressed(float amplitude, float knee)
{
    return std::log(1 + amplitude / knee);
}

int groupOfBand(int band)
{
    return band < 4 ? band : band / 2 + 2;
}

} // namespace

const std::array<int, cueCount>& cueDelays()
{
    static const auto delays = [] {
        constexpr int pitchCues = 3 * octaveCount + 1;
        std::array<int, cueCount> all{};
        auto next = std::fill_n(all.end() - 2 * harmonyWindows.size() - pitchCues, pitchCues, pitchDelay - 1);
        for (int part = 0; part < 2; ++part) {
            for (const HarmonyWindow& window : harmonyWindows)
                *next++ = pitchDelay + window.recent - 1;
        }
        return all;
    }();
    return delays;
}

void CueMeter::addHop(std::span<const float, Features::bandCount> amplitudes)
{
    for (int band = 0; band < usedBands; ++band)
        m_powers[band] += amplitudes[band] * amplitudes[band];
    ++m_hops;
}

float CueMeter::aboveUsual(float level, float& usual) const
{
    usual += (level + 1e-6F - usual) / m_frames; // never quite 0: denormal numbers are slow
    return level - usual;
}

void CueMeter::writeBandCues(float*& next)
{
    std::array<float, usedBands> levels{};
    std::array<float, bandGroupCount> rises{};
    std::array<float, bandGroupCount> groups{};
    for (int band = 0; band < usedBands; ++band) {
        levels[band] = compressed(std::sqrt(m_powers[band] / m_hops), 0.001F);
        const float share = band < 4 ? 1 : 0.5F;
        const float before = std::max(m_earlierBands[0][band], m_earlierBands[1][band]);
        rises[groupOfBand(band)] += share * std::max(0.0F, levels[band] - before);
        groups[groupOfBand(band)] += share * levels[band];
    }
    for (int group = 0; group < bandGroupCount; ++group) {
        *next++ = 2 * compressed(rises[group], 0.5F);
        *next++ = aboveUsual(groups[group], m_usualBands[group]);
    }
    *next++ = std::sqrt(std::accumulate(m_powers.begin(), m_powers.end(), 0.0F) / m_hops);
    *next++ = std::accumulate(levels.begin(), levels.end(), 0.0F) / usedBands / 4;
    m_earlierBands = {levels, m_earlierBands[0]};
    m_powers = {};
    m_hops = 0;
}

void CueMeter::writePitchCues(const Pitches& levels, float*& next)
{
    // A note is new only if it also passes the semitones beside it, so vibrato is no attack.
    const auto excess = [](const Pitches& these, const Pitches& those, int pitch) {
        const float around =
            std::max({those[std::max(0, pitch - 1)], those[pitch], those[std::min(pitch + 1, pitchCount - 1)]});
        return std::max(0.0F, these[pitch] - around);
    };
    for (int octave = 0; octave < octaveCount; ++octave) {
        float rise = 0;
        float fall = 0;
        float level = 0;
        for (int pitch = 12 * octave; pitch < 12 * (octave + 1); ++pitch) {
            rise += excess(levels, m_earlierPitches[1], pitch);
            fall += excess(m_earlierPitches[1], levels, pitch);
            level += levels[pitch] / 12;
        }
        *next++ = compressed(rise, 0.5F);
        *next++ = compressed(fall, 0.5F);
        *next++ = 2 * aboveUsual(level, m_usualOctaves[octave]);
    }
    *next++ = (std::ranges::max(levels) - std::accumulate(levels.begin(), levels.end(), 0.0F) / pitchCount) / 2;
    m_earlierPitches = {levels, m_earlierPitches[0]};
}

void CueMeter::writeHarmonyCues(const Chroma& chroma, ChromaSums& sums, float*& next)
{
    // What all twelve notes share is noise and drums.
    const float shared = std::ranges::min(chroma);
    std::shift_right(sums.begin(), sums.end(), 1);
    for (size_t note = 0; note < chroma.size(); ++note)
        sums[0][note] = sums[1][note] + chroma[note] - shared;
    for (const auto& [recent, earlier] : harmonyWindows) {
        constexpr double faintest = 1e-4;
        double product = faintest;
        double recentSquares = faintest;
        double earlierSquares = faintest;
        for (size_t note = 0; note < chroma.size(); ++note) {
            const double now = (sums[0][note] - sums[recent][note]) / recent;
            const double before = (sums[recent][note] - sums[recent + earlier][note]) / earlier;
            product += now * before;
            recentSquares += now * now;
            earlierSquares += before * before;
        }
        *next++ = 4 * std::sqrt(std::max(0.0, 1 - product / std::sqrt(recentSquares * earlierSquares))) - 1;
    }
}

Cues CueMeter::measure(const Pitches& pitches)
{
    m_frames = std::min(m_frames + 1, framesInUsualLevel);
    Cues cues{};
    float* next = cues.data();
    writeBandCues(next);
    Pitches levels{};
    std::ranges::transform(pitches, levels.begin(), [](float amplitude) { return compressed(amplitude, 0.01F); });
    writePitchCues(levels, next);

    constexpr int bassPitches = 24;
    Chroma bass{};
    Chroma treble{};
    for (int pitch = 0; pitch < bassPitches; ++pitch)
        bass[pitch % 12] += pitches[pitch];
    for (int pitch = bassPitches; pitch < pitchCount; ++pitch)
        treble[pitch % 12] += levels[pitch];
    writeHarmonyCues(bass, m_bassSums, next);
    writeHarmonyCues(treble, m_trebleSums, next);
    return cues;
}

} // namespace throughline
