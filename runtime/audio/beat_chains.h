// Chains of beats through a whole song: the likeliest, with only those changes of tempo that are real, and its rivals.
#pragma once

#include "audio/beat_search.h"

namespace throughline {

struct Chain {
    std::vector<HeardBeat> beats;
    double score = 0; ///< in log-odds
};

Chain likeliestChain(std::span<const BeatOdds> odds);

/// The best chain near each tempo with which this one's is often confused, the likeliest first.
std::vector<Chain> rivalsOf(const Chain& chain, std::span<const BeatOdds> odds);

} // namespace throughline
