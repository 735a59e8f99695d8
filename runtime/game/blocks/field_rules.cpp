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

CaveStage endlessStage(const FieldRules& rules, int number, std::int64_t seed)
{
    const EndlessRules& endless = *rules.endless;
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
    stage.rating = ratingOf(stage, rules);
    return stage;
}

} // namespace

std::int64_t FieldRules::authoredColumns() const
{
    std::int64_t total = 0;
    for (const CaveStage& each : stages)
        total += each.length;
    return total;
}

CaveStage FieldRules::stage(int index, std::int64_t seed) const
{
    if (index < std::ssize(stages))
        return stages[index];
    if (endless)
        return endlessStage(*this, index - static_cast<int>(stages.size()), seed);
    CaveStage calm = stages.back();
    calm.length = 1000;
    calm.wander = calm.islands = calm.pickups = 0;
    calm.centre.reset();
    return calm;
}

FieldRules fieldRulesOf(const Level& level)
{
    const BlockField& field = level.field;
    const Player& player = level.player;
    FieldRules rules;
    rules.overlap = std::min(std::max(field.minOverlap, rowsForTri(player)), 510);
    rules.rows = std::max(field.rows, rules.overlap + 2);
    rules.columns = field.columns;
    rules.cell = field.blockSize + field.spacing;
    rules.solid = field.blockSize / rules.cell;
    rules.islandClearance = field.islandClearance;
    rules.tri = {player.size,          player.agility,       player.pulledSpeed,
                 player.squishedSpeed, flightMargin(player), tickOf(player.safety)};

    for (int index = 0; index < std::ssize(level.stages); ++index) {
        const Stage& given = level.stages[index];
        CaveStage stage{stageKey(given, index), given.length,          rules.legalWidth(given.width.value),
                        given.steepness.value,  given.roughness.value, given.wander.value,
                        given.islands.value,    given.pickups.value};
        stage.centre = given.centre.given ? std::optional(given.centre.value) : std::nullopt;
        stage.speed = given.speed.value / rules.cell;
        stage.transition = index > 0 && stage.speed != rules.stages.back().speed ? given.transition : 0;
        if (given.difficulty.given)
            aimForDifficulty(stage, given, rules);
        stage.rating = ratingOf(stage, rules);
        rules.stages.push_back(stage);
    }
    if (level.endless.given) {
        const Endless& given = level.endless.value;
        const Range speed = ascending(given.speed.value);
        rules.endless = {ascending(given.length),    ascending(given.width.value),
                         ascending(given.steepness), ascending(given.roughness),
                         ascending(given.wander),    ascending(given.islands),
                         ascending(given.pickups),   {speed[0] / rules.cell, speed[1] / rules.cell},
                         given.rampStages,           given.breatherEvery};
    }
    return rules;
}

} // namespace throughline
