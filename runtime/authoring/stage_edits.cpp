#include "authoring/stage_edits.h"

#include "authoring/linking.h"
#include "level/editing.h"
#include "level/level_limits.h"
#include "level/measures.h"

#include <QJsonArray>

#include <cmath>

namespace throughline {
namespace {

constexpr double never = 1e18;

bool isNear(double position, double other)
{
    return std::abs(position - other) < 1e-6;
}

/// Some steps of a stage, and how far to move what is in them.
struct Cut {
    double from = 0;
    double to = 0;
    double shift = 0;
    bool takesUnplaced = true; ///< it also gets, unchanged, the items that have no place in time
    bool takesDrawn = true;

    bool holds(double place) const { return place >= from && place < to; }
};

QJsonValue pointIn(const Cut& cut, const QJsonValue& json, double at)
{
    if (!cut.holds(at))
        return QJsonValue::Undefined;
    return cut.shift == 0 ? json : withValue(json, {atKey()}, std::max(0.0, roundedBeat(at + cut.shift)));
}

QJsonValue waveIn(const Cut& cut, QJsonValue json, const Wave& wave)
{
    WaveBeats beats = WaveBeats::of(wave);
    if (beats.size() == 0 && !wave.weight.given)
        return cut.takesUnplaced ? json : QJsonValue::Undefined;
    const bool isDrawn = wave.weight.given && cut.takesDrawn;
    if (!isDrawn)
        json = withValue(json, {&Wave::weight}, QJsonValue::Undefined);
    const auto isOutside = [&](double beat) { return !cut.holds(beat); };
    const bool isWhole = std::erase_if(beats.appearing, isOutside) + std::erase_if(beats.arriving, isOutside) == 0;
    if (beats.size() == 0 && !isDrawn)
        return QJsonValue::Undefined;
    if (isWhole && cut.shift == 0)
        return json;
    const auto shifted = [&](double beat) { return std::max(0.0, roundedBeat(beat + cut.shift)); };
    const QJsonValue kept = waveAt(json.toObject(), beats.mapped(shifted));
    return isDrawn && wave.start > 0 ? withValue(kept, {&Wave::start}, shifted(wave.start)) : kept;
}

/// A stage with only the items of the cut.
QJsonObject partOf(const Arrangement& now, int index, const Cut& cut)
{
    const JsonPath path{&Level::stages, index};
    const Stage& stage = now.level->stages[index];
    QJsonObject part = valueAt(now.withItsStages(), path).toObject();
    const auto cutList = [&](const QString& key, const auto& items, const auto& itemIn) {
        const QJsonValue written = part.value(key);
        QJsonArray kept;
        for (int item = 0; item < written.toArray().size(); ++item) {
            const bool isPlaced = item < std::ssize(items) && now.hasSoundTiming(path / key / item);
            const QJsonValue unplaced = cut.takesUnplaced ? written[item] : QJsonValue(QJsonValue::Undefined);
            if (const QJsonValue each = isPlaced ? itemIn(cut, written[item], items[item]) : unplaced;
                !each.isUndefined())
                kept.append(each);
        }
        if (!cut.takesUnplaced || !written.toArray().isEmpty())
            part.insert(key, kept.isEmpty() ? QJsonValue(QJsonValue::Undefined) : kept);
    };
    for (const StageList& list : pointLists())
        cutList(list.key, list.places(stage), pointIn);
    cutList(keyOf(&Stage::enemies), stage.enemies, waveIn);
    return part;
}

/// Adds the items of `part` to those of `stage`.
QJsonObject joined(QJsonObject stage, const QJsonObject& part)
{
    for (const StageList& list : stageLists()) {
        QJsonArray items = stage.value(list.key).toArray();
        for (const auto& item : part[list.key].toArray())
            items.append(item);
        if (!items.isEmpty())
            stage.insert(list.key, items);
    }
    return stage;
}

/// What a planned stage takes of a present one. What lies past a stage's end goes with that end.
Cut cutFor(const LevelAxis& axis, const StagePlan& plan, int stage, bool isLast)
{
    const auto placeOf = [&](double position) {
        return roundedBeat(axis.firstStepAt(position) - axis.firstStepOf(stage));
    };
    const double end = axis.edges()[stage + 1];
    const bool takesEnd = isLast || plan.to > end || isNear(plan.to, end);
    const bool isPast = plan.from > end || isNear(plan.from, end);
    return {isPast ? never : placeOf(plan.from), takesEnd ? never : placeOf(plan.to), -placeOf(plan.from), false,
            false};
}

QJsonObject withLength(QJsonObject stage, const Arrangement& now, const StagePlan& plan)
{
    const Stage ownUnit{.seconds = {.given = stage.contains(keyOf(&Stage::seconds))}};
    const auto [key, length] =
        now.axis->lengthFor(plan.replacement ? ownUnit : now.level->stages[plan.like], plan.from, plan.to);
    if (plan.replacement) {
        stage.remove(keyOf(&Stage::bars));
        stage.remove(keyOf(&Stage::seconds));
    }
    stage.insert(key, length);
    return stage;
}

/// A later part of a stage that has been split. `named` has all the names that are taken, and gets this one's.
QJsonObject asContinuation(QJsonObject stage, const QString& name, QJsonObject& named)
{
    stage.insert(keyOf(&Stage::name), freeName(named, keyOf(&Level::stages), name));
    stage.insert(keyOf(&Stage::banner), "");
    stage.remove(keyOf(&Stage::variation));
    stage.remove(formerLinkKey);
    named = withValue(named, {&Level::stages, limits::stages}, stage).toObject();
    return stage;
}

} // namespace

bool isDrawnIn(const Stage& stage)
{
    return !stage.path.empty() || !stage.pieces.empty() || !stage.gates.empty() || !stage.pickupsAt.empty();
}

QJsonObject withStageLength(const QJsonObject& document, const Arrangement& now, const StagePlan& plan)
{
    const JsonPath path{&Level::stages, plan.like};
    return edited(document, path, withLength(valueAt(document, path).toObject(), now, plan));
}

std::vector<StagePlan> stagePlansOf(const Arrangement& now)
{
    std::vector<StagePlan> plans;
    plans.reserve(now.axis->stageCount());
    for (int stage = 0; stage < now.axis->stageCount(); ++stage)
        plans.push_back({now.edges()[stage], now.edges()[stage + 1], stage});
    return plans;
}

QJsonObject withStages(const Arrangement& now, const std::vector<StagePlan>& plans)
{
    const LevelAxis& axis = *now.axis;
    const QJsonObject document = now.withItsStages();
    std::vector<bool> isContinued(axis.stageCount());
    QJsonObject named = document;
    QJsonArray stages;
    for (const StagePlan& plan : plans) {
        const bool isLast = &plan == &plans.back();
        QJsonObject stage = plan.replacement.value_or(QJsonObject());
        if (!plan.replacement) {
            Cut own = cutFor(axis, plan, plan.like, isLast);
            own.takesDrawn = true;
            own.takesUnplaced = !isContinued[plan.like];
            stage = partOf(now, plan.like, own);
            if (isContinued[plan.like])
                stage = asContinuation(stage, entityName(document, {&Level::stages, plan.like}), named);
            isContinued[plan.like] = true;
        }
        for (int other = axis.stageAt(plan.from); other < axis.stageCount(); ++other) {
            if (!isLast && (axis.edges()[other] > plan.to || isNear(axis.edges()[other], plan.to)))
                break;
            if (other != plan.like || plan.replacement)
                stage = joined(stage, partOf(now, other, cutFor(axis, plan, other, isLast)));
        }
        const bool isAsLong = !plan.replacement && isNear(plan.from, axis.edges()[plan.like]) &&
                              isNear(plan.to, axis.edges()[plan.like + 1]);
        stages.append(isAsLong ? stage : withLength(stage, now, plan));
    }
    return edited(document, {&Level::stages}, stages);
}

QJsonObject withStageEndAt(const Arrangement& now, int stage, double position, bool pushed)
{
    const LevelAxis& axis = *now.axis;
    if (isNear(position, axis.edges()[stage + 1]))
        return now.document;
    std::vector<StagePlan> plans = stagePlansOf(now);
    plans[stage].to = position;
    if (pushed || stage + 1 == axis.stageCount())
        return withStageLength(now.withItsStages(), now, plans[stage]);
    for (int next = stage + 1; next < axis.stageCount(); ++next) {
        plans[next].from = plans[next - 1].to;
        if (plans[next].to < plans[next].from + 1e-3)
            plans[next].to = axis.wholeEnd(plans[next].from, plans[next].from, false);
    }
    return withStages(now, plans);
}

Result<QJsonObject> withStageSplitAt(const Arrangement& now, double position)
{
    const int stage = now.axis->stageAt(position);
    if (now.axis->placeInStage(stage, position) <= 0 || position >= now.edges()[stage + 1] - 1e-6)
        return failure(tr("To split a stage, put the playhead inside it."));
    std::vector<StagePlan> plans = stagePlansOf(now);
    plans.insert(plans.begin() + stage + 1, {position, plans[stage].to, stage});
    plans[stage].to = position;
    return withStages(now, plans);
}

Result<QJsonObject> withStageMergedWithNext(const Arrangement& now, int stage)
{
    if (stage + 1 >= now.axis->stageCount())
        return failure(tr("No stage follows this one."));
    const JsonPath path{&Level::stages, stage};
    const QJsonObject added = partOf(now, stage + 1, {0, never, now.axis->placeInStage(stage, now.edges()[stage + 1])});
    const QJsonObject merged = edited(now.document, path, joined(valueAt(now.document, path).toObject(), added));
    return withStageLength(edited(merged, {&Level::stages, stage + 1}, QJsonValue::Undefined), now,
                           {now.edges()[stage], now.edges()[stage + 2], stage});
}

QJsonObject withStagesFittedTo(const Arrangement& now, double end)
{
    const LevelAxis& axis = *now.axis;
    const auto lengthOf = [&](int stage) { return now.edges()[stage + 1] - now.edges()[stage]; };
    std::set<int> scaled;
    double scaledLength = 0;
    for (int stage = 0; stage < axis.stageCount(); ++stage) {
        if (!isDrawnIn(now.level->stages[stage]) || (scaled.empty() && stage + 1 == axis.stageCount())) {
            scaled.insert(stage);
            scaledLength += lengthOf(stage);
        }
    }
    const double factor = std::max(0.0, 1 + (end - now.edges().back()) / scaledLength);

    const double wholeEnd = axis.wholeEnd(0, end, true);
    const double shortest = axis.wholeEnd(wholeEnd, wholeEnd, false) - wholeEnd;

    QJsonObject result = now.withItsStages();
    double from = 0;
    double exactEnd = 0;
    for (int stage = 0; stage < axis.stageCount(); ++stage) {
        const bool isDrawn = isDrawnIn(now.level->stages[stage]);
        exactEnd += lengthOf(stage) * (scaled.contains(stage) ? factor : 1);
        const double asLong = axis.positionOfStep(axis.firstStepAt(from) + axis.lengthOf(stage));
        const double latest = wholeEnd - shortest * (axis.stageCount() - 1 - stage);
        const double fitted = axis.wholeEnd(from, std::min(exactEnd, latest), stage == *scaled.rbegin());
        const bool changes = scaled.contains(stage) && (!isDrawn || fitted > asLong);
        if (changes)
            result = withStageLength(result, now, {from, fitted, stage});
        from = changes ? fitted : asLong;
    }
    return result;
}

} // namespace throughline
