#include "authoring/restyling.h"

#include "authoring/entities.h"
#include "level/editing.h"
#include "level/material_bank.h"
#include "level/references.h"

#include <QJsonArray>

namespace throughline {
namespace {

constexpr QJsonValue::Type absent = QJsonValue::Undefined;

/// What the designer has composed in time, with all that it needs: keyed signals, and the props that cues place.
QJsonObject composedPartOf(const QJsonObject& document)
{
    QJsonValue part = QJsonObject();
    forEachValue(document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
        JsonPath entity;
        if (path.key(0) == u"signals" && spec.key == u"keys")
            entity = path.first(2);
        else if (path.key(2) == u"cues" && spec.key == u"prop")
            entity = {"props", value.toString()};
        if (!entity.isEmpty() && !valueAt(document, entity).isUndefined())
            part = withValue(part, entity, valueAt(document, entity));
    });
    return withNeededFrom(part.toObject(), document);
}

/// With what is composed renamed, where the look has something else of the same name.
QJsonObject outOfTheWayOf(QJsonObject document, const QJsonObject& look)
{
    const QJsonObject composed = composedPartOf(document);
    for (const QString section : {"signals", "materials", "props"}) {
        for (const QString& name : composed[section].toObject().keys()) {
            const JsonPath entity{section, name};
            if (freeName(look, section, name) == name || valueAt(look, entity) == valueAt(document, entity))
                continue;
            QJsonObject both = look;
            for (const QString& own : document.value(section).toObject().keys())
                both = withValue(both, {section, own}, true).toObject();
            document = renamed(document, entity, freeName(both, section, name)).value_or(Changed{document}).document;
        }
    }
    return document;
}

QJsonObject withoutStyle(QJsonObject document, const QJsonObject& kept)
{
    for (const char* section : {"props", "materials"}) {
        for (const QString& name : document.value(section).toObject().keys()) {
            if (valueAt(kept, {section, name}).isUndefined())
                document = without(document, {section, name});
        }
    }
    for (const char* key : {"look", "sounds", "materials", "props"}) {
        document.remove(key);
        for (int stage = 0; stage < document.value("stages").toArray().size(); ++stage)
            document = withValue(document, {"stages", stage, key}, absent).toObject();
    }
    return document;
}

} // namespace

QJsonObject withBaseMaterial(const QJsonObject& document, const JsonPath& material, const QString& base)
{
    const KeySpec& old = baseMaterial(valueInEffect(document, material / "materialName").toString()).properties;
    QJsonObject result = edited(document, material / "materialName", base);
    for (const KeySpec& property : old.children) {
        const KeySpec* same = baseMaterial(base).properties.child(property.key);
        if (same == nullptr || same->item().sliderRange() != property.item().sliderRange())
            result = withValue(result, material / "properties" / property.key, absent).toObject();
    }
    return result;
}

QJsonObject withLook(QJsonObject document, QJsonObject look)
{
    const bool inTunnel = modeOf(document) == Mode::Tunnel;
    look.insert("props", look.value(inTunnel ? "tunnelProps" : "fieldProps"));
    document = outOfTheWayOf(document, look);
    const QJsonObject composed = composedPartOf(document);
    QJsonObject result = withoutStyle(document, composed);
    for (const char* key : {"look", "sounds", "props"})
        result.insert(key, look.value(key));

    for (const KeySpec& sound : levelSpec().child("sounds")->children) {
        if (!sound.appliesTo(modeOf(document)))
            result = withValue(result, {"sounds", sound.key}, absent).toObject();
    }

    std::vector<std::pair<JsonPath, QString>> roles{{{"field", "material"}, "blocks"},
                                                    {{"field", "islandMaterial"}, "islands"},
                                                    {{"field", "pickupMaterial"}, "pickups"},
                                                    {{"field", "backgroundMaterial"}, "background"},
                                                    {{"player", "material"}, "tri"}};
    if (inTunnel)
        roles = {{{"tunnel", "material"}, "walls"}};
    for (const QString& enemy : inTunnel ? document.value("enemies").toObject().keys() : QStringList())
        roles.push_back({{"enemies", enemy, "material"}, "enemies"});
    for (const auto& [place, material] : roles) {
        if (!valueAt(look, {"materials", material}).isUndefined())
            result = edited(result, place, material);
    }

    // The level's own signals stay where something still reads them; the look's come first.
    QJsonObject source = look;
    for (const QString& name : document.value("signals").toObject().keys()) {
        if (valueAt(look, {"signals", name}).isUndefined())
            source = withValue(source, {"signals", name}, valueAt(document, {"signals", name})).toObject();
    }
    result.remove("signals");
    for (const QString& section : composed.keys()) {
        for (const QString& name : composed[section].toObject().keys())
            result = withValue(result, {section, name}, valueAt(composed, {section, name})).toObject();
    }
    return withNeededFrom(result, source);
}

} // namespace throughline
