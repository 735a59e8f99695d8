#include "authoring/drawn_enemies.h"

#include "authoring/item_lists.h"
#include "core/spelling.h"
#include "game/streams.h"
#include "level/measures.h"

namespace throughline {
namespace {

/// The stages of `one` that draw an enemy which `other` lacks, as far as both levels reach.
std::set<int> stagesThatDiffer(const Arrangement& one, const Arrangement& other, double leeway)
{
    std::multimap<double, QString> unmatched;
    for (const EnemyInTime& enemy : enemiesOf(*other.level)) {
        if (enemy.item.isDrawn())
            unmatched.emplace(enemy.appears, enemy.type);
    }
    std::set<int> stages;
    for (const EnemyInTime& enemy : enemiesOf(*one.level)) {
        if (!enemy.item.isDrawn())
            continue;
        const auto end = unmatched.upper_bound(enemy.appears + leeway);
        const auto match = std::find_if(unmatched.lower_bound(enemy.appears - leeway), end,
                                        [&](const auto& each) { return each.second == enemy.type; });
        if (match != end)
            unmatched.erase(match);
        else if (enemy.appears < other.edges().back() - leeway)
            stages.insert(enemy.item.stage);
    }
    return stages;
}

/// The stages of `now` whose drawn enemies the change does not keep.
std::set<int> upsetStages(const Arrangement& now, const Arrangement& after, const DrawnAllowance& allowance)
{
    const QList<Stage>& stages = now.level->stages;
    const double leeway = allowance.leeway + 1.5 / ticksPerSecond;
    const auto isMoving = [&](int stage) { return allowance.moving.contains(stage); };
    std::set<int> upset = stagesThatDiffer(now, after, leeway);
    std::erase_if(upset, isMoving);
    if (upset.empty() && allowance.allowsMore)
        return upset;
    // A stage that has gained time would draw enemies on top of the ones that are kept there.
    for (const int gaining : stagesThatDiffer(after, now, leeway)) {
        for (int stage = 0; stage < std::ssize(stages); ++stage) {
            const bool isThatStage = stageKey(stages[stage], stage) == stageKey(after.level->stages[gaining], gaining);
            if (isThatStage && drawsEnemies(stages[stage]) && !isMoving(stage))
                upset.insert(stage);
        }
    }
    return upset;
}

} // namespace

bool drawsEnemies(const Stage& stage)
{
    return std::ranges::any_of(stage.enemies, [](const Wave& wave) { return wave.weight.value > 0; });
}

Result<Changed> keepingDrawnEnemies(const Arrangement& now, const Rearranger& change, const DrawnAllowance& allowance)
{
    Arrangement current = now;
    Result<Changed> changed = change(current);
    QStringList names;
    // Placing one stage's enemies may change what another draws in the result, so it looks again.
    while (changed && std::ranges::any_of(current.level->stages, drawsEnemies)) {
        ItemLists lists(current);
        for (const int stage : upsetStages(current, Arrangement::of(changed->document), allowance)) {
            lists.placeDrawn(stage);
            names << quote(entityName(now.document, {&Level::stages, stage}));
        }
        const QJsonObject placed = lists.result().document;
        if (placed == current.document)
            break;
        current = Arrangement::of(placed);
        changed = change(current);
    }
    names.removeDuplicates();
    if (changed && !names.isEmpty()) {
        const QString remark = tr("To stay on the music, the enemies that were drawn by weight are now placed in: %1.")
                                   .arg(names.join(", "));
        changed->remark = (changed->remark + u' ' + remark).trimmed();
    }
    return changed;
}

Result<Changed> partingUnlikeDraws(const Arrangement& now, const std::set<int>& stages, const Rearranger& change)
{
    const QList<Stage>& all = now.level->stages;
    std::vector<std::vector<std::pair<int, int>>> draws(all.size());
    for (const EnemyInTime& enemy : stages.empty() ? std::vector<EnemyInTime>() : enemiesOf(*now.level)) {
        if (enemy.item.isDrawn())
            draws[enemy.item.stage].emplace_back(enemy.item.place, enemy.item.index);
    }
    std::set<int> owners;
    for (const int stage : stages) {
        for (int other = 0; other < all.size(); ++other) {
            if (all[other].enemiesFrom == all[stage].enemiesFrom && draws[other] != draws[stage])
                owners.insert(all[stage].enemiesFrom);
        }
    }
    if (owners.empty())
        return change(now);
    QJsonValue document = now.document;
    for (int stage = 0; stage < std::ssize(all); ++stage) {
        if (const int owner = all[stage].enemiesFrom; owners.contains(owner))
            document = withValue(document, {&Level::stages, stage, &Stage::enemies},
                                 valueAt(now.document, {&Level::stages, owner, &Stage::enemies}));
    }
    return change(Arrangement::of(document.toObject())).map([](Changed changed) {
        changed.remark =
            tr("The linked stages drew different enemies, so each now has its own. Link them again to share these.");
        return changed;
    });
}

} // namespace throughline
