#include "audio/song_analysis.h"

#include "audio/listener.h"
#include "audio/mono_mixer.h"

#include <algorithm>

namespace throughline {
namespace {

constexpr int framesPerBlock = hopSize * 20;

/// Visits a tenth of a second at a time. False if cancelled.
template <class Visit>
bool forEachBlock(long long frames, const SampleSource& source, const ProgressCallback& progress, Visit visit)
{
    std::vector<float> stereo;
    MonoMixer mixer;
    for (long long first = 0; first < frames; first += framesPerBlock) {
        if (!progress(static_cast<double>(first) / frames))
            return false;
        stereo.resize(std::min<long long>(framesPerBlock, frames - first) * 2);
        source(first, stereo);
        visit(std::span<const float>(stereo), mixer.mix(stereo));
    }
    return true;
}

float varianceOf(std::span<const float> samples)
{
    double sum = 0;
    double squares = 0;
    for (const double sample : samples) {
        sum += sample;
        squares += sample * sample;
    }
    return std::max(0.0, (squares - sum * sum / samples.size()) / samples.size());
}

/// Relative to the song's loud passages, so that a quieter copy gives the same features.
Loudness loudnessOfSong(std::vector<float> blockLevels)
{
    constexpr float faintest = -58;
    std::ranges::sort(blockLevels, std::greater());
    if (blockLevels.empty() || blockLevels.front() < faintest)
        return {0, 100};
    // Pauses are left out, or a few clicks in a long silence would set the level by the silence.
    const auto pauses = std::ranges::upper_bound(blockLevels, blockLevels.front() - 30, std::greater());
    const float loud = blockLevels[(pauses - blockLevels.begin()) / 10];
    return {loud - 4, loud - 42};
}

} // namespace

std::optional<SongAnalysis> analyseSong(long long frames, const SampleSource& source, const ProgressCallback& progress)
{
    const auto stage = [&](double from, double to) {
        return [&progress, from, to](double share) { return !progress || progress(from + (to - from) * share); };
    };
    SongAnalysis analysis;
    analysis.peaks.reserve(frames / Waveform::framesPerPeak + 1);
    std::vector<float> blockLevels;
    BandSplitter splitter;
    const auto measure = [&](std::span<const float> stereo, std::span<const float> mono) {
        Waveform::appendPeaks(stereo, analysis.peaks);
        splitter.append(mono, analysis.bandPowers);
        blockLevels.push_back(decibelsOf(varianceOf(stereo)));
    };
    if (!forEachBlock(frames, source, stage(0, 0.1), measure))
        return {};

    const Loudness loudness = loudnessOfSong(std::move(blockLevels));
    Listener listener;
    std::vector<RhythmFrame> rhythm;
    rhythm.reserve(frames * cueRate / sampleRate + 1);
    analysis.features.rows.reserve(frames / hopSize + 1);
    const auto listen = [&](std::span<const float> /*stereo*/, std::span<const float> mono) {
        for (size_t start = 0; start < mono.size(); start += hopSize) {
            std::array<float, hopSize> hop{};
            std::copy_n(&mono[start], std::min<size_t>(hopSize, mono.size() - start), hop.begin());
            if (const auto frame = listener.hear(hop, loudness))
                rhythm.push_back(*frame);
            analysis.features.append(listener.scaler().features());
        }
    };
    if (!forEachBlock(frames, source, stage(0.1, 0.6), listen))
        return {};

    const auto odds = beatOddsOf(rhythm, stage(0.6, 0.85));
    auto proposal = odds ? proposeGrid(rhythm, *odds, stage(0.85, 0.97)) : std::nullopt;
    if (!proposal)
        return {};
    analysis.proposal = std::move(*proposal);
    analysis.shape = shapeOf(rhythm, analysis.proposal.points);
    return analysis;
}

} // namespace throughline
