// How hard the stages are, and how they sit against the song.
#include "check/checks.h"

#include "game/play.h"
#include "level/level_axis.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// The stage that is being played at that time; nothing if the stages are over by then.
std::optional<int> stageStillOn(const Subject& subject, double seconds)
{
    if (const auto axis = axisOf(subject.level); axis->isTime())
        return axis->edges().back() > seconds ? std::optional(axis->stageAt(seconds)) : std::nullopt;
    Play play(subject.rules, {.seed = subject.level.seed, .cannotLose = true}, Skill::Average);
    play.runUntil(tickOf(seconds), subject.progress);
    const int last = static_cast<int>(subject.level.stages.size()) - 1;
    return play.game().isOver() ? std::nullopt : std::optional(std::min(play.game().runState().stage, last));
}

} // namespace

void findInhumanStages(const Subject& subject, Diagnostics& found)
{
    // Hardly one typist in a hundred keeps this up, and here they must also read each word first.
    constexpr double fastestTyping = 120;
    for (int stage = 0; stage < std::ssize(subject.schedule.demands); ++stage) {
        if (const double demand = subject.schedule.demands[stage]; demand > fastestTyping)
            found.push_back(
                finding("typing-speed", {&Level::stages, stage},
                        tr("To take no damage here, a player must type %1 words a minute, and very few manage %2. Send "
                           "fewer enemies, shorten their words, or lengthen their approach.")
                            .arg(std::ceil(demand))
                            .arg(fastestTyping)));
    }
}

void findLoneShields(const Subject& subject, Diagnostics& found)
{
    const std::vector<Spawn>& spawns = subject.schedule.spawns;
    std::map<std::pair<int, int>, bool> shieldsAny; // by stage and wave
    for (const Spawn& spawn : spawns) {
        if (spawn.enemy->traits.shields > 0)
            shieldsAny.try_emplace({spawn.stage, spawn.wave}, false);
        if (spawn.shieldedBy >= 0)
            shieldsAny[{spawns[spawn.shieldedBy].stage, spawns[spawn.shieldedBy].wave}] = true;
    }
    for (const auto& [wave, isOfUse] : shieldsAny) {
        if (!isOfUse && subject.level.stages[wave.first].enemiesFrom == wave.first)
            found.push_back(finding("lone-shield", {&Level::stages, wave.first, &Stage::enemies, wave.second},
                                    tr("This enemy shields others, but none comes while it is there. Place some with "
                                       "it, or just after it.")));
    }
}

void findSpikes(const Subject& subject, Diagnostics& found)
{
    constexpr double steepestStep = 0.35;
    const std::vector<double> ratings = stageRatings(*subject.rules, subject.schedule);
    double hardest = 0;
    for (int stage = 0; stage < std::ssize(ratings); ++stage) {
        if (hardest > 0 && ratings[stage] > hardest + steepestStep)
            found.push_back(finding("spike", {&Level::stages, stage},
                                    tr("The difficulty jumps to %1, and no earlier stage is above %2. Ease this stage, "
                                       "or put one in between.")
                                        .arg(ratings[stage], 0, 'f', 2)
                                        .arg(hardest, 0, 'f', 2)));
        hardest = std::max(hardest, ratings[stage]);
    }
}

void findStagesPastTheSong(const Subject& subject, Diagnostics& found)
{
    constexpr double silenceUnnoticed = 1;
    if (subject.song == nullptr || subject.level.music.loop.value)
        return;
    const double songEnds = std::max(0.0, subject.song->seconds() - subject.level.music.start);
    if (const std::optional<int> stage = stageStillOn(subject, songEnds + silenceUnnoticed)) {
        found.push_back(finding("past-the-song", {&Level::stages, *stage},
                                tr("The song ends %1 s into the level, and the stages go on in silence. Fit the stages "
                                   "to the song, or loop it.")
                                    .arg(qRound(songEnds)),
                                {tr("Loop the song"), {{{&Level::music, &Music::loop}, true}}}));
        found.back().seconds = songEnds;
    }
}

void findMissingGrid(const Subject& subject, Diagnostics& found)
{
    if (subject.song == nullptr || !subject.level.music.grid.empty())
        return;
    const std::vector<GridPoint>& heard = subject.song->proposal().points;
    found.push_back(finding(
        "no-grid", {&Level::music, &Music::file},
        tr("The song has no beat grid, so stages, enemies and cues keep to 120 BPM whatever it plays."),
        heard.empty() ? QuickFix()
                      : QuickFix{tr("Use the detected beat"), {{{&Level::music, &Music::grid}, gridJson(heard)}}}));
}

} // namespace throughline
