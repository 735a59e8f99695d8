#include "authoring/clipping.h"

#include "authoring/linking.h"
#include "level/assets.h"
#include "level/references.h"

#include <QJsonArray>

namespace throughline {

namespace {

QJsonObject withAllItNeeds(QJsonObject part, const QJsonObject& document, const QString& folder)
{
    part = withNeededFrom(part, document);
    for (const AssetUse& use : assetsOf(part))
        part = withValue(part, use.path, resolveAsset(folder, use.file)).toObject();
    return part;
}

QString identityOf(const QJsonObject& document)
{
    return document[keyOf(&Level::id)].toString(document[keyOf(&Level::name)].toString());
}

/// Where a stage of the clipping has an item of that kind.
JsonPath placeWithinStage(Item::Kind kind)
{
    if (kind == Item::Kind::Key)
        return {&OwnSignal::keys};
    return kind == Item::Kind::Stage ? JsonPath() : JsonPath{stageListOf(kind).key, 0};
}

} // namespace

QJsonObject clippingOf(const QJsonObject& document, const QString& folder, const JsonPath& entity)
{
    const JsonPath place = entity.index(1) >= 0 ? JsonPath{&Level::stages, 0} : entity;
    const QJsonValue value = valueAt(
        entity.index(1) >= 0 ? withStagesUnlinked(Arrangement::of(document), {entity.index(1)}) : document, entity);
    return {{"throughline", 1},
            {"section", entity.key(0)},
            {"name", entityName(document, entity)},
            {clippedEntities, withAllItNeeds(withValue(QJsonObject(), place, value).toObject(), document, folder)}};
}

Result<QJsonObject> clippingOf(const Arrangement& now, const QString& folder, const Items& items)
{
    const auto all = placedOf(now, items);
    if (!all)
        return failure(all.error());
    // Each item is in a stage of its own, so that references are found and renamed as they are in a level.
    QJsonArray stages;
    QJsonArray places;
    for (const Placed& placed : *all) {
        stages.append(withValue(QJsonObject(), placeWithinStage(placed.kind), placed.json));
        places.append(QJsonArray{static_cast<int>(placed.kind), placed.step, placed.end, placed.isByArrival,
                                 placed.pastStageEnd, placed.signal});
    }
    const double first = extentOf(*all, *now.axis).first.step;
    return QJsonObject{{"throughline", 1},
                       {"game", modeName(now.level->mode)},
                       {"inBeats", now.level->followsSong()},
                       {"level", identityOf(now.document)},
                       {"stageStart", now.axis->firstStepOf(now.axis->stageAt(now.axis->positionOfStep(first)))},
                       {"items", places},
                       {clippedEntities, withAllItNeeds({{keyOf(&Level::stages), stages}}, now.document, folder)}};
}

bool holdsItems(const QJsonObject& clipping)
{
    return clipping["throughline"] == 1 && !clipping["items"].toArray().isEmpty();
}

bool startsWithStage(const QJsonObject& clipping)
{
    return clipping["items"][0][0] == static_cast<int>(Item::Kind::Stage);
}

Result<Unclipped> unclipped(const QJsonObject& document, const QJsonObject& clipping)
{
    if (!holdsItems(clipping))
        return failure(tr("The clipboard holds nothing that was copied from a timeline."));
    if (clipping["game"] != modeName(modeOf(document)))
        return failure(tr("That was copied from a level of the other game."));
    if (clipping["inBeats"] != followsSong(document))
        return failure(tr("That was copied from a field at the other pace. Give both the same pace first."));
    const QJsonObject part = clipping[clippedEntities].toObject();
    // Within one level, a name still means what it does now, even if that has been edited since.
    const bool isSameLevel = clipping["level"] == identityOf(document);
    const QJsonObject needed =
        isSameLevel
            ? withNeededFrom(withValue(document, {&Level::stages}, part[keyOf(&Level::stages)]).toObject(), part)
            : part;
    const Imported imported = withEntitiesOf(document, needed);
    Unclipped result{imported.document, {}, clipping["stageStart"].toDouble()};
    const QJsonArray stages = imported.part[keyOf(&Level::stages)].toArray();
    const QJsonArray places = clipping["items"].toArray();
    for (int index = 0; index < places.size(); ++index) {
        constexpr double farthestStep = 1e7;
        const QJsonValue place = places[index];
        const auto kind = static_cast<Item::Kind>(std::clamp(place[0].toInt(), 0, static_cast<int>(Item::Kind::Key)));
        Placed placed{kind,
                      place[1].toDouble(),
                      place[2].toDouble(),
                      valueAt(stages.at(index), placeWithinStage(kind)).toObject(),
                      place[3].toBool(),
                      place[4].toDouble(),
                      place[5].toString()};
        if (std::abs(placed.step) > farthestStep || placed.end < placed.step || placed.end > farthestStep)
            return failure(tr("What the clipboard holds is damaged."));
        if (!isSameLevel)
            placed.json.remove(formerLinkKey);
        result.items.push_back(placed);
    }
    return result;
}

Imported withEntitiesOf(const QJsonObject& document, QJsonObject part, JsonPath main)
{
    // Signals first: renaming one changes the materials that read it, which may then differ from the level's.
    const QStringList sections{keyOf(&Level::ownSignals), keyOf(&Level::shaders), keyOf(&Level::materials),
                               keyOf(&Level::words),      keyOf(&Level::props),   keyOf(&Level::enemies),
                               keyOf(&Level::pieces)};
    QJsonObject result = document;
    for (const QString& each : sections) {
        for (const QString& name : part.value(each).toObject().keys()) {
            const JsonPath entity{each, name};
            if (entity != main && valueAt(part, entity) == valueAt(result, entity))
                continue;
            QString free = freeName(result, each, name);
            while (free != name && part.value(each).toObject().contains(free))
                free = freeName(withValue(result, {each, free}, 0).toObject(), each, free + "x");
            part = renamed(part, entity, free).value_or(Changed{part}).document;
            main = entity == main ? JsonPath{each, free} : main;
        }
    }
    for (const QString& each : sections) {
        for (const QString& name : part.value(each).toObject().keys()) {
            if (levelSpec().child(each)->appliesTo(modeOf(document)))
                result = withValue(result, {each, name}, valueAt(part, {each, name})).toObject();
        }
    }
    return {result, part, main};
}

Result<Changed> withClipping(const QJsonObject& document, const QJsonObject& clipping, const JsonPath& after)
{
    const QString section = clipping["section"].toString();
    const JsonPath main =
        section == keyOf(&Level::stages) ? JsonPath{section, 0} : JsonPath{section, clipping["name"].toString()};
    const QJsonObject part = clipping[clippedEntities].toObject();
    if (clipping["throughline"] != 1 || !isSection(section) || valueAt(part, main).isUndefined())
        return failure(tr("The clipboard holds nothing that was copied from a level."));
    if (!levelSpec().child(section)->appliesTo(modeOf(document)))
        return failure(tr("That belongs in a level of the other game."));

    const Imported imported = withEntitiesOf(document, part, main);
    return section == keyOf(&Level::stages) ? withInserted(imported.document, section, clipping["name"].toString(),
                                                           valueAt(imported.part, main), after)
                                            : Changed{imported.document, imported.main};
}

} // namespace throughline
