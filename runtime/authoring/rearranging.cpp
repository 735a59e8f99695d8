#include "authoring/rearranging.h"

#include "authoring/drawn_enemies.h"
#include "authoring/item_lists.h"
#include "authoring/linking.h"
#include "authoring/stage_edits.h"
#include "core/spelling.h"
#include "level/editing.h"
#include "level/level_limits.h"

#include <QJsonArray>

namespace throughline {
namespace {

constexpr double slack = 1e-4;

int sizeOf(const QJsonValue& stage, const StageList& list)
{
    return static_cast<int>(stage[list.key].toArray().size());
}

/// The lifted stages with only what they have passed over, which stays on the music.
QJsonObject withStagesEmptied(const Arrangement& now, const Items& stages)
{
    QJsonValue document = now.withItsStages();
    for (const Item& stage : stages) {
        for (size_t each = 0; each < stageListCount; ++each) {
            const QString& key = stageLists().at(each).key;
            QJsonArray list = valueAt(document, {&Level::stages, stage.stage, key}).toArray();
            if (list.isEmpty())
                continue;
            while (list.size() > stage.passedOver.at(each))
                list.removeFirst();
            document = withValue(document, {&Level::stages, stage.stage, key}, list);
        }
    }
    return document.toObject();
}

/// The plans that are left when one is laid over them.
Result<std::vector<StagePlan>> around(const StagePlan& dropped, const std::vector<StagePlan>& plans)
{
    std::vector<StagePlan> left{dropped};
    for (const StagePlan& plan : plans) {
        if (plan.to < dropped.from + slack || plan.from > dropped.to - slack) {
            left.push_back(plan);
            continue;
        }
        if (plan.replacement)
            return failure(tr("The copies of the stages would overlap."));
        if (plan.from < dropped.from - slack)
            left.push_back({plan.from, dropped.from, plan.like});
        if (plan.to > dropped.to + slack)
            left.push_back({dropped.to, plan.to, plan.like});
    }
    return left;
}

/// A gap goes to the stage before it, or else to the one after. Between two that were dropped, it is an empty stage.
std::vector<StagePlan> withoutGaps(std::vector<StagePlan> plans, double leastEnd)
{
    std::ranges::sort(plans, {}, &StagePlan::from);
    std::vector<StagePlan> closed;
    const auto fillTo = [&](double position, StagePlan* next) {
        const double from = closed.empty() ? 0 : closed.back().to;
        if (position < from + slack)
            return;
        if (!closed.empty() && !closed.back().replacement)
            closed.back().to = position;
        else if (next != nullptr && !next->replacement)
            next->from = from;
        else
            closed.push_back({from, position, -1, QJsonObject()});
    };
    for (StagePlan& plan : plans) {
        fillTo(plan.from, &plan);
        closed.push_back(plan);
    }
    fillTo(leastEnd, nullptr);
    return closed;
}

/// Those that have anything to lose, and are in none of the plans although they were not lifted.
QStringList coveredStages(const Arrangement& now, const std::vector<StagePlan>& plans, std::set<int> kept)
{
    for (const StagePlan& plan : plans) {
        if (!plan.replacement)
            kept.insert(plan.like);
    }
    QStringList names;
    for (int stage = 0; stage < now.axis->stageCount(); ++stage) {
        const JsonPath path{&Level::stages, stage};
        if (!kept.contains(stage) && valueAt(now.document, path).toObject().size() > 1)
            names << quote(entityName(now.document, path));
    }
    return names;
}

/// A copy gets a name of its own, and so a world of its own.
void nameApart(std::vector<StagePlan>& plans, const QJsonObject& document)
{
    QJsonValue named = QJsonObject();
    const auto take = [&](const QJsonValue& name) {
        named = withValue(named, {&Level::stages, limits::stages, &Stage::name}, name);
    };
    for (const StagePlan& plan : plans) {
        if (!plan.replacement)
            take(valueAt(document, {&Level::stages, plan.like, &Stage::name}));
    }
    for (StagePlan& plan : plans) {
        const QString name = plan.replacement.value_or(QJsonObject()).value(keyOf(&Stage::name)).toString();
        if (!plan.replacement || name.isEmpty())
            continue;
        const QString free = freeName(named.toObject(), keyOf(&Level::stages), name);
        if (free != name)
            plan.replacement->remove(keyOf(&Stage::variation));
        plan.replacement->insert(keyOf(&Stage::name), free);
        take(free);
    }
}

Result<Changed> withStagesRearranged(const Arrangement& before, const Rearrangement& change)
{
    const Arrangement now = Arrangement::of(withStagesEmptied(before, change.lifted));
    const LevelAxis& axis = *now.axis;
    const std::set<int> lifted = stagesAmong(change.lifted);
    std::vector<StagePlan> plans = stagePlansOf(now);
    std::erase_if(plans, [&](const StagePlan& plan) { return lifted.contains(plan.like); });
    for (const Placed& stage : change.dropped) {
        if (stage.step < axis.firstStepOf(0) - slack)
            return failure(tr("That would put a stage before the level begins."));
        const double from = stage.step < axis.firstStepOf(0) + slack ? 0 : axis.positionOfStep(stage.step);
        const auto left = around({from, axis.positionOfStep(stage.end), 0, stage.json}, plans);
        if (!left)
            return failure(left.error());
        plans = *left;
    }
    const Stage& last = now.level->stages.back();
    const bool keepsEnd = plans.empty() || (lifted.contains(axis.stageCount() - 1) && !last.enemies.empty());
    plans = withoutGaps(plans, keepsEnd ? axis.edges().back() : 0);
    const QStringList covered = coveredStages(now, plans, lifted);
    if (change.isMove && !covered.isEmpty())
        return failure(tr("That would cover all of %1. To replace it, cut and paste.").arg(covered.front()));
    if (plans.size() > limits::stages)
        return failure(tr("That would make more than the limit of 1,000 stages."));
    nameApart(plans, now.document);

    Changed changed{.document = withStages(now, plans), .items = Items()};
    for (int stage = 0; stage < std::ssize(plans); ++stage) {
        const std::optional<QJsonObject>& dropped = plans[stage].replacement;
        if (!dropped || plans[stage].like < 0)
            continue;
        const QJsonValue made = valueAt(changed.document, {&Level::stages, stage});
        Item item{Item::Kind::Stage, stage};
        std::ranges::transform(stageLists(), item.passedOver.begin(),
                               [&](const StageList& list) { return sizeOf(made, list) - sizeOf(*dropped, list); });
        changed.items->insert(item);
    }
    if (!covered.isEmpty())
        changed.remark = tr("It has taken the place of %1.").arg(covered.join(", "));
    return changed;
}

/// With a last stage that is long enough for all of them.
Arrangement reaching(const Arrangement& now, const std::vector<Placed>& dropped)
{
    double last = 0;
    for (const Placed& placed : dropped) {
        // A path may end just where the level does.
        const double before = placed.kind == Item::Kind::PathPoint ? 0.01 : placed.pastStageEnd;
        if (placed.kind != Item::Kind::Key)
            last = std::max(
                last, now.axis->positionOfStep((placed.kind == Item::Kind::Piece ? placed.end : placed.step) - before));
    }
    if (last < now.edges().back() - slack)
        return now;
    const double end = now.axis->positionOfRuler(std::floor(now.axis->rulerAt(last) + slack) + 1);
    return Arrangement::of(withStageEndAt(now, now.axis->stageCount() - 1, end, true));
}

Result<Changed> withItemsRearranged(const Arrangement& before, const Rearrangement& change)
{
    const Arrangement now = change.isMove ? before : reaching(before, change.dropped);
    ItemLists lists(now);
    for (const Item& item : change.lifted)
        lists.remove(item);
    for (const Placed& placed : change.dropped) {
        if (const Result<void> added = lists.add(placed); !added)
            return failure(added.error());
    }
    Changed changed = lists.result();
    if (now.edges().back() > before.edges().back())
        changed.remark = tr("The last stage has been made longer, to hold them all.");
    return changed;
}

} // namespace

Result<Changed> rearranged(const Arrangement& now, const Rearrangement& change)
{
    if (change.dropped.size() > limits::enemies)
        return failure(tr("That would make more than the limit of 100,000 enemies."));
    const std::set<int> wholeStages = stagesAmong(change.lifted);
    Rearrangement stages{.isMove = change.isMove};
    Rearrangement others = stages;
    for (const Item& item : change.lifted) {
        if (item.kind == Item::Kind::Stage)
            stages.lifted.insert(item);
        else if (item.kind == Item::Kind::Key || !wholeStages.contains(item.stage))
            others.lifted.insert(item);
    }
    for (const Placed& placed : change.dropped)
        (placed.kind == Item::Kind::Stage ? stages : others).dropped.push_back(placed);
    if (stages.lifted.empty() && stages.dropped.empty()) {
        std::set<int> drawing;
        for (const Item& item : others.lifted) {
            if (item.isDrawn())
                drawing.insert(item.stage);
        }
        return partingUnlikeDraws(now, drawing,
                                  [&](const Arrangement& parted) { return withItemsRearranged(parted, others); });
    }

    return keepingLinks(now, [&](const Arrangement& unlinked) -> Result<Changed> {
        const Arrangement cleared = Arrangement::of(withItemsRearranged(unlinked, {others.lifted})->document);
        Result<Changed> restaged =
            keepingDrawnEnemies(cleared, [&](const Arrangement& each) { return withStagesRearranged(each, stages); },
                                {.moving = wholeStages});
        if (!restaged || others.dropped.empty())
            return restaged;
        return withItemsRearranged(Arrangement::of(restaged->document), {{}, others.dropped, others.isMove})
            .map([&](const Changed& changed) {
                Items items = restaged->items.value_or(Items());
                items.merge(changed.items.value_or(Items()));
                return Changed{.document = changed.document, .items = items, .remark = restaged->remark};
            });
    });
}

} // namespace throughline
