// Follows the beat of a stream from its last few seconds, and says when the next one is due.
#pragma once

#include "audio/beat_timing.h"

#include <optional>

namespace throughline {

/// In seconds of the stream.
struct Pulse {
    double barLine = 0;
    double period = 0;
    int beatsPerBar = 4;

    double beatAt(double seconds) const { return (seconds - barLine) / period; }
};

class LiveTracker {
public:
    LiveTracker();

    void add(const RhythmFrame& frame);

    /// Nothing while there is no steady pulse.
    const std::optional<Pulse>& pulse() const { return m_pulse; }

private:
    bool hasGoneQuiet(const RhythmFrame& frame);
    void reconsider();
    Pulse withSettledBar(const Pulse& heard);
    double seconds() const { return static_cast<double>(m_frames) / cueRate; }

    LiveNetwork m_network;
    BeatSearch m_search;
    std::vector<RhythmFrame> m_recent; ///< it runs ahead of the odds by the network's delay
    std::vector<BeatOdds> m_odds;
    long long m_frames = 0;
    long long m_searched = 0; ///< the frames that the search has had
    float m_strongestAttack = 0;
    int m_quietFrames = 0;
    int m_looksAgainstBar = 0;
    std::optional<Pulse> m_pulse;
};

} // namespace throughline
