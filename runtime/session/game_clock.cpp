#include "session/game_clock.h"

#include <algorithm>
#include <cmath>

namespace throughline {

void GameClock::start(double time, double now, double rate)
{
    m_time = m_shown = time;
    m_readAt = now;
    m_rate = rate;
    m_following = false;
}

double GameClock::read(double now, std::optional<double> heard)
{
    // The device's position jitters by a few milliseconds, which this averages out.
    constexpr double settlingSeconds = 0.25;
    constexpr double tooFarToSlew = 0.1;
    const double elapsed = now - m_readAt;
    m_readAt = now;
    m_time += elapsed * m_rate;
    if (heard) {
        const double error = *heard - m_time;
        m_time +=
            m_following && std::abs(error) < tooFarToSlew ? error * std::min(1.0, elapsed / settlingSeconds) : error;
        m_following = true;
    }
    return m_shown = std::max(m_shown, m_time);
}

double InputAges::ageOf(unsigned long long timestampMilliseconds, double now)
{
    constexpr double oldestBelieved = 2;
    if (timestampMilliseconds == 0)
        return 0;
    // The quickest delivery ever seen is taken to have had no delay.
    const double delay = now - static_cast<double>(timestampMilliseconds) / 1000;
    if (!m_quickest || delay < *m_quickest || delay - *m_quickest > oldestBelieved)
        m_quickest = delay;
    return delay - *m_quickest;
}

} // namespace throughline
