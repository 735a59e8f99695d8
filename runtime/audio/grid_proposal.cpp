#include "audio/grid_proposal.h"

#include "audio/bar_lines.h"
#include "audio/beat_chains.h"
#include "audio/folding.h"
#include "audio/grid_points.h"

#include <algorithm>

namespace throughline {
namespace {

constexpr size_t fewestBeats = 4;
constexpr double faintestPulse = 0.12; ///< the chance of a beat

/// Whether, anywhere, most of some beats in a row are both likely and struck.
bool hasPulse(const BeatEvidence& evidence, const Beats& beats)
{
    constexpr size_t window = 3 * fewestBeats;
    const auto needed = static_cast<std::ptrdiff_t>(std::max(fewestBeats, std::min(window, beats.size()) / 2));
    const auto isHeard = [&](double beat) {
        return curveAt(evidence.beat, beat) > faintestPulse && curveAt(evidence.attack, beat) > 1;
    };
    for (std::span rest(beats); !rest.empty(); rest = rest.subspan(1)) {
        if (std::ranges::count_if(rest.first(std::min(window, rest.size())), isHeard) >= needed)
            return true;
    }
    return false;
}

/// Adds beats at the first tempo, back to the song's start. One that is measured a moment before that is at it.
Beats fromTheStart(const Beats& beats)
{
    constexpr double earliest = -0.02 * rhythmRate;
    const size_t reach = std::min<size_t>(16, beats.size() - 1);
    Beats all = steadyBeats(beats.front(), (beats[reach] - beats.front()) / reach, earliest, beats.front() - 1);
    std::ranges::copy_if(beats, std::back_inserter(all), [](double beat) { return beat >= earliest; });
    return all;
}

std::vector<GridPoint> pointsOf(const Beats& beats, const Barring& barring)
{
    std::vector<GridPoint> points;
    for (auto run = barring.runs.begin(); run != barring.runs.end(); ++run) {
        const size_t end = run + 1 == barring.runs.end() ? beats.size() : (run + 1)->firstBeat + 1;
        if (end >= run->firstBeat + 2) {
            std::ranges::copy(gridPointsOf(std::span(beats).first(end).subspan(run->firstBeat), run->beatsPerBar),
                              std::back_inserter(points));
        }
    }
    return points;
}

std::vector<GridPoint> barredPoints(Rhythm rhythm, const BeatEvidence& evidence, const Beats& beats)
{
    return pointsOf(beats, likeliestBarring(barOddsInSong(rhythm, evidence, beats)));
}

Beats offBeatsOf(const Beats& beats)
{
    Beats between;
    for (size_t i = 1; i < beats.size(); ++i)
        between.push_back((beats[i - 1] + beats[i]) / 2);
    return between;
}

std::vector<OtherGrid> otherTempos(Rhythm rhythm, const BeatEvidence& evidence, std::span<const Chain> rivals)
{
    constexpr size_t mostTempos = 3;
    std::vector<OtherGrid> others;
    for (const Chain& rival : rivals.first(std::min(mostTempos, rivals.size()))) {
        if (const Beats beats = timedBeats(evidence, rival.beats); beats.size() >= fewestBeats)
            others.push_back({OtherGrid::Kind::Tempo, barredPoints(rhythm, evidence, fromTheStart(beats))});
    }
    return others;
}

/// The same bars from each other beat, and then the best bars of the other length.
std::vector<OtherGrid> otherBars(const Beats& beats, const Barring& chosen, std::span<const double> odds)
{
    const int beatsPerBar = chosen.runs.front().beatsPerBar;
    std::vector<std::pair<double, OtherGrid>> scored;
    for (int later = 1; later < beatsPerBar; ++later) {
        Barring moved = chosen;
        for (BarRun& run : moved.runs)
            run.firstBeat += later;
        moved.runs.front().firstBeat %= beatsPerBar;
        std::erase_if(moved.runs, [&](const BarRun& run) { return run.firstBeat >= beats.size(); });
        double score = 0;
        for (const size_t line : barLinesOf(moved, beats.size()))
            score += odds[line];
        scored.emplace_back(score, OtherGrid{OtherGrid::Kind::BarLine, pointsOf(beats, moved), later});
    }
    std::ranges::stable_sort(scored, std::greater(), [](const auto& each) { return each.first; });
    std::vector<OtherGrid> others;
    others.reserve(scored.size() + 1);
    for (auto& [score, other] : scored)
        others.push_back(std::move(other));
    const std::vector<Barring> even = evenBarrings(odds);
    const auto isOtherMetre = [&](const Barring& each) { return each.runs.front().beatsPerBar != beatsPerBar; };
    others.push_back({OtherGrid::Kind::Metre, pointsOf(beats, *std::ranges::find_if(even, isOtherMetre))});
    return others;
}

/// A logistic regression on the evidence for each beat, and on its lead over the best other tempo.
double beatConfidence(const Chain& chain, const Chain& rival)
{
    constexpr double decisiveLead = 1.2;
    const auto count = static_cast<double>(chain.beats.size());
    return chanceOf(-2 + chain.score / count + 0.9 * std::min(decisiveLead, (chain.score - rival.score) / count));
}

/// Another, on the lead of the chosen bar lines over the best of those a beat or two off.
double barConfidence(std::span<const double> odds, const Barring& barring)
{
    std::vector<double> sums(barring.runs.front().beatsPerBar);
    for (const size_t line : barLinesOf(barring, odds.size() - sums.size() + 1)) {
        for (size_t later = 0; later < sums.size() && line + later < odds.size(); ++later)
            sums[later] += odds[line + later];
    }
    const double lead = sums.front() - *std::max_element(sums.begin() + 1, sums.end());
    return chanceOf(0.17 + 0.0173 * lead);
}

} // namespace

std::optional<GridProposal> proposeGrid(Rhythm rhythm, std::span<const BeatOdds> odds, const ProgressCallback& progress)
{
    const BeatEvidence evidence(rhythm, odds);
    const Chain chain = likeliestChain(odds);
    const Beats heard = timedBeats(evidence, chain.beats);
    if (!hasPulse(evidence, heard))
        return GridProposal();
    if (!progress(0.4))
        return {};
    const Beats beats = fromTheStart(heard);
    const std::vector<double> barOdds = barOddsInSong(rhythm, evidence, beats);
    const Barring barring = likeliestBarring(barOdds);
    const std::vector<Chain> rivals = rivalsOf(chain, odds);
    if (!progress(0.6))
        return {};

    GridProposal proposal{.points = pointsOf(beats, barring), .others = otherTempos(rhythm, evidence, rivals)};
    proposal.others.push_back({OtherGrid::Kind::OffBeat, barredPoints(rhythm, evidence, offBeatsOf(beats))});
    std::ranges::move(otherBars(beats, barring, barOdds), std::back_inserter(proposal.others));
    std::erase_if(proposal.others, [](const OtherGrid& other) { return other.points.empty(); });
    proposal.confidence = beatConfidence(chain, rivals.front());
    proposal.barConfidence = barConfidence(barOdds, barring);
    return proposal;
}

double mainTempo(std::span<const GridPoint> points, double songSeconds)
{
    // The median, with each point weighed by its length.
    std::vector<std::pair<double, double>> lengths;
    for (size_t i = 0; i < points.size(); ++i)
        lengths.emplace_back(points[i].bpm, (i + 1 < points.size() ? points[i + 1].at : songSeconds) - points[i].at);
    std::ranges::sort(lengths);
    double left = (songSeconds - points.front().at) / 2;
    for (const auto& [bpm, seconds] : lengths) {
        left -= seconds;
        if (left <= 0)
            return bpm;
    }
    return points.front().bpm;
}

} // namespace throughline
