#include "document/restyling.h"

#include "document/things.h"
#include "level/editing.h"
#include "level/material_bank.h"
#include "level/references.h"

#include <QJsonArray>

namespace throughline {
namespace {

constexpr QJsonValue::Type absent = QJsonValue::Undefined;

QJsonObject withoutStyle(QJsonObject document)
{
    for (const char* section : {"props", "materials"}) {
        for (const QString& name : document.value(section).toObject().keys())
            document = without(document, {section, name});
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
    const Field& old = baseMaterial(valueInEffect(document, material / "materialName").toString()).properties;
    QJsonObject result = edited(document, material / "materialName", base);
    for (const Field& property : old.children) {
        const Field* same = baseMaterial(base).properties.child(property.key);
        if (same == nullptr || same->item().sliderRange() != property.item().sliderRange())
            result = withValue(result, material / "properties" / property.key, absent).toObject();
    }
    return result;
}

QJsonObject withLook(const QJsonObject& document, const QJsonObject& look)
{
    const bool inTunnel = modeOf(document) == Mode::Tunnel;
    QJsonObject result = withoutStyle(document);
    for (const auto& [from, to] : {std::pair("look", "look"), std::pair("sounds", "sounds"),
                                   std::pair(inTunnel ? "tunnelProps" : "fieldProps", "props")})
        result.insert(to, look[from]);

    for (const Field& sound : levelField().child("sounds")->children) {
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
    for (const QString& enemy : inTunnel ? document["enemies"].toObject().keys() : QStringList())
        roles.push_back({{"enemies", enemy, "material"}, "enemies"});
    for (const auto& [place, material] : roles) {
        if (!valueAt(look, {"materials", material}).isUndefined())
            result = edited(result, place, material);
    }

    // The level's own signals stay where something still reads them; the look's come first.
    QJsonObject source = look;
    for (const QString& name : document["signals"].toObject().keys()) {
        if (valueAt(look, {"signals", name}).isUndefined())
            source = withValue(source, {"signals", name}, valueAt(document, {"signals", name})).toObject();
    }
    result.remove("signals");
    return withNeededFrom(result, source);
}

} // namespace throughline
