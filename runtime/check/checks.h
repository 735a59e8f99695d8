// The checks of a level that compiles: each is one small function, and `checkLevel` runs them all.
#pragma once

#include "audio/song.h"
#include "game/rules.h"
#include "game/tunnel/schedule.h"
#include "level/diagnostic.h"

namespace throughline {

/// What the checks look at.
struct Subject {
    Subject(const Level& level, const Song* song, ProgressCallback progress = {});

    /// Once this is false, what the checks find is of no use.
    bool goesOn() const { return !progress || progress(0); }

    const Level& level;
    const Song* song; ///< null if there is none, or it can't be read
    std::shared_ptr<const Rules> rules;
    Schedule schedule; ///< of a tunnel, with the level's seed
    ProgressCallback progress;
};

// entity_checks.cpp
void findUnusedEntities(const Subject& subject, Diagnostics& found);
// expression_checks.cpp
void findStuckExpressions(const Subject& subject, Diagnostics& found);
// field_checks.cpp
void findSteepPaths(const Subject& subject, Diagnostics& found);
void findPiecesLeftOut(const Subject& subject, Diagnostics& found);
void findLoopWithoutEnd(const Subject& subject, Diagnostics& found);
void findWearingStages(const Subject& subject, Diagnostics& found);
// word_checks.cpp
void findShortWordLists(const Subject& subject, Diagnostics& found);
void findAmbiguousWords(const Subject& subject, Diagnostics& found);
void findWordsInColumns(const Subject& subject, Diagnostics& found);
void findUntypableWords(const Subject& subject, Diagnostics& found);
/// It needs a QGuiApplication, and depends on the machine's fonts, so `checkLevel` leaves it out.
void findMissingGlyphs(const Subject& subject, Diagnostics& found);
// stage_checks.cpp
void findInhumanStages(const Subject& subject, Diagnostics& found);
void findLoneShields(const Subject& subject, Diagnostics& found);
void findSpikes(const Subject& subject, Diagnostics& found);
void findStagesPastTheSong(const Subject& subject, Diagnostics& found);
void findMissingGrid(const Subject& subject, Diagnostics& found);

/// Warnings only, for each of its difficulties. It may be slow, and can run on any thread.
Diagnostics checkLevel(const Subject& subject);

} // namespace throughline
