#include "authoring/entities.h"

#include "authoring/restyling.h"
#include "core/spelling.h"
#include "expression/tokens.h"
#include "level/built_ins.h"
#include "level/editing.h"
#include "level/links.h"
#include "level/material_bank.h"
#include "level/signal_order.h"

#include <QJsonArray>

namespace throughline {
namespace {

QStringList namesIn(const QJsonObject& document, const QString& section)
{
    QStringList names = document[section].toObject().keys();
    for (const auto& stage : document[section].toArray())
        names << stage.toObject().value(keyOf(&Stage::name)).toString();
    return names;
}

bool isTaken(const QJsonObject& document, const QString& section, const QString& name)
{
    if (section == keyOf(&Level::shaders) && baseMaterial(name).name == name)
        return true;
    return std::ranges::any_of(namesIn(document, section), [&](const QString& other) {
        return section == keyOf(&Level::ownSignals) ? ownSignalName(other) == ownSignalName(name) : other == name;
    });
}

/// Nothing if the value doesn't refer to the entity; otherwise the value as it reads with another name.
std::optional<QString> redirected(const KeySpec& spec, const QJsonValue& value, const JsonPath& entity,
                                  const QString& name)
{
    if (spec.type == KeySpec::Type::Reference)
        return spec.section == entity.key(0) && value == entity.key(1) ? std::optional(name) : std::nullopt;
    if (spec.type != KeySpec::Type::Expression || !entity.has(0, &Level::ownSignals) || !value.isString())
        return {};
    QString text = value.toString();
    bool found = false;
    const std::vector<Token> tokens = tokenize(text);
    for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
        if (token->kind == Token::Kind::Signal && token->text == ownSignalName(entity.key(1))) {
            text.replace(token->start, token->length, u'{' + ownSignalName(name) + u'}');
            found = true;
        }
    }
    return found ? std::optional(text) : std::nullopt;
}

QJsonObject starterProp(Mode mode)
{
    const auto prop = [](int count, const QJsonArray& position, double scale) {
        return QJsonObject{{keyOf(&Prop::count), count},
                           {keyOf(&Prop::everywhere), true},
                           {keyOf(&Prop::position), position},
                           {keyOf(&Prop::scale), scale}};
    };
    const QJsonArray ring{"3.4 * cos(2 * pi * {obj-i} / {obj-n})", "3.4 * sin(2 * pi * {obj-i} / {obj-n})", 0};
    return byMode(mode, prop(8, ring, 0.5), prop(1, {0, 0, 5}, 2));
}

QJsonValue starterFor(const QJsonObject& document, const QString& section)
{
    if (section == keyOf(&Level::materials))
        return withValue(QJsonObject{{keyOf(&Material::base), "Neon"}},
                         {&Material::properties, tintProperty, &Property::color}, QJsonArray{0.2, 0.8, 1, 1});
    if (section == keyOf(&Level::shaders))
        return QJsonObject{{keyOf(&ShaderFile::file), builtInShaders().front()}};
    if (section == keyOf(&Level::props))
        return starterProp(modeOf(document));
    if (section == keyOf(&Level::words))
        return QJsonObject{{keyOf(&WordList::list), QJsonArray{"amber", "birch", "cloud", "delta", "ember", "frost"}}};
    if (section == keyOf(&Level::pieces))
        return QJsonObject{{keyOf(&Piece::rows), QJsonArray{"?oooo?", "oooooo", "?oooo?"}}};
    if (section == keyOf(&Level::stages) && followsSong(document))
        return QJsonObject{{keyOf(&Stage::bars), 8}};
    return QJsonObject();
}

} // namespace

bool isSection(const QString& key)
{
    const KeySpec* spec = levelSpec().child(key);
    return spec != nullptr && (spec->type == KeySpec::Type::Map || spec->is(&Level::stages));
}

QStringList keysOfOneSong()
{
    return {keyOf(&Music::grid),     keyOf(&Music::credit), keyOf(&Music::start),
            keyOf(&Music::loopFrom), keyOf(&Music::loopTo), keyOf(&Music::bookmarks)};
}

