// Features and beats from a microphone, using only what has been heard so far.
#pragma once

#include "audio/listener.h"
#include "audio/live_tracker.h"

namespace throughline {

struct Hearing {
    Features features;
    double beat = 0;  ///< 1 on the beat, or on a clap while there is no pulse; falls to 0 before the next
    double phase = 0; ///< 0 to 1 through the beat; this and the next two are 0 unless `locked`
    double bar = 0;   ///< 0 to 1 through the bar
    double bpm = 0;
    bool locked = false;  ///< a steady pulse is being followed
    double inputPeak = 0; ///< the highest recent sample whatever the sensitivity, for a meter
};

/// Not thread-safe. It keeps no more of the sound than its last 170 ms.
class LiveAnalyser {
public:
    /// -20 to +20: how much fainter a sound may be and still count.
    void setSensitivity(double decibels);
    /// The result does not depend on how the stream is cut into blocks.
    void push(std::span<const float> mono48k);
    Hearing hearing() const;
    /// The stream times, in seconds, at which `beat` fired since the last call.
    std::vector<double> takeBeats();

private:
    void hearHop();
    Loudness loudness() const;
    void followNoise();
    void fire(double seconds, double length);
    double hopSeconds() const { return static_cast<double>(m_hops) / hopsPerSecond; }

    Listener m_listener;
    LiveTracker m_tracker;
    std::array<float, hopSize> m_hop{};
    int m_filled = 0;
    long long m_hops = 0;
    float m_sensitivity = 0;
    float m_smoothedPower = 0;
    float m_noiseFloor = 0; ///< in decibels
    double m_inputPeak = 0;
    double m_lastBeat = -1;
    double m_pulseLength = 0;
    std::vector<double> m_beats;
};

} // namespace throughline
