// What can be flown in a block field, but not as its designer would expect.
#include "check/checks.h"

#include "core/spelling.h"
#include "game/blocks/endless_stages.h"
#include "game/play.h"

#include <numeric>

namespace throughline {

void findSteepPaths(const Subject& subject, Diagnostics& found)
{
    const FieldRules* field = subject.rules->field();
    if (field == nullptr)
        return;
    const std::vector<DrawnPath::Knot>& knots = field->path.knots();
    for (size_t next = 1; next < knots.size(); ++next) {
        const DrawnPath::Knot& from = knots[next - 1];
        const DrawnPath::Knot& to = knots[next];
        const CaveStage& stage = field->stages[from.stage];
        const double most = field->course->flyer.climbRate / stage.speed * static_cast<double>(to.column - from.column);
        const int spare = (from.width > 0 ? from.width : stage.width) - field->overlap;
        const bool isOwn = subject.level.stages[to.stage].pathFrom == to.stage && to.index >= 0;
        if (isOwn && DrawnPath::areJoined(from, to) && std::abs(to.height - from.height) > most + spare / 2.0)
            found.push_back(
                finding("steep-path", {&Level::stages, to.stage, &Stage::path, to.index},
                        tr("The path to this point is steeper than the Tri can fly, so the cave is cut "
                           "wider after it. Move the point later, or nearer the height of the one before.")));
    }
}

void findPiecesLeftOut(const Subject& subject, Diagnostics& found)
{
    const FieldRules* field = subject.rules->field();
    if (field == nullptr || !field->endless)
        return;
    const std::vector<EndlessPiece>& pieces = subject.level.endless.value.pieces;
    const double speed = field->song() != nullptr ? field->course->fastest : field->endless->speed[1];
    for (int index = 0; index < std::ssize(pieces); ++index) {
        const Piece* piece = findNamed(subject.level.pieces, pieces[index].piece);
        const Cells cells(piece != nullptr ? piece->rows : QStringList());
        if (!drawingOfPiece({cells, limits::plannedColumns, (field->rows - cells.rows()) / 2}, field->course->flyer,
                            speed, 0))
            found.push_back(
                finding("piece-left-out", {&Level::endless, &Endless::pieces, index},
                        tr("%1 can't be flown at the highest speed of the endless stages, so those that are "
                           "too fast go without it. Widen it, or slow them.")
                            .arg(quote(pieces[index].piece))));
    }
}

void findLoopWithoutEnd(const Subject& subject, Diagnostics& found)
{
    const Music& music = subject.level.music;
    const bool changesTempo = std::ranges::any_of(music.grid, [&](const GridPoint& point) {
        return point.at > music.loopFrom.value && point.at > std::ranges::min(music.grid, {}, &GridPoint::at).at;
    });
    if (subject.song == nullptr || subject.level.mode != Mode::Blocks || !subject.level.followsSong() ||
        !music.loop.value || music.loopTo.given || !changesTempo)
        return;
    found.push_back(finding("loop-end", {&Level::music, &Music::loopTo},
                            tr("The song changes tempo, so to keep time only its last part is repeated. Set where it "
                               "turns back, and all of it is."),
                            {tr("Turn back at the song's end"),
                             {{{&Level::music, &Music::loopTo}, std::floor(subject.song->seconds() * 1000) / 1000}}}));
}

/// A rating says how hard a moment is. Crashes add up, so a long stage can be lost although no moment of it is hard.
void findWearingStages(const Subject& subject, Diagnostics& found)
{
    constexpr int runs = 8;
    constexpr double looksEasy = 0.5;
    constexpr Tick longest = tickOf(1200);
    const FieldRules* field = subject.rules->field();
    if (field == nullptr)
        return;
    const auto stages = static_cast<int>(field->stages.size());
    std::vector<double> crashes(stages);
    int wins = 0;
    for (int seed = 1; seed <= runs; ++seed) {
        Play play(subject.rules, {.seed = seed, .cannotLose = true}, Skill::Average);
        const RunState& runState = play.game().runState();
        bool hasLost = false;
        while (!play.game().isOver() && runState.stage < stages && runState.tick < longest) {
            if (runState.tick % ticksBetweenProgress == 0 && !subject.goesOn())
                return;
            play.step();
            hasLost |= runState.health == 0;
        }
        wins += hasLost ? 0 : 1;
        for (int stage = 0; stage < stages; ++stage)
            crashes[stage] += static_cast<double>(runState.byStage[stage].damage) / runs;
    }
    const auto worst = static_cast<int>(std::ranges::max_element(crashes) - crashes.begin());
    if (wins > runs / 4 || field->stages[worst].rating >= looksEasy)
        return;
    found.push_back(
        finding("wearing", {&Level::stages, worst},
                tr("This stage is rated only %1, but crashes add up. An average player has %2 in it and %3 in "
                   "the level, with a health of %4, and the average bot won %5 of %6 runs. Shorten or widen it, "
                   "place pickups that heal, or raise the health.")
                    .arg(field->stages[worst].rating, 0, 'f', 2)
                    .arg(qRound(crashes[worst]))
                    .arg(qRound(std::accumulate(crashes.begin(), crashes.end(), 0.0)))
                    .arg(subject.rules->health)
                    .arg(wins)
                    .arg(runs)));
}

} // namespace throughline
