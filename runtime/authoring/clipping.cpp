#include "authoring/clipping.h"

#include "level/assets.h"
#include "level/references.h"

#include <QJsonArray>

namespace throughline {

QJsonObject clippingOf(const QJsonObject& document, const QString& folder, const JsonPath& entity)
{
    const JsonPath place = entity.index(1) >= 0 ? JsonPath{&Level::stages, 0} : entity;
    QJsonObject part = withNeededFrom(withValue(QJsonObject(), place, valueAt(document, entity)).toObject(), document);
    for (const AssetUse& use : assetsOf(part))
        part = withValue(part, use.path, resolveAsset(folder, use.file)).toObject();
    return {{"throughline", 1},
            {"section", entity.key(0)},
            {"name", entityName(document, entity)},
            {clippedEntities, part}};
}

Result<Changed> withClipping(const QJsonObject& document, const QJsonObject& clipping, const JsonPath& after)
{
    const QString section = clipping["section"].toString();
    JsonPath main =
        section == keyOf(&Level::stages) ? JsonPath{section, 0} : JsonPath{section, clipping["name"].toString()};
    QJsonObject part = clipping[clippedEntities].toObject();
    if (clipping["throughline"] != 1 || !isSection(section) || valueAt(part, main).isUndefined())
        return failure(tr("The clipboard holds nothing that was copied from a level."));
    if (!levelSpec().child(section)->appliesTo(modeOf(document)))
        return failure(tr("That belongs in a tunnel level."));

    // Signals first: renaming one changes the materials that read it, which may then differ from the level's.
    const QStringList sections{keyOf(&Level::ownSignals), keyOf(&Level::materials), keyOf(&Level::words),
                               keyOf(&Level::props), keyOf(&Level::enemies)};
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
    return section == keyOf(&Level::stages)
               ? withInserted(result, section, clipping["name"].toString(), valueAt(part, main), after)
               : Changed{result, main};
}

} // namespace throughline
