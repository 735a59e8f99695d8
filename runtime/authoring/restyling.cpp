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
        if (path.has(0, &Level::ownSignals) && spec.is(&OwnSignal::keys))
            entity = path.first(2);
        else if (path.has(2, &Stage::cues) && spec.is(&Cue::prop))
            entity = {&Level::props, value.toString()};
        if (!entity.isEmpty() && !valueAt(document, entity).isUndefined())
            part = withValue(part, entity, valueAt(document, entity));
    });
    return withNeededFrom(part.toObject(), document);
}

/// With what is composed renamed, where the look has something else of the same name.
QJsonObject outOfTheWayOf(QJsonObject document, const QJsonObject& look)
{
    const QJsonObject composed = composedPartOf(document);
    for (const QString& section : {keyOf(&Level::ownSignals), keyOf(&Level::materials), keyOf(&Level::props)}) {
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
    for (const QString& section : {keyOf(&Level::props), keyOf(&Level::materials)}) {
        for (const QString& name : document.value(section).toObject().keys()) {
            if (valueAt(kept, {section, name}).isUndefined())
                document = without(document, {section, name});
        }
    }
    for (const QString& key :
         {keyOf(&Level::look), keyOf(&Level::sounds), keyOf(&Level::materials), keyOf(&Level::props)}) {
        document.remove(key);
        for (int stage = 0; stage < document.value(keyOf(&Level::stages)).toArray().size(); ++stage)
            document = withValue(document, {&Level::stages, stage, key}, absent).toObject();
    }
    return document;
}

/// Where a level names a material, and which of a look's goes there.
using Roles = std::vector<std::pair<JsonPath, QString>>;

Roles tunnelRoles(const QJsonObject& document)
{
    Roles roles{{{&Level::tunnel, &Tunnel::material}, "walls"}};
    for (const QString& enemy : document[keyOf(&Level::enemies)].toObject().keys())
        roles.push_back({{&Level::enemies, enemy, &Enemy::material}, "enemies"});
    return roles;
}

Roles fieldRoles(const QJsonObject& /*document*/)
{
    return {{{&Level::field, &BlockField::material}, "blocks"},
            {{&Level::field, &BlockField::islandMaterial}, "islands"},
            {{&Level::field, &BlockField::pickupMaterial}, "pickups"},
            {{&Level::field, &BlockField::backgroundMaterial}, "background"},
            {{&Level::player, &Player::material}, "tri"}};
}

} // namespace

QJsonObject withBaseMaterial(const QJsonObject& document, const JsonPath& material, const QString& base)
{
    const KeySpec& old = baseMaterial(valueInEffect(document, material / &Material::base).toString()).properties;
    QJsonObject result = edited(document, material / &Material::base, base);
    for (const KeySpec& property : old.children) {
        const KeySpec* same = baseMaterial(base).properties.child(property.key);
        if (same == nullptr || same->item().sliderRange() != property.item().sliderRange())
            result = withValue(result, material / &Material::properties / property.key, absent).toObject();
    }
    return result;
}

QJsonObject withLook(QJsonObject document, QJsonObject look)
{
    look.insert(keyOf(&Level::props), look.value(byMode(modeOf(document), "tunnelProps", "fieldProps")));
    document = outOfTheWayOf(document, look);
    const QJsonObject composed = composedPartOf(document);
    QJsonObject result = withoutStyle(document, composed);
    for (const QString& key : {keyOf(&Level::look), keyOf(&Level::sounds), keyOf(&Level::props)})
        result.insert(key, look.value(key));

    for (const KeySpec& sound : specOf(&Level::sounds).children) {
        if (!sound.appliesTo(modeOf(document)))
            result = withValue(result, {&Level::sounds, sound.key}, absent).toObject();
    }

    for (const auto& [place, material] : byMode(modeOf(document), tunnelRoles, fieldRoles)(document)) {
        if (!valueAt(look, {&Level::materials, material}).isUndefined())
            result = edited(result, place, material);
    }

    // The level's own signals stay where something still reads them; the look's come first.
    QJsonObject source = look;
    for (const QString& name : document.value(keyOf(&Level::ownSignals)).toObject().keys()) {
        if (valueAt(look, {&Level::ownSignals, name}).isUndefined())
            source =
                withValue(source, {&Level::ownSignals, name}, valueAt(document, {&Level::ownSignals, name})).toObject();
    }
    result.remove(keyOf(&Level::ownSignals));
    for (const QString& section : composed.keys()) {
        for (const QString& name : composed[section].toObject().keys())
            result = withValue(result, {section, name}, valueAt(composed, {section, name})).toObject();
    }
    return withNeededFrom(result, source);
}

} // namespace throughline
