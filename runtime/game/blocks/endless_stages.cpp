#include "game/blocks/endless_stages.h"

#include "core/easing.h"
#include "game/blocks/rating.h"
#include "game/streams.h"

namespace throughline {
namespace {

CaveStage drawnFromRanges(const FieldRules& rules, int number, std::int64_t seed)
{
    const EndlessRules& endless = rules.endless.value();
    Random random = streamFor(seed, 0, Purpose::Endless, number);
    const bool breather = endless.breatherEvery > 0 && (number + 1) % endless.breatherEvery == 0;
    const double ramp = clamp01((number + 1.0) / std::max(endless.rampStages, 1)) * (breather ? 0.2 : 1);
    const auto hardness = [&] { return 0.7 * ramp + (breather ? 0.1 : 0.3) * random.unit(); };
    const auto within = [](const Range& range, double share) { return mix(range[0], range[1], share); };

    CaveStage stage;
    stage.key = random.bits();
    stage.length = static_cast<int>(std::lround(within(endless.length, random.unit())));
    stage.width = rules.legalWidth(within(endless.width, 1 - hardness()));
    stage.steepness = within(endless.steepness, random.unit());
    stage.roughness = within(endless.roughness, hardness());
    stage.wander = within(endless.wander, hardness());
    stage.islands = within(endless.islands, hardness());
    stage.pickups = within(endless.pickups, random.unit());
    stage.speed = within(endless.speed, hardness());
    stage.transition = 2;
    stage.columnsPerBeat = endless.columnsPerBeat;
    return stage;
}

CaveStage calmAfter(CaveStage stage)
{
    stage.length = 1000;
    stage.wander = stage.islands = stage.pickups = 0;
    stage.centre.reset();
    return stage;
}

/// Puts it after the last. At the song's pace it ends on the bar line nearest its length, with at least so many
/// columns.
void place(PlacedStage& stage, const PlacedStage& last, const SongPace* song, int fewestColumns)
{
    stage.length = std::max(stage.length, fewestColumns);
    if (song == nullptr) {
        stage.first = last.end();
        stage.entrySpeed = last.speed;
        return;
    }
    const double firstBeat = last.beatAt(static_cast<double>(last.end()));
    const auto barAfter = [&](int columns) { return song->grid.barOfBeat(firstBeat + columns / stage.columnsPerBeat); };
    const double endBar =
        std::max({std::round(barAfter(stage.length)), std::ceil(barAfter(fewestColumns)), std::round(barAfter(0)) + 1});
    static_cast<StageTrack&>(stage) = song->trackAfter(last, song->grid.beatOfBar(endBar), stage.columnsPerBeat);
}

/// Far enough into the stage for the line to come to it from any height, and on a beat.
std::shared_ptr<const Drawing> pieceFor(const PlacedStage& stage, const PlacedStage& last, const FieldRules& rules,
                                        std::int64_t seed)
{
    constexpr double longestRunUp = 2000;
    const EndlessRules& endless = rules.endless.value();
    Random random = streamFor(seed, stage.key, Purpose::Pieces);
    if (!random.chance(endless.pieceShare))
        return {};
    std::vector<double> weights;
    std::ranges::transform(endless.pieces, std::back_inserter(weights), &WeightedPiece::weight);
    const int chosen = random.weighted(weights);
    const Flyer& flyer = rules.course->flyer;
    const double speed = rules.song() != nullptr ? rules.course->fastest : std::max(stage.speed, last.speed);
    const double runUp = rules.rows * speed / (Flyer::gentleShare * flyer.climbRate) + 2 * flyer.reach() + 8;
    if (chosen < 0 || runUp > longestRunUp)
        return {};
    const double unit = rules.song() != nullptr ? stage.columnsPerBeat : 1;
    const Cells& cells = endless.pieces[chosen].cells;
    const int spareRows = rules.rows - 2 - cells.rows();
    const int row = 1 + (spareRows >= 0 ? random.below(spareRows + 1) : spareRows / 2);
    return drawingOfPiece({cells, last.end() + std::llround(std::ceil(runUp / unit) * unit), row}, flyer, speed,
                          last.end() + flyer.reach() + 1);
}

} // namespace

std::shared_ptr<const Drawing> drawingOfPiece(const PlacedPiece& piece, const Flyer& flyer, double speed,
                                              ColumnIndex earliest)
{
    auto drawing = std::make_shared<Drawing>();
    drawing->pieces = {piece};
    const bool isPlanned = drawing->layOut(flyer, [speed](ColumnIndex) { return speed; }, earliest, piece.end());
    const bool hasRunUp = drawing->passages.empty() || drawing->passages.front().first() > earliest;
    return isPlanned && hasRunUp && drawing->blockages.empty() ? drawing : nullptr;
}

PlacedStage generatedStageAfter(const PlacedStage& last, const FieldRules& rules, std::int64_t seed)
{
    constexpr int columnsAfterPiece = 16;
    const int index = last.index + 1;
    if (!rules.endless) {
        PlacedStage calm{calmAfter(last), index, last.width};
        place(calm, last, rules.song(), 0);
        return calm;
    }
    PlacedStage stage{drawnFromRanges(rules, index - static_cast<int>(rules.stages.size()), seed), index, last.width};
    stage.drawing = pieceFor(stage, last, rules, seed);
    place(stage, last, rules.song(),
          stage.drawing ? static_cast<int>(stage.drawing->pieces.front().end() - last.end()) + columnsAfterPiece : 0);
    stage.rating = stage.drawing ? ratingOf(stage, rules, *stage.drawing) : ratingOf(stage, rules);
    return stage;
}

} // namespace throughline
