#include "drafting/thinning.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace throughline {
namespace {

struct Kept {
    Candidate word;
    double finished = 0; ///< when the typist is done with it
};

} // namespace

double TypingPace::approachSeconds() const
{
    return std::max(3.0, std::ceil(10 * 12 / keysPerSecond()) / 10);
}

std::vector<bool> thinned(const std::vector<Candidate>& candidates, const TypingPace& pace, double approach)
{
    constexpr double leastGap = 0.05;
    const auto finishOf = [&](const Candidate& word, double free) {
        return std::max(free, word.arrives - approach) + word.keys / pace.keysPerSecond();
    };
    const auto arrivalOf = [](const Kept& each) { return each.word.arrives; };
    std::vector<size_t> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return candidates[index].worth; });

    std::vector<bool> isKept(candidates.size());
    std::vector<Kept> kept;
    for (const size_t index : order) {
        const Candidate& word = candidates[index];
        const bool clashes =
            std::any_of(std::ranges::lower_bound(kept, word.arrives - approach, {}, arrivalOf),
                        std::ranges::upper_bound(kept, word.arrives + approach, {}, arrivalOf), [&](const Kept& other) {
                            return std::abs(other.word.arrives - word.arrives) < leastGap ||
                                   (word.firstKey != 0 && other.word.firstKey == word.firstKey);
                        });
        const auto place = std::ranges::upper_bound(kept, word.arrives, {}, arrivalOf);
        // It delays those after it, up to the typist's next rest.
        std::vector<double> finishes{finishOf(word, place == kept.begin() ? 0 : (place - 1)->finished)};
        bool fits = !clashes && finishes.back() <= word.arrives;
        for (auto later = place;
             fits && later != kept.end() && finishOf(later->word, finishes.back()) > later->finished; ++later) {
            finishes.push_back(finishOf(later->word, finishes.back()));
            fits = finishes.back() <= later->word.arrives;
        }
        if (!fits)
            continue;
        auto changed = kept.insert(place, {word});
        for (const double finish : finishes)
            (changed++)->finished = finish;
        isKept[index] = true;
    }
    return isKept;
}

} // namespace throughline
