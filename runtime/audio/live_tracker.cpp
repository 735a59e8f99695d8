#include "audio/live_tracker.h"

#include "audio/bar_lines.h"

#include <algorithm>
#include <numeric>

namespace throughline {
namespace {

constexpr int framesBetweenLooks = cueRate / 10;
constexpr size_t fewestFrames = 5 * cueRate / 2;
constexpr size_t mostFrames = size_t{12} * cueRate;
constexpr int longestQuiet = 5 * cueRate / 4; // longer than the slowest beat
constexpr double liveJumpCost = 14;           ///< in log-odds
constexpr double fading = 0.75;               ///< the weight of a beat against the next

// Each choice is kept until another is clearly better, or the picture would flicker between them.
constexpr double steadinessToLock = 0.32;
constexpr double steadinessToStay = 0.1;
constexpr int looksToMoveBar = 20;

BeatSearch newSearch()
{
    return BeatSearch({.jumpCost = liveJumpCost, .memory = mostFrames});
}

struct Forecast {
    double lastBeat = 0;
    double period = 0;
};

/// The straight line through the beats. The newest and the clearest count most.
Forecast forecastFrom(const Beats& beats, const Curve& chances)
{
    double weights = 0;
    double ages = 0;
    double squares = 0;
    double places = 0;
    double products = 0;
    for (size_t age = 0; age < beats.size(); ++age) {
        const double place = beats[beats.size() - 1 - age];
        const double weight = std::pow(fading, age) * (0.02 + curveAt(chances, place));
        weights += weight;
        ages += weight * age;
        squares += weight * age * age;
        places += weight * place;
        products += weight * age * place;
    }
    const double period = (ages * places - weights * products) / (weights * squares - ages * ages);
    return {(places + period * ages) / weights, period};
}

/// From 0 to 1: how clearly the forecast's last few beats were heard. The least clear count most, because a chain
/// through random claps meets some of them too.
double steadiness(const BeatEvidence& evidence, const Forecast& forecast)
{
    constexpr int beatCount = 8;
    constexpr int reach = 2;
    double logarithms = 0;
    for (int age = 0; age < beatCount; ++age) {
        const double beat = forecast.lastBeat - age * forecast.period;
        double attack = 0;
        for (int shift = -reach; shift <= reach; ++shift)
            attack = std::max(attack, curveAt(evidence.attack, beat + shift));
        logarithms += std::log(0.03 + curveAt(evidence.beat, beat) * std::min(1.0, attack));
    }
    return std::exp(logarithms / beatCount);
}

} // namespace

LiveTracker::LiveTracker() : m_search(newSearch()) {}

/// When the music stops the room's noise goes on, so quiet is relative to the attacks before.
bool LiveTracker::hasGoneQuiet(const RhythmFrame& frame)
{
    float attack = 0;
    for (const Attacks& attacks : frame.attacks)
        attack = std::max(attack, std::accumulate(attacks.begin(), attacks.end(), 0.0F));
    m_strongestAttack = std::max({attack, m_strongestAttack * 0.994F, 1.0F});
    m_quietFrames = attack < 0.1F * m_strongestAttack ? std::min(m_quietFrames + 1, longestQuiet) : 0;
    return m_quietFrames == longestQuiet;
}

void LiveTracker::add(const RhythmFrame& frame)
{
    ++m_frames;
    m_network.hear(frame.cues);
    if (hasGoneQuiet(frame)) {
        if (!m_recent.empty())
            m_search = newSearch();
        m_searched = 0;
        m_recent.clear();
        m_odds.clear();
        m_pulse.reset();
        return;
    }
    m_recent.push_back(frame);
    if (m_recent.size() <= LiveNetwork::delay)
        return;
    m_odds.push_back(m_network.odds());
    m_search.add(m_odds.back().beat);
    ++m_searched;
    if (m_frames % framesBetweenLooks == 0 && m_odds.size() >= fewestFrames)
        reconsider();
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
    const auto surplus = static_cast<std::ptrdiff_t>(m_odds.size() - std::min(m_odds.size(), mostFrames));
    m_odds.erase(m_odds.begin(), m_odds.begin() + surplus);
    m_recent.erase(m_recent.begin(), m_recent.begin() + surplus);

    constexpr size_t fewestBeats = 4;
    const std::vector<HeardBeat> heard = m_search.beats();
    const auto jump = std::ranges::find_if(heard.rbegin(), heard.rend(), &HeardBeat::followsJump);
    const BeatEvidence evidence(m_recent, m_odds);
    const Beats beats = playedBeats(evidence, {jump == heard.rend() ? heard.begin() : jump.base() - 1, heard.end()},
                                    m_searched - std::ssize(m_odds));
    if (beats.size() < fewestBeats)
        return;
    const auto [lastBeat, period] = forecastFrom(beats, evidence.beat);
    if (steadiness(evidence, {lastBeat, period}) < (m_pulse ? steadinessToStay : steadinessToLock)) {
        m_pulse.reset();
        return;
    }
    const auto [firstBeat, beatsPerBar] = evenBarrings(barOddsAt(evidence, beats)).front().runs.front();
    const double barLine = lastBeat - period * ((beats.size() - 1 - firstBeat) % beatsPerBar);
    const double start = static_cast<double>(m_frames - std::ssize(m_recent)) / cueRate;
    m_pulse = withSettledBar({start + barLine / rhythmRate, period / rhythmRate, beatsPerBar});
}

} // namespace throughline
