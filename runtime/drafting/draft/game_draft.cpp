#include "drafting/draft/game_draft.h"

#include "level/measures.h"

namespace throughline {

DraftBrief briefFor(const Level& level, const std::vector<SongPart>& parts, double wins, std::int64_t seed)
{
    const double lastBeat = parts.back().firstBeat + parts.back().beats;
    const BeatGrid grid = gameGrid(level);
    return {.wins = wins,
            .key = mixBits(0, seed),
            .beatsPerSecond = (lastBeat - grid.beatAt(0)) / grid.timeOfBeat(lastBeat),
            .beatsInBar = std::ranges::max(parts, {}, &SongPart::seconds).beatsInBar(),
            .lastBeat = lastBeat};
}

} // namespace throughline
