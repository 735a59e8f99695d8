#include "check/checks.h"

namespace throughline {

Subject::Subject(const Level& level, const Song* song)
    : level(level),
      song(song),
      rules(std::make_shared<const Rules>(rulesOf(level))),
      schedule(scheduleOf(*rules, level.seed))
{
}

Diagnostics checkLevel(const Subject& subject)
{
    Diagnostics found;
    for (const auto check :
         {findUnusedEntities, findStuckExpressions, findShortWordLists, findAmbiguousWords, findWordsInColumns,
          findUntypableWords, findInhumanStages, findSpikes, findStagesPastTheSong, findMissingGrid, findSteepPaths,
          findPiecesLeftOut, findLoopWithoutEnd, findWearingStages})
        check(subject, found);
    return found;
}

} // namespace throughline
