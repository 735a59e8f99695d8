// How well each tempo explains the way in which a stream's attacks repeat.
#pragma once

#include "audio/rhythm.h"

#include <vector>

namespace throughline {

inline constexpr double slowestBpm = 62;
inline constexpr double fastestBpm = 196;

/// In frames a beat. It is its own inverse.
constexpr double periodOfBpm(double bpm)
{
    return 60 * rhythmRate / bpm;
}

/// Listeners tap near 120 BPM when the music leaves them a choice. 0 to 1.
double tempoPreference(double period);

/// A running autocorrelation of each register's attacks.
class Periodicity {
public:
    /// What it has heard fades by a factor of e in `memorySeconds`.
    explicit Periodicity(double memorySeconds);

    void add(const RhythmFrame& frame);

    /// For each lag in frames: 1 where the attacks repeat exactly, about 0 where they are unrelated.
    std::vector<float> correlation() const;

private:
    static constexpr int lagCount = 4 * rhythmRate;
    using Registers = std::array<float, RhythmFrame::registerCount>;

    float m_kept;
    int m_heard = 0;
    Registers m_mean{};
    std::array<Registers, 2> m_earlier{};
    std::vector<Registers> m_history; ///< newest first
    std::vector<Registers> m_products;
};

/// The mean correlation at a beat, its subdivision, two beats and a bar.
double tempoScore(std::span<const float> correlation, double period);

/// Of all tempos, the one with the best score and preference.
double likeliestPeriod(std::span<const float> correlation);

} // namespace throughline
