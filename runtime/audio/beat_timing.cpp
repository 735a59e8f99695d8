#include "audio/beat_timing.h"

#include "audio/folding.h"
#include "core/easing.h"

#include <complex>
#include <numbers>

namespace throughline {
namespace {

constexpr int valuesPerFrame = rhythmRate / cueRate;
/// The network and the attacks agree on a beat's time to within so many values.
constexpr int timingDoubt = 2;
constexpr double audibleAttack = 1.5;
constexpr double leastClearness = 0.15;
constexpr double mostStray = 2.2; ///< in values
constexpr double clearBeatsToStray = 3;
constexpr double leastSteadyShare = 0.7; ///< of the played beats' chances, that the steady ones must meet

/// The network also expects beats where nothing sounds, but can't time them there.
double clearnessAt(const BeatEvidence& evidence, double beat)
{
    return curveAt(evidence.beat, beat) * std::min(1.0, curveAt(evidence.attack, beat));
}

/// Where nothing is heard, the search's beats are only a guess, so they are spaced evenly between those that are.
void bridgeGaps(Beats& beats, const BeatEvidence& evidence)
{
    std::vector<size_t> heard;
    for (size_t i = 0; i < beats.size(); ++i) {
        if (clearnessAt(evidence, beats[i]) > leastClearness)
            heard.push_back(i);
    }
    if (heard.size() < 2)
        return;
    for (size_t gap = 1; gap < heard.size(); ++gap) {
        const size_t from = heard[gap - 1];
        const size_t to = heard[gap];
        for (size_t i = from + 1; i < to; ++i)
            beats[i] = mix(beats[from], beats[to], static_cast<double>(i - from) / (to - from));
    }
    beats = Beats(beats.begin() + heard.front(), beats.begin() + heard.back() + 1);
}

Beats steadyBeatsLike(const BeatEvidence& evidence, const Beats& played)
{
    // Gaps of several beats give the tempo more exactly than single ones.
    const size_t reach = std::min<size_t>(8, played.size() - 1);
    std::vector<double> periods;
    for (size_t i = reach; i < played.size(); ++i)
        periods.push_back((played[i] - played[i - reach]) / reach);
    const auto median = periods.begin() + std::ssize(periods) / 2;
    std::ranges::nth_element(periods, median);

    const auto first = static_cast<size_t>(std::max(0.0, played.front()));
    const auto span = std::span(evidence.attack).first(std::min<size_t>(evidence.attack.size(), played.back() + 1));
    const double period = sharpestPeriod(span.subspan(first), *median, 0.015);
    const auto through = [&](double anchor) {
        return steadyBeats(anchor, period, played.front() - period / 2, played.back() + period / 2);
    };
    const double rough = bestShift(evidence.beat, through(0), period / 2);
    return through(rough + bestShift(evidence.attack, through(rough), timingDoubt));
}

/// Whether, for some bars on end, the played beats are clearly heard away from the steady ones. A stretch on a steady
/// off-beat is more likely the network's mistake than the players'.
bool strays(const BeatEvidence& evidence, const Beats& played, const Beats& steady)
{
    constexpr size_t window = 8;
    if (steady.size() < 2 || sumAt(evidence.beat, steady) < leastSteadyShare * sumAt(evidence.beat, played))
        return true;
    const double halfBeat = (steady[1] - steady[0]) / 2;
    for (size_t first = 0; first + window <= played.size(); ++first) {
        std::complex<double> sum;
        for (const double beat : std::span(played).subspan(first, window))
            sum += std::polar(clearnessAt(evidence, beat), 2 * std::numbers::pi * (beat - steady[0]) / halfBeat);
        if (std::abs(sum) > clearBeatsToStray &&
            std::abs(std::arg(sum)) / (2 * std::numbers::pi) * halfBeat > mostStray)
            return true;
    }
    return false;
}

} // namespace

BeatEvidence::BeatEvidence(Rhythm rhythm, std::span<const BeatOdds> odds) : attack(attackCurve(rhythm))
{
    for (size_t frame = 0; frame < odds.size(); ++frame) {
        const BeatOdds& next = odds[std::min(frame + 1, odds.size() - 1)];
        for (int part = 0; part < valuesPerFrame; ++part) {
            const double share = static_cast<double>(part) / valuesPerFrame;
            beat.push_back(chanceOf(mix(odds[frame].beat, next.beat, share)));
            bar.push_back(mix(odds[frame].bar, next.bar, share));
        }
    }
}

Beats playedBeats(const BeatEvidence& evidence, std::span<const HeardBeat> heard, long long firstFrame)
{
    Beats beats;
    for (const HeardBeat& each : heard) {
        const auto rough = static_cast<double>((each.frame - firstFrame) * valuesPerFrame);
        const double likeliest = peakNear(evidence.beat, rough, timingDoubt).value_or(rough);
        const double struck = peakNear(evidence.attack, likeliest, timingDoubt).value_or(likeliest);
        beats.push_back(curveAt(evidence.attack, struck) > audibleAttack ? struck : likeliest);
    }
    return beats;
}

Beats timedBeats(const BeatEvidence& evidence, std::span<const HeardBeat> heard)
{
    Beats all;
    for (auto start = heard.begin(); heard.end() - start >= 2;) {
        // Two passages share the beat on which the tempo jumps.
        const auto end = std::ranges::find_if(start + 2, heard.end(), &HeardBeat::followsJump);
        Beats beats = playedBeats(evidence, {start, end});
        bridgeGaps(beats, evidence);
        if (Beats steady = steadyBeatsLike(evidence, beats); !strays(evidence, beats, steady))
            beats = std::move(steady);
        while (!all.empty() && all.back() > beats.front() - (beats[1] - beats[0]) / 2)
            all.pop_back();
        if (all.size() >= 2) {
            const double period = all.back() - all[all.size() - 2];
            std::ranges::copy(steadyBeats(all.back(), period, all.back() + 1, beats.front() - period / 2),
                              std::back_inserter(all));
        }
        all.insert(all.end(), beats.begin(), beats.end());
        start = end - 1;
    }
    return all;
}

} // namespace throughline
