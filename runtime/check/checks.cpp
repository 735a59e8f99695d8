#include "check/checks.h"

#include "core/spelling.h"
#include "level/difficulties.h"

namespace throughline {
namespace {

/// Only what Normal, or an easier one, does not have too.
void checkDifficulty(const Subject& normal, const Difficulty& difficulty, Diagnostics& found)
{
    const Level level = levelAt(normal.level, difficulty);
    const Subject subject(level, normal.song, normal.progress);
    Diagnostics own;
    for (const auto check : {findShortWordLists, findAmbiguousWords, findInhumanStages, findSteepPaths})
        check(subject, own);
    for (Diagnostic& problem : own) {
        const auto isSame = [&](const Diagnostic& other) {
            return other.check == problem.check && other.path == problem.path;
        };
        problem.message = tr("On %1:").arg(quote(difficulty.name)) + u' ' + problem.message;
        if (std::ranges::none_of(found, isSame))
            found.push_back(problem);
    }
}

} // namespace

Subject::Subject(const Level& level, const Song* song, ProgressCallback progress)
    : level(level),
      song(song),
      rules(std::make_shared<const Rules>(rulesOf(level))),
      schedule(scheduleOf(*rules, level.seed, progress)),
      progress(std::move(progress))
{
}

Diagnostics checkLevel(const Subject& subject)
{
    Diagnostics found;
    for (const auto check :
         {findUnusedEntities, findStuckExpressions, findShortWordLists, findAmbiguousWords, findWordsInColumns,
          findUntypableWords, findInhumanStages, findSpikes, findStagesPastTheSong, findMissingGrid, findSteepPaths,
          findPiecesLeftOut, findLoopWithoutEnd, findWearingStages, findLoneShields}) {
        if (subject.goesOn())
            check(subject, found);
    }
    for (const Difficulty& difficulty : subject.level.difficulties) {
        if (!difficulty.isNormal() && subject.goesOn())
            checkDifficulty(subject, difficulty, found);
    }
    return found;
}

} // namespace throughline