QString entityKind(const QString& section)
{
    static const QHash<QString, QString> kinds{
        {keyOf(&Level::stages), tr("Stage")},  {keyOf(&Level::materials), tr("Material")},
        {keyOf(&Level::props), tr("Prop")},    {keyOf(&Level::ownSignals), tr("Signal")},
        {keyOf(&Level::enemies), tr("Enemy")}, {keyOf(&Level::words), tr("Word list")},
        {keyOf(&Level::pieces), tr("Piece")},  {keyOf(&Level::shaders), tr("Shader")}};
    return kinds.value(section);
}

JsonPath nearestEntity(const QJsonObject& document, const JsonPath& path)
{
    const KeySpec* top = levelSpec().child(path.key(0));
    if (top == nullptr || top->children.empty() || !top->appliesTo(modeOf(document)))
        return {};
    if (!isSection(top->key) || path.size() < 2)
        return path.first(1);
    if (!valueAt(document, path.first(2)).isUndefined())
        return path.first(2);
    const auto stages = static_cast<int>(document[top->key].toArray().size());
    return stages > 0 ? path.first(1) / (stages - 1) : path.first(1);
}

QString entityName(const QJsonObject& document, const JsonPath& entity)
{
    if (entity.size() < 2)
        return entity.isEmpty() ? tr("Level") : levelSpec().child(entity.key(0))->label;
    if (entity.index(1) < 0)
        return entity.key(1);
    const QString name = valueAt(document, entity.first(2) / &Stage::name).toString();
    return name.isEmpty() ? tr("Stage %1").arg(entity.index(1) + 1) : name;
}

QString describePath(const QJsonObject& document, const JsonPath& path, const KeySpec& schema)
{
    const JsonPath entity = nearestEntity(document, path);
    QStringList parts{entity.size() == 2 ? entityKind(entity.key(0)) + u' ' + quote(entityName(document, entity))
                                         : entityName(document, entity)};
    for (int at = entity.size(); at < path.size(); ++at) {
        const KeySpec* holder = specAt(document, path.first(at), schema);
        const KeySpec* spec = specAt(document, path.first(at + 1), schema);
        if (holder != nullptr && holder->is(&Look::filters))
            parts.back() = valueAt(document, path.first(at + 1) / &Filter::shader).toString(tr("Filter"));
        else if (path.index(at) >= 0)
            parts << (holder != nullptr ? holder->parts : QStringList())
                         .value(path.index(at), QString::number(path.index(at) + 1));
        else if (spec == nullptr)
            parts << path.key(at);
        else if (!path.has(at, &Material::properties) && spec->label != parts.back())
            parts << spec->label;
    }
    return parts.join(" › ");
}

bool isWithinShading(const JsonPath& path)
{
    return path.has(0, &Level::materials) || path.has(1, &Look::filters) || path.has(3, &Look::filters);
}

QString freeName(const QJsonObject& document, const QString& section, const QString& wanted)
{
    QString stem = wanted;
    while (stem.size() > 1 && (stem.back().isDigit() || stem.back() == u' '))
        stem.chop(1);
    QString name = wanted;
    for (int number = 2; isTaken(document, section, name); ++number)
        name = stem + (section == keyOf(&Level::ownSignals) ? "" : " ") + QString::number(number);
    return name;
}

std::vector<JsonPath> usesOf(const QJsonObject& document, const JsonPath& entity)
{
    std::vector<JsonPath> uses;
    forEachValue(document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
        if (redirected(spec, value, entity, {}))
            uses.push_back(path);
    });
    return uses;
}

QJsonObject withStageNamed(const QJsonObject& document, int stage, const QString& name)
{
    const QJsonArray stages = document[keyOf(&Level::stages)].toArray();
    QJsonObject result = edited(document, {&Level::stages, stage, &Stage::name}, name);
    for (int other = stage + 1; other < stages.size(); ++other) {
        if (repeatedStage(stages, other) == stage)
            result = edited(result, {&Level::stages, other, &Stage::repeats}, name);
    }
    // A stage's world comes from its name, unless it has a variation. Those that repeat it would get that too.
    for (int other = stage; other < stages.size(); ++other) {
        if (other != stage && repeatedStage(stages, other) < 0)
            continue;
        const JsonPath variation{&Level::stages, other, &Stage::variation};
        const QString before = valueInEffect(document, variation).toString();
        if (other == stage)
            result = edited(result, variation, QJsonValue::Undefined);
        if (valueInEffect(result, variation).toString() != before)
            result = edited(result, variation, before);
    }
    return result;
}

