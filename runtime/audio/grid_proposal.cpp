#include "audio/grid_proposal.h"

#include "audio/folding.h"
#include "audio/grid_points.h"
#include "audio/played_beats.h"
#include "audio/tempo_path.h"
#include "core/easing.h"

#include <cmath>
#include <optional>

namespace throughline {
namespace {

constexpr double faintestPulse = 0.1;
constexpr int fewestBeats = 4;
constexpr double clearPulse = 0.4;
/// How far from the truth the tempo path may put a jump, in frames.
constexpr int jumpDoubt = 5 * rhythmRate;

/// A part of the song with no jump in tempo. Its beats reach into its neighbours.
struct Passage {
    int from = 0;
    int to = 0;
    Beats beats;
    Metre metre;
    double confidence = 0;
};

Beats movedOn(const Beats& beats, double share)
{
    Beats moved;
    for (size_t i = 0; i + 1 < beats.size(); ++i)
        moved.push_back(mix(beats[i], beats[i + 1], share));
    return moved;
}

/// Adds beats at the tempo of each end, so that they cover `from` to `to`. Returns how many went in front.
int extendBeats(Beats& beats, double from, double to)
{
    const size_t reach = std::min<size_t>(4, beats.size() - 1);
    const double firstPeriod = (beats[reach] - beats.front()) / reach;
    const double lastPeriod = (beats.back() - beats[beats.size() - 1 - reach]) / reach;
    const Beats before = steadyBeats(beats.front(), firstPeriod, from, beats.front() - 1);
    const Beats after = steadyBeats(beats.back(), lastPeriod, beats.back() + 1, to);
    beats.insert(beats.begin(), before.begin(), before.end());
    beats.insert(beats.end(), after.begin(), after.end());
    return static_cast<int>(before.size());
}

std::optional<Passage> trackPassage(Rhythm song, const TempoStretch& stretch)
{
    Passage passage;
    passage.from = stretch.firstSecond * rhythmRate;
    passage.to = std::min<int>(std::ssize(song), passage.from + std::ssize(stretch.periods) * rhythmRate);
    const Rhythm rhythm = song.subspan(passage.from, passage.to - passage.from);
    std::vector<double> sorted = stretch.periods;
    std::ranges::sort(sorted);
    const double roughPeriod = sorted[sorted.size() / 2];
    if (stretch.strength < faintestPulse || rhythm.size() < fewestBeats * roughPeriod)
        return {};

    const Accents accents(rhythm, roughPeriod);
    const double period = sharpestPeriod(accents.attack, roughPeriod, 0.02);
    const auto onTheBeat = [&](const Beats& beats) { return movedOn(beats, likeliestPhase(accents, beats)); };
    Beats beats = onTheBeat(steadyBeats(0, period, -period, rhythm.size() + period));

    Curve strength = accents.attack;
    for (size_t i = 0; i < strength.size(); ++i)
        strength[i] += accents.bass[i] / 2;
    const Beats played = playedBeats(strength, stretch.periods);
    const int doubtBefore = passage.from > 0 ? jumpDoubt : 0;
    const int doubtAfter = passage.to < std::ssize(song) ? jumpDoubt : 0;
    Beats inner = played;
    std::erase_if(inner, [&](double beat) { return beat < doubtBefore || beat + doubtAfter > rhythm.size(); });
    const bool steady = !strays(accents.attack, inner, beats);
    if (!steady)
        beats = onTheBeat(played);

    // The start of a single held note can look like a faint pulse.
    if (std::ranges::count_if(beats, [&](double beat) { return curveAt(accents.attack, beat) > 1; }) < fewestBeats)
        return {};

    double rival = -HUGE_VAL;
    for (const double share : {0.25, 0.5, 0.75})
        rival = std::max(rival, beatSalience(accents, beats, share));
    const double lead = beatSalience(accents, beats, 0) - rival;
    passage.confidence = clamp01(stretch.strength / clearPulse) * clamp01(0.3 + lead);

    passage.metre = likeliestMetre(accents, beats);
    passage.metre.firstBarLine += extendBeats(beats, -2 * jumpDoubt, rhythm.size() + 2 * jumpDoubt);
    for (double& beat : beats)
        beat += passage.from;
    passage.beats = std::move(beats);
    return passage;
}

/// The indices of the beats from `from` to `to` that begin a bar.
std::vector<size_t> barLinesOf(const Passage& passage, double from, double to)
{
    std::vector<size_t> lines;
    const auto [beatsPerBar, firstBarLine] = passage.metre;
    for (size_t i = firstBarLine % beatsPerBar; i + 2 < passage.beats.size(); i += beatsPerBar) {
        if (passage.beats[i] >= from && passage.beats[i] <= to)
            lines.push_back(i);
    }
    return lines;
}

/// The bar line of `next` at which its beats take over from those of `last` with the most attacks met.
size_t takeover(const Curve& attack, const Passage& last, const Passage& next, double earliest)
{
    const auto lines = barLinesOf(next, std::max<double>(earliest, next.from - jumpDoubt), next.from + jumpDoubt);
    if (lines.empty())
        return next.beats.size();
    const auto met = [&](const Beats& beats, double from, double to) {
        double sum = 0;
        for (auto beat = std::ranges::lower_bound(beats, from); beat != beats.end() && *beat < to; ++beat)
            sum += curveAt(attack, *beat) - 1;
        return sum;
    };
    return lines[bestIndex(std::ssize(lines), [&](int line) {
        const double at = next.beats[lines[line]] - 0.1 * rhythmRate;
        return met(last.beats, next.from - 2 * jumpDoubt, at) + met(next.beats, at, next.from + 2 * jumpDoubt);
    })];
}

} // namespace

GridProposal proposeGrid(Rhythm rhythm)
{
    const Curve attack = attackCurve(rhythm);
    GridProposal proposal;
    std::optional<Passage> last;
    size_t lastStart = 0;
    const auto finishLast = [&](double end) {
        const auto first = last->beats.begin() + lastStart;
        const std::span beats(first, std::upper_bound(first + 2, last->beats.end(), end));
        std::ranges::copy(gridPointsOf(beats, last->metre.beatsPerBar), std::back_inserter(proposal.points));
    };
    for (const TempoStretch& stretch : tempoStretches(rhythm)) {
        auto passage = trackPassage(rhythm, stretch);
        if (!passage)
            continue;
        size_t start = 0;
        if (last) {
            start = takeover(attack, *last, *passage, last->beats[lastStart + 2]);
            if (start == passage->beats.size())
                continue;
            finishLast(passage->beats[start]);
        } else {
            // A bar line that is measured a moment before the song's start is at its start.
            passage->metre.firstBarLine += extendBeats(passage->beats, -jumpDoubt, 0);
            start = barLinesOf(*passage, -0.02 * rhythmRate, passage->beats.back()).front();
        }
        proposal.confidence += passage->confidence * (passage->to - passage->from) / rhythm.size();
        last = std::move(passage);
        lastStart = start;
    }
    if (last)
        finishLast(last->to);
    proposal.sure = proposal.confidence >= 0.5;
    return proposal;
}

} // namespace throughline
