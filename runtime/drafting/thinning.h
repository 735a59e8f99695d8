// Chooses which of more words than anyone could type are to be typed.
#pragma once

#include <vector>

namespace throughline {

struct Candidate {
    double arrives = 0;
    double keys = 0;
    double worth = 0;
    char32_t firstKey = 0; ///< two with the same are never on screen together. 0 for a word that is yet to be dealt
};

struct TypingPace {
    double wordsPerMinute = 40;

    /// A little under what was asked, since times are rounded to ticks.
    double keysPerSecond() const { return 0.985 * wordsPerMinute / 12; }
    /// Long enough for twelve keys.
    double approachSeconds() const;
};

/// For each, whether it is kept. The worthiest are, as long as a typist at that pace finishes each one in time.
std::vector<bool> thinned(const std::vector<Candidate>& candidates, const TypingPace& pace, double approach);

} // namespace throughline
