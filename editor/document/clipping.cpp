#include "document/clipping.h"

#include "level/assets.h"
#include "level/references.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace throughline {

QByteArray clippingOf(const Document& document, const JsonPath& thing)
{
    const JsonPath place = thing.index(1) >= 0 ? JsonPath{"stages", 0} : thing;
    QJsonObject part =
        withNeededFrom(withValue(QJsonObject(), place, valueAt(document.json(), thing)).toObject(), document.json());
    for (const AssetUse& use : assetsOf(part))
        part = withValue(part, use.path, resolveAsset(document.contents().folder, use.file)).toObject();
    return QJsonDocument(QJsonObject{{"throughline", 1},
                                     {"section", thing.key(0)},
                                     {"name", thingName(document.json(), thing)},
                                     {"things", part}})
        .toJson();
}

QStringList outsideFilesOf(const QByteArray& clipping, const Document& document)
{
    return outsideFiles(assetsOf(QJsonDocument::fromJson(clipping)["things"]), document.contents().folder,
                        document.allowedFiles());
}

Result<Changed> withClipping(Document& document, const QByteArray& clipping, const JsonPath& after)
{
    const QJsonObject clip = QJsonDocument::fromJson(clipping).object();
    const QString section = clip["section"].toString();
    JsonPath main = section == u"stages" ? JsonPath{section, 0} : JsonPath{section, clip["name"].toString()};
    QJsonObject part = clip["things"].toObject();
    if (clip["throughline"] != 1 || !isSection(section) || valueAt(part, main).isUndefined())
        return failure(tr("The clipboard holds nothing that was copied from a level."));
    if (!levelField().child(section)->appliesTo(document.level().mode))
        return failure(tr("That belongs in a tunnel level."));
    for (const AssetUse& use : assetsOf(part))
        part = withValue(part, use.path, document.importFile(resolveAsset(document.contents().folder, use.file)))
                   .toObject();

    // Signals first: renaming one changes the materials that read it, which may then differ from the level's.
    const QStringList sections{"signals", "materials", "words", "props", "enemies"};
    QJsonObject result = document.json();
    for (const QString& each : sections) {
        for (const QString& name : part.value(each).toObject().keys()) {
            const JsonPath thing{each, name};
            if (thing != main && valueAt(part, thing) == valueAt(result, thing))
                continue;
            QString free = freeName(result, each, name);
            while (free != name && part.value(each).toObject().contains(free))
                free = freeName(withValue(result, {each, free}, 0).toObject(), each, free + "x");
            part = renamed(part, thing, free).value_or(Changed{part}).document;
            main = thing == main ? JsonPath{each, free} : main;
        }
    }
    for (const QString& each : sections) {
        for (const QString& name : part.value(each).toObject().keys()) {
            if (levelField().child(each)->appliesTo(document.level().mode))
                result = withValue(result, {each, name}, valueAt(part, {each, name})).toObject();
        }
    }
    return section == u"stages" ? withInserted(result, section, clip["name"].toString(), valueAt(part, main), after)
                                : Changed{result, main};
}

} // namespace throughline
