#include "authoring/edits.h"

#include "authoring/animating.h"
#include "authoring/clipping.h"
#include "authoring/drawn_enemies.h"
#include "authoring/edit_maker.h"
#include "authoring/grid_edits.h"
#include "authoring/intended.h"
#include "authoring/linking.h"
#include "authoring/recolouring.h"
#include "authoring/regridding.h"
#include "authoring/restyling.h"
#include "authoring/stage_edits.h"
#include "core/spelling.h"
#include "level/editing.h"

#include <QJsonArray>

namespace throughline::edits {
namespace {

Changed withAppended(const QJsonObject& document, const JsonPath& list, const QJsonValue& item)
{
    const JsonPath place = list / static_cast<int>(givenValue(document, list).toArray().size());
    return {edited(document, place, item), place};
}

/// For a change after which every enemy and cue is where it was.
Outcome keepingEverything(const Arrangement& now, const std::function<Result<QJsonObject>(const Arrangement&)>& change)
{
    return keepingLinks(now, [&](const Arrangement& unlinked) {
        return keepingDrawnEnemies(unlinked,
                                   [&](const Arrangement& each) {
                                       return change(each).map(
                                           [](const QJsonObject& document) { return Changed{document}; });
                                   },
                                   {.allowsMore = true});
    });
}

/// For one that adds, removes or reorders stages.
Outcome withLinksKept(const QJsonObject& document, const JsonPath& path,
                      const std::function<Changed(const QJsonObject&)>& change)
{
    if (!path.has(0, &Level::stages) || path.size() != 2)
        return change(document);
    return keepingLinks(Arrangement::of(document), [&](const Arrangement& now) { return change(now.document); });
}

Outcome withStageEnd(const Arrangement& now, int stage, double position, bool pushes)
{
    const auto change = [&](const Arrangement& each) { return withStageEndAt(each, stage, position, pushes); };
    if (!pushes)
        return keepingEverything(now, change);
    return keepingLinks(now, [&](const Arrangement& unlinked) { return Changed{change(unlinked)}; });
}

/// The stage is as long as before, in seconds or else in bars.
Arrangement withLengthIn(const Arrangement& now, int stage, bool seconds)
{
    if (now.level->stages[stage].lastsSeconds() == seconds)
        return now;
    Stage like;
    like.seconds.given = seconds;
    const auto [key, length] = now.axis->lengthFor(like, now.edges()[stage], now.edges()[stage + 1]);
    const JsonPath path{&Level::stages, stage};
    const JsonPath other = seconds ? path / &Stage::bars : path / &Stage::seconds;
    return Arrangement::of(edited(edited(now.document, other, QJsonValue::Undefined), path / key, length));
}

} // namespace

Edit transaction(std::vector<Edit> edits)
{
    return EditMaker::make(
        [edits = std::move(edits)](const QJsonObject& document, const std::shared_ptr<const Level>& level) -> Outcome {
            Changed all{document};
            for (const Edit& edit : edits) {
                Outcome step = edit.appliedTo(all.document, all.document == document ? level : nullptr);
                if (!step)
                    return step;
                all = {step->document, step->entity.isEmpty() ? all.entity : step->entity, step->items,
                       (all.remark + u' ' + step->remark).trimmed()};
            }
            return all;
        });
}

Edit setValue(const Anchor& place, const QJsonValue& value)
{
    return ofPlace(place, [value, schema = &place.schema()](const QJsonObject& document, const JsonPath& path) {
        return Changed{edited(document, path, value, *schema)};
    });
}

Edit setValues(std::vector<std::pair<JsonPath, QJsonValue>> values)
{
    return ofDocument([values = std::move(values)](QJsonObject document) {
        for (const auto& [path, value] : values)
            document = edited(document, path, value);
        return Changed{document};
    });
}

Edit append(const Anchor& list, const QJsonValue& item)
{
    return ofPlace(
        list, [item](const QJsonObject& document, const JsonPath& path) { return withAppended(document, path, item); });
}

Edit appendAll(const Anchor& list, const QJsonArray& items)
{
    return ofPlace(list, [items](const QJsonObject& document, const JsonPath& path) {
        QJsonArray all = givenValue(document, path).toArray();
        for (const QJsonValue item : items)
            all.append(item);
        return Changed{edited(document, path, all)};
    });
}

Edit moveItem(const Anchor& item, int steps)
{
    return ofPlace(item, [steps](const QJsonObject& document, const JsonPath& path) {
        const int last = static_cast<int>(valueAt(document, path.parent()).toArray().size()) - 1;
        const int index = std::max(0, std::min(path.lastIndex() + steps, last));
        return withLinksKept(document, path, [&](const QJsonObject& unlinked) {
            return Changed{withMoved(unlinked, path, index), path.parent() / index};
        });
    });
}

Edit duplicate(const Anchor& item)
{
    return ofPlace(item, [](const QJsonObject& document, const JsonPath& path) {
        if (path.size() == 2 && isSection(path.key(0)))
            return withDuplicate(document, path);
        QJsonArray items = valueAt(document, path.parent()).toArray();
        items.insert(path.lastIndex(), items.at(path.lastIndex()));
        return Changed{edited(document, path.parent(), items), path.parent() / (path.lastIndex() + 1)};
    });
}

Edit markIntended(const Diagnostic& problem, bool intended)
{
    return ofDocument([problem, intended](const QJsonObject& document) {
        return Changed{withIntended(document, problem, intended)};
    });
}

Edit addEntity(const QString& section, const JsonPath& after)
{
    return ofDocument(
        [section, after](const QJsonObject& document) { return withNewEntity(document, section, after); });
}

Edit addEntity(const QString& section, const QString& name, const QJsonValue& value)
{
    return ofDocument(
        [section, name, value](const QJsonObject& document) { return withInserted(document, section, name, value); });
}

Edit renameEntity(const Anchor& entity, const QString& name)
{
    return ofPlace(entity,
                   [name](const QJsonObject& document, const JsonPath& path) { return renamed(document, path, name); });
}

Edit removeEntity(const Anchor& entity)
{
    return ofPlace(entity, [](const QJsonObject& document, const JsonPath& path) {
        return withLinksKept(document, path,
                             [&](const QJsonObject& unlinked) { return Changed{without(unlinked, path)}; });
    });
}

Edit paste(const QJsonObject& clipping, const JsonPath& after)
{
    return ofDocument(
        [clipping, after](const QJsonObject& document) { return withClipping(document, clipping, after); });
}

Edit useLook(const QJsonObject& look)
{
    return ofDocument([look](const QJsonObject& document) { return Changed{withLook(document, look)}; });
}

Edit useLookIn(const ItemsAnchor& stages, const QJsonObject& look)
{
    return ofItems(stages, [look](const Arrangement& now, const Items& items) {
        return Changed{.document = withLookInStages(now.document, look, stagesAmong(items)), .items = items};
    });
}

Edit animate(const Anchor& expression, double beat)
{
    return ofPlace(expression,
                   [beat, schema = &expression.schema()](const QJsonObject& document, const JsonPath& path) {
                       return animated(document, path, beat, *schema);
                   });
}

Edit moveProp(const Anchor& prop, double right, double up)
{
    return ofPlaceInTime(prop, [distances = std::array{right, up}](const Arrangement& now, const JsonPath& path) {
        QJsonObject document = now.document;
        for (int axis = 0; axis < std::ssize(distances); ++axis) {
            const JsonPath part = path / &Prop::position / axis;
            if (const double distance = std::round(distances.at(axis) * 100) / 100; distance != 0)
                document = edited(document, part, shiftedBy(valueInEffect(document, part), distance, now.level->table));
        }
        return Changed{document};
    });
}

Edit useBaseMaterial(const Anchor& material, const QString& base)
{
    return ofPlace(material, [base](const QJsonObject& document, const JsonPath& path) {
        return Changed{withBaseMaterial(document, path, base)};
    });
}

Edit changeGridPoint(double songTime, std::function<void(GridPoint&)> change)
{
    return ofDocument([songTime, change = std::move(change)](const QJsonObject& document) {
        const int index = gridPointAt(document, songTime);
        GridPoint point = gridPoint(document, index);
        change(point);
        point.bpm = std::clamp(point.bpm, 10.0, 1000.0);
        return Changed{withGridPoint(document, index, point)};
    });
}

Edit moveGridPoint(const Anchor& point, double songTime)
{
    return ofPlace(point, [songTime](const QJsonObject& document, const JsonPath& path) {
        return Changed{edited(document, path / &GridPoint::at, std::round(songTime * 1000) / 1000)};
    });
}

Edit setBarLine(double songTime)
{
    return ofDocument([songTime](const QJsonObject& document) { return Changed{withBarLineAt(document, songTime)}; });
}

Edit addGridPoint(double songTime)
{
    return ofDocument([songTime](const QJsonObject& document) { return Changed{withPointAt(document, songTime)}; });
}

Edit keepingTimes(const Edit& gridEdit, const Snap& snap)
{
    return ofArrangement([gridEdit, snap](const Arrangement& now) {
        return regridded(
            now, [&](const Arrangement& each) { return gridEdit.appliedTo(each.document, each.level); }, snap);
    });
}

Edit moveStageEnd(const Anchor& stage, double position, bool pushes)
{
    return ofPlaceInTime(stage, [position, pushes](const Arrangement& now, const JsonPath& path) {
        const LevelAxis& axis = *now.axis;
        const int index = now.stageOf(path);
        const bool hasLimit = !pushes && index + 1 < axis.stageCount();
        const double latest = hasLimit ? axis.positionOfStep(axis.stepAt(axis.edges()[index + 2]) - 1) : position;
        return withStageEnd(now, index, std::max(axis.positionOf(index, 1), std::min(position, latest)), pushes);
    });
}

Edit setStageLength(const Anchor& length, double value)
{
    return ofPlaceInTime(length, [value](const Arrangement& now, const JsonPath& path) -> Outcome {
        const KeySpec& spec = *specAt(now.document, path);
        if (value < spec.low || value > spec.high)
            return Changed{edited(now.document, path, value)};
        const int stage = now.stageOf(path);
        const Arrangement inUnit = withLengthIn(now, stage, spec.is(&Stage::seconds));
        return withStageEnd(inUnit, stage, Arrangement::of(edited(inUnit.document, path, value)).edges()[stage + 1],
                            false);
    });
}

Edit splitStage(double position)
{
    return ofArrangement([position](const Arrangement& now) {
        return keepingEverything(now, [&](const Arrangement& each) { return withStageSplitAt(each, position); });
    });
}

Edit mergeStageWithNext(const Anchor& stage)
{
    return ofPlaceInTime(stage, [](const Arrangement& now, const JsonPath& path) {
        return keepingEverything(
            now, [&](const Arrangement& each) { return withStageMergedWithNext(each, now.stageOf(path)); });
    });
}

Edit fitStages(double end, const std::vector<SectionStart>& sections)
{
    return ofArrangement([end, sections](const Arrangement& now) { return fittedToSong(now, end, sections); });
}

Edit repeatStage(const Anchor& stage, const QString& name)
{
    return ofPlaceInTime(stage, [name](const Arrangement& now, const JsonPath& path) -> Outcome {
        const int index = now.stageOf(path);
        for (int source = index - 1; source >= 0 && !name.isEmpty(); --source) {
            if (entityName(now.document, {&Level::stages, source}) == name)
                return Changed{withStagesLinked(now, source, {index})};
        }
        if (!name.isEmpty())
            return failure(tr("No earlier stage is called %1.").arg(quote(name)));
        const bool isLinked = now.level->stages[index].repeated >= 0;
        return Changed{isLinked ? withStagesUnlinked(now, {index})
                                : edited(now.document, path / &Stage::repeats, QJsonValue::Undefined)};
    });
}

} // namespace throughline::edits
