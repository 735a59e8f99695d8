#include "audio/bar_lines.h"

#include "audio/section_cues.h"

#include <algorithm>

namespace throughline {
namespace {

// All in log-odds.
constexpr double oddBarCost = 12;
constexpr double metreChangeCost = 20;
constexpr double waltzCostEachBeat = 0.08; ///< bars of four are far more common
constexpr double surestBar = 4;
constexpr double surestSection = 5; ///< too little for one section to move the bar lines alone
constexpr double sectionWeight = 6;
constexpr double sectionOddsLift = 1;

struct Place {
    int beatsPerBar = 4;
    int beat = 0;
};

constexpr std::array<Place, 7> places{{{4, 0}, {4, 1}, {4, 2}, {4, 3}, {3, 0}, {3, 1}, {3, 2}}};

double evidenceFor(const Place& place, double odds)
{
    return (place.beat == 0 ? odds : 0) - (place.beatsPerBar == 3 ? waltzCostEachBeat : 0);
}

double costOfStep(const Place& from, const Place& to)
{
    if (from.beatsPerBar == to.beatsPerBar && (from.beat + 1) % from.beatsPerBar == to.beat)
        return 0;
    if (to.beat != 0)
        return HUGE_VAL;
    return from.beatsPerBar == to.beatsPerBar ? oddBarCost : metreChangeCost + (from.beat + 1 < from.beatsPerBar);
}

} // namespace

std::vector<double> barOddsAt(const BeatEvidence& evidence, const Beats& beats)
{
    std::vector<double> odds;
    // The network's odds include that only one beat in four starts a bar.
    for (const double beat : beats)
        odds.push_back(std::clamp(curveAt(evidence.bar, beat) + std::log(3), -surestBar, surestBar));
    return odds;
}

std::vector<double> barOddsInSong(Rhythm rhythm, const BeatEvidence& evidence, const Beats& beats)
{
    constexpr size_t barBeats = 4;
    constexpr size_t unjudgedBars = 2; // at each end, where the music's own start and stop would count
    std::vector<double> starts(beats.size());
    for (size_t first = 0; first < barBeats; ++first) {
        std::vector<double> lines;
        for (size_t beat = first; beat < beats.size(); beat += barBeats)
            lines.push_back(beats[beat] / rhythmRate);
        const std::vector<double> odds = sectionOddsOf(barSoundsOf(rhythm, lines));
        for (size_t bar = unjudgedBars; bar + unjudgedBars < odds.size(); ++bar)
            starts[first + bar * barBeats] = std::log1p(std::exp(odds[bar] + sectionOddsLift));
    }
    // A song repeats itself, and so the network repeats its mistakes. In a long one each beat counts for less, and
    // the sections for more.
    const double share = std::clamp(64.0 / beats.size(), 0.1, 1.0);
    std::vector<double> odds = barOddsAt(evidence, beats);
    for (size_t beat = 0; beat < odds.size(); ++beat) {
        const bool isJudged = beat > unjudgedBars * barBeats && beat + 2 < odds.size() && starts[beat + 1] > 0;
        const double peak = isJudged ? starts[beat] - (starts[beat - 1] + starts[beat + 1]) / 2 : 0;
        odds[beat] = share * odds[beat] + (1 - share) * std::clamp(sectionWeight * peak, -surestSection, surestSection);
    }
    return odds;
}

Barring likeliestBarring(std::span<const double> odds)
{
    constexpr int placeCount = places.size();
    std::array<double, placeCount> scores{};
    std::vector<std::array<int, placeCount>> origins(odds.size());
    for (size_t beat = 0; beat < odds.size(); ++beat) {
        const auto before = scores;
        for (int to = 0; to < placeCount; ++to) {
            const auto scoreFrom = [&](int from) { return before[from] - costOfStep(places[from], places[to]); };
            origins[beat][to] = bestIndex(placeCount, scoreFrom);
            scores[to] = scoreFrom(origins[beat][to]) + evidenceFor(places[to], odds[beat]);
        }
    }
    int place = bestIndex(placeCount, [&](int last) { return scores[last]; });
    Barring barring{.score = scores[place]};
    for (size_t beat = odds.size(); beat-- > 1; place = origins[beat][place]) {
        if (costOfStep(places[origins[beat][place]], places[place]) > 0)
            barring.runs.push_back({beat, places[place].beatsPerBar});
    }
    const auto [beatsPerBar, first] = places[place];
    barring.runs.push_back({static_cast<size_t>((beatsPerBar - first) % beatsPerBar), beatsPerBar});
    std::ranges::reverse(barring.runs);
    return barring;
}

std::vector<Barring> evenBarrings(std::span<const double> odds)
{
    std::vector<Barring> barrings;
    for (const auto& [beatsPerBar, first] : places) {
        double score = 0;
        for (int beat = 0; beat < std::ssize(odds); ++beat)
            score += evidenceFor({beatsPerBar, (beat + beatsPerBar - first) % beatsPerBar}, odds[beat]);
        barrings.push_back({{{static_cast<size_t>(first), beatsPerBar}}, score});
    }
    std::ranges::stable_sort(barrings, std::greater(), &Barring::score);
    return barrings;
}

std::vector<size_t> barLinesOf(const Barring& barring, size_t beatCount)
{
    std::vector<size_t> lines;
    for (auto run = barring.runs.begin(); run != barring.runs.end(); ++run) {
        const size_t end = run + 1 == barring.runs.end() ? beatCount : (run + 1)->firstBeat;
        for (size_t beat = run->firstBeat; beat < end; beat += run->beatsPerBar)
            lines.push_back(beat);
    }
    return lines;
}

} // namespace throughline
