// A small convolutional network that tells from the cues how likely a beat is at each frame. tools/hearing fits it.
#pragma once

#include "audio/rhythm.h"
#include "core/progress.h"

#include <cmath>
#include <optional>

namespace throughline {

struct BeatOdds {
    float beat = 0; ///< the log-odds of a beat at the frame's start
    float bar = 0;  ///< the log-odds that a beat there starts a bar
};

/// The first half of the network, which hears only the past.
class LiveNetwork {
public:
    static constexpr int width = 48;
    /// The odds tell of the frame that came so many before the last.
    static constexpr int delay = 3;
    using State = std::array<float, width>;

    LiveNetwork();

    const State& hear(const Cues& cues);
    BeatOdds odds() const;

private:
    std::array<Cues, 3> m_cues{};                  ///< oldest first
    std::vector<std::vector<State>> m_blockInputs; ///< a ring of earlier frames for each block
    size_t m_frames = 0;
    State m_state{};
};

/// From the whole network, which also hears five seconds ahead. Nothing if cancelled.
std::optional<std::vector<BeatOdds>> beatOddsOf(Rhythm rhythm, const ProgressCallback& progress);

inline double chanceOf(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace throughline
