#include "audio/beat_chains.h"

#include <algorithm>

namespace throughline {
namespace {

constexpr double jumpCost = 25; ///< in log-odds
constexpr double leeway = 1.06;

/// Frames with no jump in tempo.
struct Passage {
    long long from = 0;
    long long to = 0;
    double bpm = 0;
    double slowest = 0;
    double fastest = 0;
    double chance = 0; ///< of its beats, on average

    double seconds() const { return static_cast<double>(to - from) / cueRate; }
};

Chain searched(std::span<const BeatOdds> odds, const BeatSearch::Options& options)
{
    BeatSearch search(options);
    for (const BeatOdds& each : odds)
        search.add(each.beat);
    return {search.beats(), search.score()};
}

Chain searchedWithin(std::span<const BeatOdds> odds, double slowest, double fastest)
{
    return searched(odds, {std::max(slowest / leeway, slowestBpm), std::min(fastest * leeway, fastestBpm), HUGE_VAL});
}

Passage passageOf(std::span<const HeardBeat> beats, std::span<const BeatOdds> odds)
{
    std::vector<double> tempos;
    double chance = 0;
    for (const HeardBeat& beat : beats) {
        tempos.push_back(beat.bpm);
        chance += chanceOf(odds[beat.frame].beat) / beats.size();
    }
    std::ranges::sort(tempos);
    const auto at = [&](double share) { return tempos[static_cast<size_t>(share * tempos.size())]; };
    return {beats.front().frame, beats.back().frame, at(0.5), at(0.05), at(0.95), chance};
}

std::vector<Passage> passagesOf(std::span<const HeardBeat> beats, std::span<const BeatOdds> odds)
{
    std::vector<Passage> passages;
    for (auto start = beats.begin(); start != beats.end();) {
        const auto end = std::find_if(start + 1, beats.end(), [](const HeardBeat& beat) { return beat.followsJump; });
        Passage passage = passageOf({start, end}, odds);
        passage.from = passages.empty() ? 0 : passages.back().to;
        passages.push_back(passage);
        start = end;
    }
    return passages;
}

bool isNear(double ratio, double wanted)
{
    return std::abs(ratio / wanted - 1) < 0.04;
}

/// Nobody goes on tapping at half the pace because the drums do.
void foldTowards(Passage& passage, double bpm)
{
    const double ratio = passage.bpm / bpm;
    const double factor = ratio < 0.64 ? 2 : ratio > 1.56 ? 0.5 : 1;
    if (factor * passage.bpm < slowestBpm || factor * passage.bpm > fastestBpm)
        return;
    for (double* tempo : {&passage.bpm, &passage.slowest, &passage.fastest})
        *tempo *= factor;
}

/// A break has no tempo of its own, and a figure in threes over a beat in twos only sounds like one.
bool belongsTo(const Passage& passage, const Passage& other, bool tempoReturns)
{
    const double ratio = std::max(passage.bpm, other.bpm) / std::min(passage.bpm, other.bpm);
    const bool isCrossRhythm = isNear(ratio, 4.0 / 3) || isNear(ratio, 3.0 / 2);
    return isNear(ratio, 1) || passage.chance < 0.35 || passage.seconds() < (tempoReturns ? 12 : 6) ||
           (isCrossRhythm && (tempoReturns || passage.seconds() < 15));
}

/// Joins the faintest passage that is not really one to its clearer neighbour. False if there is none.
bool joinOne(std::vector<Passage>& passages)
{
    const auto weightOf = [](const Passage& passage) { return passage.seconds() * passage.chance; };
    std::optional<std::pair<size_t, size_t>> chosen;
    for (size_t index = 0; index < passages.size(); ++index) {
        const bool isInside = index > 0 && index + 1 < passages.size();
        const bool tempoReturns = isInside && isNear(passages[index - 1].bpm / passages[index + 1].bpm, 1);
        for (const size_t other : {index - 1, index + 1}) {
            if (other < passages.size() && (tempoReturns || weightOf(passages[other]) >= weightOf(passages[index])) &&
                belongsTo(passages[index], passages[other], tempoReturns) &&
                (!chosen || weightOf(passages[index]) < weightOf(passages[chosen->first])))
                chosen = {index, other};
        }
    }
    if (!chosen)
        return false;
    Passage& kept = passages[chosen->second];
    kept.from = std::min(kept.from, passages[chosen->first].from);
    kept.to = std::max(kept.to, passages[chosen->first].to);
    passages.erase(passages.begin() + chosen->first);
    return true;
}

} // namespace

Chain likeliestChain(std::span<const BeatOdds> odds)
{
    Chain free = searched(odds, {.jumpCost = jumpCost});
    std::vector<Passage> passages = passagesOf(free.beats, odds);
    if (passages.size() < 2)
        return free;
    const double mainBpm = std::ranges::max(passages, {}, &Passage::seconds).bpm;
    for (Passage& passage : passages)
        foldTowards(passage, mainBpm);
    while (joinOne(passages)) {
    }
    passages.back().to = std::ssize(odds) - 1;

    Chain chain;
    for (const Passage& passage : passages) {
        // The beat on which the tempo jumps belongs to the passage before.
        const long long first = passage.from == 0 ? 0 : passage.from + cueRate / 5;
        const Chain part = searchedWithin(odds.first(passage.to + 1).subspan(first), passage.slowest, passage.fastest);
        for (const HeardBeat& beat : part.beats)
            chain.beats.push_back({first + beat.frame, beat.bpm, first > 0 && &beat == &part.beats.front()});
        chain.score += part.score;
    }
    return chain;
}

std::vector<Chain> rivalsOf(const Chain& chain, std::span<const BeatOdds> odds)
{
    const double bpm = passageOf(chain.beats, odds).bpm;
    std::vector<Chain> rivals;
    for (const double ratio : {1.0 / 2, 2.0 / 3, 3.0 / 4, 4.0 / 3, 3.0 / 2, 2.0}) {
        if (ratio * bpm >= slowestBpm && ratio * bpm <= fastestBpm)
            rivals.push_back(searchedWithin(odds, ratio * bpm, ratio * bpm));
    }
    std::ranges::stable_sort(rivals, std::greater(), &Chain::score);
    return rivals;
}

} // namespace throughline
