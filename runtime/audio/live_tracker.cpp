#include "audio/live_tracker.h"

#include "audio/folding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

constexpr int framesBetweenLooks = rhythmRate / 4;
constexpr int fewestFrames = 5 * rhythmRate / 2;
constexpr int mostFrames = 12 * rhythmRate;
constexpr int longestQuiet = 5 * rhythmRate / 4; // longer than the slowest beat

// Each choice is kept until another is clearly better, or the picture would flicker between them.
constexpr double scoreToLock = 0.22;
constexpr double scoreToStayLocked = 0.1;
constexpr double meritToKeepTempo = 0.75;
constexpr double leadToMoveBeat = 0.2;
constexpr int looksToMoveBar = 8;

} // namespace

void LiveTracker::add(const RhythmFrame& frame)
{
    ++m_frames;
    // When the music stops the room's noise goes on, so quiet is relative to the attacks before.
    const float attack = std::accumulate(frame.attacks.begin(), frame.attacks.end(), 0.0F);
    m_strongestAttack = std::max({attack, m_strongestAttack * 0.997F, 1.0F});
    const bool quiet = attack < 0.1F * m_strongestAttack;
    m_quietFrames = quiet ? std::min(m_quietFrames + 1, longestQuiet) : 0;
    if (m_quietFrames == longestQuiet && !m_recent.empty()) {
        m_periodicity = Periodicity(memorySeconds);
        m_recent.clear();
        m_pulse.reset();
    }
    if (quiet && m_recent.empty())
        return;

    m_periodicity.add(frame);
    m_recent.push_back(frame);
    if (m_frames % framesBetweenLooks == 0 && m_recent.size() >= fewestFrames)
        reconsider();
}

std::optional<double> LiveTracker::choosePeriod() const
{
    const Curve correlation = m_periodicity.correlation();
    const auto merit = [&](double period) { return tempoScore(correlation, period) * tempoPreference(period); };
    double period = likeliestPeriod(correlation);
    double needed = scoreToLock;
    if (m_pulse && merit(m_pulse->period * rhythmRate) > meritToKeepTempo * merit(period)) {
        period = std::clamp(m_pulse->period * rhythmRate, periodOfBpm(fastestBpm), periodOfBpm(slowestBpm));
        needed = scoreToStayLocked;
    }
    return tempoScore(correlation, period) >= needed ? std::optional(period) : std::nullopt;
}

/// The place of any one beat, in the recent frames.
double LiveTracker::chooseBeat(const Accents& accents, double period) const
{
    const auto count = static_cast<double>(m_recent.size());
    const auto beatsThrough = [&](double anchor) { return steadyBeats(anchor, period, -period, count + period); };
    const auto salienceOf = [&](double anchor) { return beatSalience(accents, beatsThrough(anchor), 0); };
    const double best = likeliestPhase(accents, beatsThrough(0)) * period;
    if (!m_pulse)
        return best;
    const double beat = m_pulse->beatAt(seconds());
    const double shown = count - (beat - std::floor(beat)) * m_pulse->period * rhythmRate;
    const double kept = shown + nearestAttackPhase(accents, beatsThrough(shown), 0) * period;
    const bool sameBeat = std::abs(std::remainder(kept - best, period)) < period / 8;
    return sameBeat || salienceOf(best) > salienceOf(kept) + leadToMoveBeat ? best : kept;
}

Pulse LiveTracker::withSettledBar(const Pulse& heard)
{
    if (!m_pulse)
        return heard;
    const double beatsIntoBar = std::fmod(m_pulse->beatAt(seconds()), m_pulse->beatsPerBar);
    const double barLineAsHeard = std::round(heard.beatAt(seconds()) - beatsIntoBar);
    const bool agreed = heard.beatsPerBar == m_pulse->beatsPerBar && std::fmod(barLineAsHeard, heard.beatsPerBar) == 0;
    if (agreed || ++m_looksAgainstBar > looksToMoveBar) {
        m_looksAgainstBar = 0;
        return heard;
    }
    return {heard.barLine + barLineAsHeard * heard.period, heard.period, m_pulse->beatsPerBar};
}

void LiveTracker::reconsider()
{
    if (m_recent.size() > mostFrames)
        m_recent.erase(m_recent.begin(), m_recent.end() - mostFrames);
    const auto roughPeriod = choosePeriod();
    if (!roughPeriod) {
        m_pulse.reset();
        return;
    }

    Accents accents(m_recent, *roughPeriod);
    for (Curve* curve : {&accents.attack, &accents.bass, &accents.harmony}) {
        for (size_t frame = 0; frame < curve->size(); ++frame)
            (*curve)[frame] *= 2.0F * frame / curve->size(); // the newest counts most
    }
    const double period = sharpestPeriod(accents.attack, *roughPeriod, 0.015);
    const auto count = static_cast<double>(m_recent.size());
    const Beats beats = steadyBeats(chooseBeat(accents, period), period, 0, count);
    const Metre metre = likeliestMetre(accents, beats);
    const double barLine = m_frames - count + beats.front() + metre.firstBarLine * period;
    m_pulse = withSettledBar({barLine / rhythmRate, period / rhythmRate, metre.beatsPerBar});
}

} // namespace throughline
