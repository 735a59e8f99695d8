#include "authoring/edits.h"

#include "authoring/arranging.h"
#include "authoring/clipping.h"
#include "authoring/grid_edits.h"
#include "authoring/intended.h"
#include "authoring/restyling.h"
#include "authoring/stage_edits.h"
#include "level/compiler.h"
#include "level/editing.h"

#include <QJsonArray>

namespace throughline {

struct EditMaker {
    static Edit make(Edit::Function function) { return Edit(std::move(function)); }
};

} // namespace throughline

namespace throughline::edits {
namespace {

using Outcome = Result<Changed>;

Edit ofDocument(std::function<Outcome(const QJsonObject&)> change)
{
    return EditMaker::make(
        [change = std::move(change)](const QJsonObject& document, const auto&) { return change(document); });
}

Edit ofArrangement(std::function<Outcome(const Arrangement&)> change)
{
    return EditMaker::make([change = std::move(change)](const QJsonObject& document,
                                                        std::shared_ptr<const Level> level) -> Outcome {
        const Arrangement arrangement{document, level ? std::move(level) : LevelCompiler().compile(document, {}).level};
        if (!arrangement.hasItsStages())
            return failure(tr("The list of stages has an error. Mend that first: see Problems."));
        return change(arrangement);
    });
}

Result<JsonPath> locate(const Anchor& anchor, const QJsonObject& document)
{
    if (const std::optional<JsonPath> path = anchor.in(document))
        return *path;
    return failure(tr("That is no longer in the level, so nothing was changed."));
}

Edit ofPlace(const Anchor& anchor, std::function<Outcome(const QJsonObject&, const JsonPath&)> change)
{
    return ofDocument([anchor, change = std::move(change)](const QJsonObject& document) {
        return locate(anchor, document).and_then([&](const JsonPath& path) { return change(document, path); });
    });
}

Edit ofPlaceInTime(const Anchor& anchor, std::function<Result<QJsonObject>(const Arrangement&, const JsonPath&)> change)
{
    return ofArrangement([anchor, change = std::move(change)](const Arrangement& now) {
        return locate(anchor, now.document)
            .and_then([&](const JsonPath& path) { return change(now, path); })
            .map([](const QJsonObject& document) { return Changed{document}; });
    });
}

Changed withAppended(const QJsonObject& document, const JsonPath& list, const QJsonValue& item)
{
    const JsonPath place = list / static_cast<int>(givenValue(document, list).toArray().size());
    return {edited(document, place, item), place};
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
                all = {step->document, step->entity.isEmpty() ? all.entity : step->entity};
            }
            return all;
        });
}

Edit setValue(const Anchor& place, const QJsonValue& value)
{
    return ofPlace(place, [value](const QJsonObject& document, const JsonPath& path) {
        return Changed{edited(document, path, value)};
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
        return Changed{withMoved(document, path, index), path.parent() / index};
    });
}

Edit duplicate(const Anchor& item)
{
    return ofPlace(item, [](const QJsonObject& document, const JsonPath& path) {
        if (path.size() == 2)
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
    return ofPlace(entity,
                   [](const QJsonObject& document, const JsonPath& path) { return Changed{without(document, path)}; });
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

Edit moveStageEnd(const Anchor& stage, double position, bool pushes)
{
    return ofPlaceInTime(stage, [position, pushes](const Arrangement& now, const JsonPath& path) {
        return withStageEndAt(now, now.stageOf(path), position, pushes);
    });
}

Edit splitStage(double position)
{
    return ofPlaceInTime(
        {}, [position](const Arrangement& now, const JsonPath&) { return withStageSplitAt(now, position); });
}

Edit mergeStageWithNext(const Anchor& stage)
{
    return ofPlaceInTime(stage, [](const Arrangement& now, const JsonPath& path) {
        return withStageMergedWithNext(now, now.stageOf(path));
    });
}

Edit fitStages(double end)
{
    return ofPlaceInTime({}, [end](const Arrangement& now, const JsonPath&) { return withStagesFittedTo(now, end); });
}

Edit moveEnemy(const Anchor& wave, double beat, std::optional<double> position)
{
    return ofPlaceInTime(wave, [beat, position](const Arrangement& now, const JsonPath& path) {
        const int stage = now.stageOf(path);
        const double lastBeat = std::max(0.0, std::ceil(now.axis->placeInStage(stage, now.edges()[stage + 1])) - 1);
        return now.withSpawnAt(stage, path.lastIndex(), beat,
                               position ? std::optional(std::min(now.axis->placeInStage(stage, *position), lastBeat))
                                        : std::nullopt);
    });
}

Edit placeEnemy(double position, const QString& type)
{
    return ofPlaceInTime({}, [position, type](const Arrangement& now, const JsonPath&) -> Result<QJsonObject> {
        if (!specOf(&Stage::enemies).appliesTo(now.level->mode) || position >= now.edges().back())
            return failure(tr("Enemies can be placed only within a tunnel's stages."));
        return now.withNewSpawn(position, type);
    });
}

Edit moveCue(const Anchor& cue, double position)
{
    return ofPlaceInTime(cue, [position](const Arrangement& now, const JsonPath& path) {
        return edited(now.document, path / &Cue::at, now.axis->placeInStage(now.stageOf(path), position));
    });
}

Edit addCue(double position, const QString& text)
{
    return ofArrangement([position, text](const Arrangement& now) {
        const int stage = now.axis->stageAt(position);
        return withAppended(
            now.withItsStages(), {&Level::stages, stage, &Stage::cues},
            QJsonObject{{keyOf(&Cue::at), now.axis->placeInStage(stage, position)}, {keyOf(&Cue::text), text}});
    });
}

} // namespace throughline::edits
