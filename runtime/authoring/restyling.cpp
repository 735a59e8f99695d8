#include "authoring/restyling.h"

#include "authoring/clipping.h"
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
    for (const QString& enemy : document[keyOf(&Level::enemies)].toObject().keys()) {
        roles.push_back({{&Level::enemies, enemy, &Enemy::material}, "enemies"});
        const JsonPath phases{&Level::enemies, enemy, &Enemy::phases};
        for (int phase = 0; phase < valueAt(document, phases).toArray().size(); ++phase) {
            if (valueAt(document, phases / phase / &Phase::material).isString())
                roles.emplace_back(phases / phase / &Phase::material, "enemies");
        }
    }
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

/// A level of one stage that has the look as its overrides. Its entities have the look's name in theirs.
QJsonObject lookAsStage(QJsonObject look, Mode mode)
{
    const JsonPath stage{&Level::stages, 0};
    QJsonValue part = emptyLevel(mode);
    // A built-in look has only the keys of format 1, and must not raise a level's format.
    for (const KeySpec& key : specOf(&Level::look).children) {
        if (key.since == 1)
            part = withValue(part, stage / &Stage::look / key.key, valueInEffect(look, {&Level::look, key.key}));
    }
    for (const KeySpec& sound : specOf(&Level::sounds).children) {
        for (const KeySpec& key : sound.appliesTo(mode) && sound.since == 1 ? sound.children : std::vector<KeySpec>())
            part = withValue(part, stage / &Stage::sounds / sound.key / key.key,
                             valueInEffect(look, {&Level::sounds, sound.key, key.key}));
    }
    for (const KeySpec& role : specOf(&Stage::materials).children) {
        const QString name = role.is(&StageMaterials::walls) ? byMode(mode, "walls", "blocks") : role.key;
        if (role.appliesTo(mode) && !valueAt(look, {&Level::materials, name}).isUndefined())
            part = withValue(part, stage / &Stage::materials / role.key, name);
    }
    const QStringList props = look.value(keyOf(&Level::props)).toObject().keys();
    part = withValue(part, stage / &Stage::props, QJsonArray::fromStringList(props));
    for (const QString& prop : props)
        look = withValue(look, {&Level::props, prop, &Prop::everywhere}, absent).toObject();

    QJsonObject result = withNeededFrom(part.toObject(), look);
    const QString prefix = look.value(keyOf(&Level::name)).toString().toLower() + u' ';
    for (const QString& section : {keyOf(&Level::ownSignals), keyOf(&Level::materials), keyOf(&Level::props)}) {
        for (const QString& name : result.value(section).toObject().keys())
            result = renamed(result, {section, name}, prefix == name + u' ' ? name : prefix + name)
                         .value_or(Changed{result})
                         .document;
    }
    return result;
}

/// Each stage lists the props that were everywhere, so that some can do without them.
QJsonObject withPropsListed(QJsonObject document)
{
    const auto stages = static_cast<int>(document.value(keyOf(&Level::stages)).toArray().size());
    for (const QString& name : document.value(keyOf(&Level::props)).toObject().keys()) {
        const JsonPath everywhere{&Level::props, name, &Prop::everywhere};
        // Endless stages have no list.
        if (!valueAt(document, everywhere).toBool() || document.contains(keyOf(&Level::endless)))
            continue;
        document = withValue(document, everywhere, absent).toObject();
        for (int stage = 0; stage < stages; ++stage) {
            const JsonPath list{&Level::stages, stage, &Stage::props};
            if (const QJsonArray props = valueInEffect(document, list).toArray(); !props.contains(name))
                document = edited(document, list, props + name);
        }
    }
    return document;
}

} // namespace

QJsonObject withLookInStages(QJsonObject document, QJsonObject look, const std::set<int>& stages)
{
    look.insert(keyOf(&Level::props), look.value(byMode(modeOf(document), "tunnelProps", "fieldProps")));
    const Imported imported = withEntitiesOf(withPropsListed(document), lookAsStage(look, modeOf(document)));
    document = imported.document;
    for (const int stage : stages) {
        for (const QString& key :
             {keyOf(&Stage::look), keyOf(&Stage::sounds), keyOf(&Stage::materials), keyOf(&Stage::props)}) {
            const JsonPath path{&Level::stages, stage, key};
            const QJsonValue value = valueAt(imported.part, {&Level::stages, 0, key});
            document = withValue(document, path, absent).toObject();
            // One that repeats another of them has it already.
            if (valueInEffect(document, path) != value)
                document = withValue(document, path, value).toObject();
        }
    }
    return document;
}

QJsonObject withBaseMaterial(const QJsonObject& document, const JsonPath& material, const QString& base)
{
    const JsonPath properties = material / &Material::properties;
    if (valueInEffect(document, material / &Material::base) == base)
        return document;
    QJsonObject result = edited(document, material / &Material::base, base);
    if (baseMaterial(base).name != base)
        return withValue(result, properties, absent).toObject();
    for (const KeySpec& property : specAt(document, properties)->children) {
        const KeySpec* same = baseMaterial(base).properties.child(property.key);
        if (same == nullptr || same->item().sliderRange() != property.item().sliderRange())
            result = withValue(result, properties / property.key, absent).toObject();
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
