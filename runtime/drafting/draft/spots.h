// The places in a part of a song where something may go, and the choice among them.
#pragma once

#include "core/random.h"
#include "drafting/draft/song_parts.h"

namespace throughline {

struct Spot {
    double beat = 0;  ///< of the part
    double worth = 0; ///< about 0 to 1.5

    bool isOnBeat() const { return beat == std::floor(beat); }
};

using Spots = std::vector<Spot>;

/// Along the first of the parts: every beat that is not silent, and every place between beats that is struck, in all
/// of them. A hard attack and a strong beat are worth most.
Spots spotsOf(const Song& song, const Level& level, const std::vector<SongPart>& parts, Random random);

/// The beats of the worthiest, in order and well apart. In a build they draw closer toward its end.
std::vector<double> pickBeats(const Spots& spots, int count, const SongPart& part, double leastGap);

} // namespace throughline
