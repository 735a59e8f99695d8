// Finds the likeliest chain of beats through the network's odds, frame by frame, with the Viterbi algorithm.
#pragma once

#include "audio/beat_network.h"

#include <deque>

namespace throughline {

inline constexpr double slowestBpm = 54;
inline constexpr double fastestBpm = 215;

struct HeardBeat {
    long long frame = 0;
    double bpm = 0;
    bool followsJump = false; ///< the tempo changes at a stroke on the beat before
};

class BeatSearch {
public:
    struct Options {
        double slowest = slowestBpm;
        double fastest = fastestBpm;
        double jumpCost = 0; ///< in log-odds, like the evidence for a beat
        size_t memory = 0;   ///< the frames that `beats` looks back over; 0 for all
    };

    explicit BeatSearch(const Options& options);

    /// The log-odds of a beat in the next frame.
    void add(double odds);

    /// In order. The chain has beats in silence too.
    std::vector<HeardBeat> beats() const;
    /// The evidence for that chain, less the cost of its changes of tempo.
    double score() const { return bestEnd().score; }

private:
    struct Tempo {
        double bpm = 0;
        int shortestGap = 0;
        std::vector<float> gapCosts; ///< for each gap to the beat before, in frames, from the shortest
    };
    /// How the best chain with a beat at some frame and tempo got there.
    struct Link {
        std::uint8_t gap = 0;       ///< to the beat before, at this tempo
        std::uint8_t tempoUpTo = 0; ///< that of the gap which ends here, if this tempo is that of the next gap
    };
    struct End {
        long long frame = 0;
        int tempo = 0;
        double score = 0;
    };

    void changeTempos(std::span<const double> arriving, std::span<Link> links);
    End bestEnd() const;
    size_t rowOf(long long frame) const;

    Options m_options;
    std::vector<Tempo> m_tempos;
    std::vector<double> m_scores; ///< a ring of the last frames: for each tempo, the best chain that goes on at it
    std::deque<std::vector<Link>> m_links;
    long long m_frames = 0;
};

} // namespace throughline
