#include "audio/live_analyser.h"

#include "audio/stereo_converter.h"
#include "core/easing.h"

#include <cmath>
#include <utility>

namespace throughline {
namespace {

// In decibels of full scale, at the default sensitivity.
constexpr float fullLevel = -44;
constexpr float lowestGate = -58;
constexpr float highestGate = -46;

constexpr float clapAttack = 6;
constexpr double clapPulseSeconds = 0.35;
constexpr double shortestClapGap = 0.12;
constexpr double pulseShareOfBeat = 0.8;
constexpr size_t mostUntakenBeats = 1 << 16;

} // namespace

void LiveAnalyser::setSensitivity(double decibels)
{
    m_sensitivity = std::isnan(decibels) ? 0 : std::clamp(decibels, -20.0, 20.0);
}

void LiveAnalyser::push(std::span<const float> mono48k)
{
    for (const float sample : mono48k) {
        m_hop[m_filled++] = soundSample(sample);
        if (m_filled == hopSize) {
            m_filled = 0;
            hearHop();
        }
    }
}

Loudness LiveAnalyser::loudness() const
{
    const float gate = std::clamp(m_noiseFloor + 4, lowestGate - m_sensitivity, highestGate - m_sensitivity);
    return {fullLevel - m_sensitivity, gate};
}

/// The room's steady noise is the lowest level of the last few seconds.
void LiveAnalyser::followNoise()
{
    constexpr int settlingHops = 20;
    constexpr float rise = 3.0F / hopsPerSecond;
    const float power = std::pow(10.0F, m_listener.scaler().level() / 10);
    m_smoothedPower += (power - m_smoothedPower) / std::min<long long>(m_hops, settlingHops);
    if (m_hops > settlingHops)
        m_noiseFloor = std::max(lowestGate - 30, std::min(m_noiseFloor + rise, decibelsOf(m_smoothedPower)));
}

void LiveAnalyser::hearHop()
{
    ++m_hops;
    m_inputPeak = std::max(0.0, m_inputPeak * 0.97 - 1e-6);
    for (const double sample : m_hop)
        m_inputPeak = std::max(m_inputPeak, std::abs(sample));

    if (const auto frame = m_listener.hear(m_hop, loudness()))
        m_tracker.add(*frame);
    followNoise();

    const double now = hopSeconds();
    if (const auto& steady = m_tracker.pulse()) {
        // The hop nearest to the beat fires. A correction may have moved the beat a little way into the past.
        const double halfHop = 0.5 / hopsPerSecond;
        const double beat = steady->beatAt(now + halfHop);
        if (beat - std::floor(beat) < 0.1 && now - m_lastBeat > steady->period / 2)
            fire(now, pulseShareOfBeat * steady->period);
    } else if (m_listener.scaler().attack() > clapAttack && now - m_lastBeat > shortestClapGap)
        fire(now, clapPulseSeconds);
}

void LiveAnalyser::fire(double seconds, double length)
{
    m_lastBeat = seconds;
    m_pulseLength = length;
    if (m_beats.size() == mostUntakenBeats)
        m_beats.erase(m_beats.begin(), m_beats.begin() + mostUntakenBeats / 2);
    m_beats.push_back(seconds);
}

Hearing LiveAnalyser::hearing() const
{
    Hearing hearing{m_listener.scaler().features()};
    hearing.beat = pulse(hopSeconds() - m_lastBeat, m_pulseLength);
    hearing.inputPeak = m_inputPeak;
    if (const auto& steady = m_tracker.pulse()) {
        const double beat = steady->beatAt(hopSeconds() + 0.5 / hopsPerSecond);
        const double bar = beat / steady->beatsPerBar;
        hearing.phase = beat - std::floor(beat);
        hearing.bar = bar - std::floor(bar);
        hearing.bpm = 60 / steady->period;
        hearing.locked = true;
    }
    return hearing;
}

std::vector<double> LiveAnalyser::takeBeats()
{
    return std::exchange(m_beats, {});
}

} // namespace throughline
