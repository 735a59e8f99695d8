#include "game/blocks/field_rules.h"

#include "core/easing.h"
#include "game/blocks/rating.h"
#include "game/streams.h"

namespace throughline {
namespace {

/// Moves the numbers that the stage leaves unset together, from calm to wild, until the rating is nearest its aim.
void aimForDifficulty(CaveStage& stage, const Stage& given, const FieldRules& rules)
{
    constexpr int tries = 100;
    const double widest = std::min(rules.rows - 2.0, 18.0 + rules.overlap);
    const CaveStage asGiven = stage;
    double nearest = 2;
    for (int step = 0; step <= tries; ++step) {
        const double wild = static_cast<double>(step) / tries;
        CaveStage tried = asGiven;
        tried.width = rules.legalWidth(given.width.given ? asGiven.width : mix(widest, rules.overlap + 1, wild));
        tried.steepness = given.steepness.orElse(mix(0.5, 0.8, wild));
        tried.roughness = given.roughness.orElse(0.7 * wild);
        tried.wander = given.wander.orElse(mix(0.1, 0.9, wild));
        tried.islands = given.islands.orElse(std::max(0.0, wild - 0.3) * 0.5);
        if (const double off = std::abs(ratingOf(tried, rules) - given.difficulty.value); off < nearest) {
            nearest = off;
            stage = tried;
        }
    }
}

Range ascending(const Range& range)
{
    return {std::min(range[0], range[1]), std::max(range[0], range[1])};
}

EndlessRules endlessRulesOf(const Level& level, double cell)
{
    const Endless& given = level.endless.value;
    const Range speed = ascending(given.speed.value);
    EndlessRules rules{ascending(given.length),    ascending(given.width.value),
                       ascending(given.steepness), ascending(given.roughness),
                       ascending(given.wander),    ascending(given.islands),
                       ascending(given.pickups),   {speed[0] / cell, speed[1] / cell},
                       given.rampStages,           given.breatherEvery,
                       level.field.columnsPerBeat, given.pieceShare};
    for (double& width : rules.width)
        width *= level.playedAt.width;
    const auto scale = [](Range& shares, double factor) {
        shares = {clamp01(shares[0] * factor), clamp01(shares[1] * factor)};
    };
    scale(rules.roughness, level.playedAt.roughness);
    scale(rules.wander, level.playedAt.wander);
    scale(rules.islands, level.playedAt.islands);
    for (const auto& [name, weight] : given.pieces) {
        if (const Piece* piece = findNamed(level.pieces, name))
            rules.pieces.push_back({Cells(piece->rows), weight});
    }
    return rules;
}

CaveStage caveStageOf(const Level& level, int index, const FieldRules& rules)
{
    const Stage& given = level.stages[index];
    CaveStage stage{level.course->tracks[index], stageKey(given, index), rules.legalWidth(given.width.value),
                    given.steepness.value,       given.roughness.value,  given.wander.value,
                    given.islands.value,         given.pickups.value};
    // Pickups at random would spoil the rhythm of those that are placed.
    if (std::ranges::count(given.pickupsAt, Pickup::Gives::Points, &Pickup::gives) > 0)
        stage.pickups = given.pickups.orElse(0);
    stage.centre = given.centre.given ? std::optional(given.centre.value) : std::nullopt;
    if (given.difficulty.given)
        aimForDifficulty(stage, given, rules);
    stage.width = rules.legalWidth(stage.width * level.playedAt.width);
    stage.roughness = clamp01(stage.roughness * level.playedAt.roughness);
    stage.wander = clamp01(stage.wander * level.playedAt.wander);
    stage.islands = clamp01(stage.islands * level.playedAt.islands);
    return stage;
}

} // namespace

double steepestSlope(const TriRules& tri, double speed)
{
    return std::min(plannedAgility * tri.agility / speed, 1.5);
}

FieldRules fieldRulesOf(const Level& level)
{
    const BlockField& field = level.field;
    const Player& player = level.player;
    FieldRules rules;
    rules.overlap = overlapInUse(level);
    rules.rows = rowsInUse(level);
    rules.columns = field.columns;
    rules.cell = field.blockSize + field.spacing;
    rules.solid = field.blockSize / rules.cell;
    rules.islandClearance = field.islandClearance;
    rules.timingWindow = player.rhythm && level.followsSong() ? tickOf(player.timingWindow) : 0;
    rules.tri = {player.size,          player.agility,       player.pulledSpeed,
                 player.squishedSpeed, flightMargin(player), tickOf(player.safety)};
    rules.course = {level.course};

    for (int index = 0; index < std::ssize(level.stages); ++index)
        rules.stages.push_back(caveStageOf(level, index, rules));
    rules.widthFactor = level.playedAt.width;
    rules.path = DrawnPath(level, rules);
    for (CaveStage& stage : rules.stages)
        stage.rating = ratingOf(stage, rules, level.course->drawing);
    if (level.endless.given)
        rules.endless = endlessRulesOf(level, rules.cell);
    return rules;
}

} // namespace throughline
