// Everything that is worked out from a song's samples, once.
#pragma once

#include "audio/band_loudness.h"
#include "audio/feature_track.h"
#include "audio/grid_proposal.h"
#include "audio/song_shape.h"
#include "audio/waveform.h"
#include "core/progress.h"

#include <optional>

namespace throughline {

struct SongAnalysis {
    FeatureTrack features;
    std::vector<Peak> peaks;
    std::vector<ThreeBands> bandPowers;
    GridProposal proposal;
    SongShape shape;
};

/// Fills `stereo` with the interleaved samples from `firstFrame` on.
using SampleSource = std::function<void(long long firstFrame, std::span<float> stereo)>;

/// Reads the song twice: for its loudness, then for the rest. Gives nothing if cancelled.
std::optional<SongAnalysis> analyseSong(long long frames, const SampleSource& source,
                                        const ProgressCallback& progress = {});

} // namespace throughline