Result<Changed> renamed(const QJsonObject& document, const JsonPath& entity, const QString& name)
{
    const QString section = entity.key(0);
    if (name == entityName(document, entity))
        return Changed{document, entity};
    if (name.trimmed().isEmpty() ||
        (section == keyOf(&Level::ownSignals) && (name.contains(u'{') || name.contains(u'}'))))
        return failure(name.trimmed().isEmpty() ? tr("A name can't be empty.")
                                                : tr("A signal's name can't have braces in it."));
    if (isTaken(withValue(document, entity, QJsonValue::Undefined).toObject(), section, name))
        return failure(tr("There is already one called %1. Choose another name.").arg(quote(name)));
    if (section == keyOf(&Level::stages))
        return Changed{withStageNamed(document, entity.index(1), name), entity};
    QJsonValue result = document;
    forEachValue(document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
        if (const std::optional<QString> text = redirected(spec, value, entity, name))
            result = withValue(result, path, *text);
    });
    result = withValue(withValue(result, {section, name}, valueAt(result, entity)), entity, QJsonValue::Undefined);
    return Changed{result.toObject(), {section, name}};
}

Changed withInserted(const QJsonObject& document, const QString& section, const QString& name, const QJsonValue& value,
                     const JsonPath& after)
{
    const QString free = freeName(document, section, name);
    if (section != keyOf(&Level::stages))
        return {withValue(document, {section, free}, value).toObject(), {section, free}};
    QJsonArray stages = document[section].toArray();
    const int index =
        after.key(0) == section && after.index(1) >= 0 ? after.index(1) + 1 : static_cast<int>(stages.size());
    stages.insert(index, withValue(value, {&Stage::name}, free));
    return {withValue(document, {section}, stages).toObject(), {section, index}};
}

Changed withNewEntity(const QJsonObject& document, const QString& section, const JsonPath& after)
{
    const QString name = section == keyOf(&Level::stages) ? tr("Stage %1").arg(document[section].toArray().size() + 1)
                                                          : entityKind(section).toLower();
    return withInserted(document, section, name, starterFor(document, section), after);
}

Changed withDuplicate(const QJsonObject& document, const JsonPath& entity)
{
    const QJsonValue value = withValue(valueAt(document, entity), {&Stage::variation}, QJsonValue::Undefined);
    return withInserted(document, entity.key(0), entityName(document, entity), value, entity);
}

QJsonObject without(const QJsonObject& document, const JsonPath& entity)
{
    QJsonObject result = document;
    const std::vector<JsonPath> uses = usesOf(document, entity);
    for (auto use = uses.rbegin(); use != uses.rend(); ++use) {
        // A wave is nothing without its enemy, a placement without its piece, or a filter without its shader.
        const KeySpec& spec = *specAt(document, longPath(document, *use));
        const bool takesItsHolder = spec.is(&Wave::type) || spec.is(&Filter::shader) || spec.required;
        if (spec.is(&Material::base))
            result = withBaseMaterial(result, use->parent(), materialBank().front().name);
        else if (spec.type == KeySpec::Type::Reference)
            result = edited(result, takesItsHolder ? use->parent() : *use, QJsonValue::Undefined);
    }
    return withValue(result, entity, QJsonValue::Undefined).toObject();
}

QJsonObject withMoved(const QJsonObject& document, const JsonPath& item, int index)
{
    QJsonArray items = valueAt(document, item.parent()).toArray();
    if (index < 0 || index >= items.size())
        return document;
    items.insert(index, items.takeAt(item.lastIndex()));
    return withValue(document, item.parent(), items).toObject();
}

} // namespace throughline
