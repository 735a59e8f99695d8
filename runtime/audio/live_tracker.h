// Follows the beat of a stream from its last few seconds, and says when the next one is due.
#pragma once

#include "audio/accents.h"
#include "audio/periodicity.h"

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
    void add(const RhythmFrame& frame);

    /// Nothing while there is no steady pulse.
    const std::optional<Pulse>& pulse() const { return m_pulse; }

private:
    void reconsider();
    std::optional<double> choosePeriod() const;
    double chooseBeat(const Accents& accents, double period) const;
    Pulse withSettledBar(const Pulse& heard);
    double seconds() const { return static_cast<double>(m_frames) / rhythmRate; }

    static constexpr double memorySeconds = 4;

    Periodicity m_periodicity{memorySeconds};
    std::vector<RhythmFrame> m_recent;
    long long m_frames = 0;
    float m_strongestAttack = 0;
    int m_quietFrames = 0;
    int m_looksAgainstBar = 0;
    std::optional<Pulse> m_pulse;
};

} // namespace throughline
