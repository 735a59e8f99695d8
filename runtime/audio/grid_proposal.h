// The beat tracker for files: proposes the grid that a level stores.
#pragma once

#include "audio/beat_network.h"
#include "core/beat_grid.h"

namespace throughline {

/// Another way to hear the song.
struct OtherGrid {
    enum class Kind : int { Tempo, OffBeat, BarLine, Metre };

    Kind kind = Kind::Tempo;
    std::vector<GridPoint> points;
    int beatsLater = 0; ///< than the proposal's bar lines, for a `BarLine`

    bool operator==(const OtherGrid&) const = default;
};

struct GridProposal {
    std::vector<GridPoint> points; ///< none for silence, or sound with no pulse at all
    double confidence = 0;         ///< the chance that the beats are right
    double barConfidence = 0;      ///< the chance that the bar lines are right, if the beats are
    std::vector<OtherGrid> others; ///< within each kind, the likeliest first

    /// If not, the designer should check by ear.
    bool isSure() const { return confidence >= 0.8; }
    bool isSureOfBars() const { return isSure() && barConfidence >= 0.8; }

    bool operator==(const GridProposal&) const = default;
};

/// Nothing if cancelled.
std::optional<GridProposal> proposeGrid(Rhythm rhythm, std::span<const BeatOdds> odds,
                                        const ProgressCallback& progress);

/// The tempo that holds for longest.
double mainTempo(std::span<const GridPoint> points, double songSeconds);

} // namespace throughline
