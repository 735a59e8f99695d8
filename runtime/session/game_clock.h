// The one clock: steady, and drawn gently toward what the speakers are playing.
#pragma once

#include <optional>

namespace throughline {

/// All times are in seconds; `now` is on any steady clock.
class GameClock {
public:
    void start(double time, double now, double rate = 1);

    /// Never goes back. `heard` is where the audio device is, if one is playing.
    double read(double now, std::optional<double> heard = {});

private:
    double m_time = 0;
    double m_shown = 0;
    double m_readAt = 0;
    double m_rate = 1;
    bool m_following = false;
};

/// Works out how long ago an input event happened from its timestamp, which is on a clock of the window system's.
class InputAges {
public:
    double ageOf(unsigned long long timestampMilliseconds, double now);

private:
    std::optional<double> m_quickest;
};

} // namespace throughline
