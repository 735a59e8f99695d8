// What each game puts into a draft.
#pragma once

#include "drafting/draft/spots.h"

namespace throughline {

/// What holds for all stages.
struct DraftBrief {
    double wins = 0;
    double effort = 1; ///< a factor on how much is placed, which the bots find
    std::uint64_t key = 0;
    double beatsPerSecond = 0;
    double beatsInBar = 4;
    double lastBeat = 0; ///< of the level
};

/// A part that is to be filled.
struct PartBrief {
    SongPart part;
    Spots spots;
    double freeShare = 1; ///< of the part, in which nobody sings
    Random random;
    /// The stage as it is, when it is drafted again. What is placed is then about as much as it has, and fits its
    /// speed.
    const Stage* present = nullptr;
};

/// Each gives keys of a level or of a stage.
struct GameDraft {
    /// With all the entities that a stage may use.
    QJsonObject (*levelKeys)(const DraftBrief&, const std::vector<SongPart>&);
    /// Speed and shape.
    QJsonObject (*stageKeys)(const DraftBrief&, const SongPart&);
    /// All of its lists of placed things, even the empty ones.
    QJsonObject (*placedKeys)(const DraftBrief&, PartBrief);
    /// The factors of a difficulty that this share should win.
    QJsonObject (*difficultyKeys)(const DraftBrief&, double wins);
};

GameDraft tunnelDraft();
GameDraft fieldDraft();

inline GameDraft gameDraftFor(Mode mode)
{
    return byMode(mode, tunnelDraft, fieldDraft)();
}

DraftBrief briefFor(const Level& level, const std::vector<SongPart>& parts, double wins, std::int64_t seed);

inline double toHundredths(double value)
{
    return std::round(100 * value) / 100;
}

/// Parts that sound alike draw the same numbers from it.
inline Random randomOfKind(const DraftBrief& brief, const SongPart& part)
{
    return Random(mixBits(brief.key, part.kind));
}

} // namespace throughline
