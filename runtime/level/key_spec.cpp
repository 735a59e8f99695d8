#include "level/key_spec.h"

#include "level/material_bank.h"

#include <QJsonArray>
#include <QJsonObject>

#include <mutex>

namespace throughline {
namespace {

using ValueVisitor = std::function<void(const JsonPath&, const KeySpec&, const QJsonValue&)>;

void visitValues(JsonPath& path, const KeySpec& spec, const QJsonValue& value, const ValueVisitor& visit)
{
    if (spec.isBare(value)) {
        visitValues(path, *spec.child(spec.bareKey), value, visit);
        return;
    }
    if (spec.isUniform && !value.isArray()) {
        visit(path, spec.item(), value);
        return;
    }
    visit(path, spec, value);
    const auto enter = [&](const JsonPath::Step& step, const KeySpec& inner, const QJsonValue& held) {
        path.push(step);
        visitValues(path, inner, held, visit);
        path.pop();
    };
    if (spec.type == KeySpec::Type::Tuple || spec.type == KeySpec::Type::List) {
        const QJsonArray array = value.toArray();
        for (int index = 0; index < array.size(); ++index)
            enter(index, spec.item(), array[index]);
    } else if (spec.type == KeySpec::Type::Map || spec.type == KeySpec::Type::Object) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (const KeySpec* inner = spec.type == KeySpec::Type::Map ? &spec.item() : spec.child(member.key()))
                enter(member.key(), inner->within(value), member.value());
        }
    }
}

void addMembers(const KeySpec& spec, std::map<MemberId, const KeySpec*>& members)
{
    members.emplace(spec.member, &spec);
    for (const KeySpec& child : spec.children)
        addMembers(child, members);
}

KeySpec& childOf(KeySpec& spec, const MemberId& member)
{
    return *std::ranges::find(spec.children, member, &KeySpec::member);
}

} // namespace

const KeySpec& specOf(const MemberId& member)
{
    static const auto members = [] {
        std::map<MemberId, const KeySpec*> all;
        addMembers(levelSpec(), all);
        for (const BaseMaterial& base : materialBank())
            addMembers(base.properties, all);
        return all;
    }();
    return *members.at(member);
}

const QString& keyOf(const MemberId& member)
{
    return specOf(member).key;
}

const KeySpec& levelSpecWith(const Named<ShaderFile>& shaders)
{
    Named<std::shared_ptr<const BaseMaterial>> bases;
    QStringList signature;
    for (const auto& [name, shader] : shaders) {
        if (shader.base) {
            bases[name] = shader.base;
            signature << name << shader.base->code->header;
        }
    }
    if (bases.empty())
        return levelSpec();
    static std::mutex mutex;
    static std::map<QStringList, KeySpec> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(signature, levelSpec());
    if (!isNew)
        return entry->second;

    const auto teach = [&](KeySpec& properties, const MemberId& namer, KeySpec BaseMaterial::* wanted) {
        properties.variant = [bases, namer, wanted, otherwise = properties.variant](const QJsonValue& owner) {
            const auto* own = findNamed(bases, owner[keyOf(namer)].toString());
            return own != nullptr ? &((**own).*wanted) : otherwise(owner);
        };
    };
    KeySpec& root = entry->second;
    teach(childOf(childOf(root, &Level::materials).children.front(), &Material::properties), &Material::base,
          &BaseMaterial::properties);
    for (KeySpec* look :
         {&childOf(root, &Level::look), &childOf(childOf(root, &Level::stages).children.front(), &Stage::look)})
        teach(childOf(childOf(*look, &Look::filters).children.front(), &Filter::properties), &Filter::shader,
              &BaseMaterial::filterProperties);
    return root;
}

const KeySpec* KeySpec::child(const QString& name) const
{
    const auto found = std::ranges::find(children, name, &KeySpec::key);
    return found == children.end() ? nullptr : &*found;
}

bool KeySpec::isBare(const QJsonValue& value) const
{
    return !bareKey.isEmpty() && !value.isObject() && !value.isUndefined() && !value.isNull();
}

QJsonValue KeySpec::expanded(const QJsonValue& value) const
{
    if (isBare(value))
        return QJsonObject{{bareKey, value}};
    if (isUniform && (value.isDouble() || value.isString())) {
        QJsonArray all;
        while (all.size() < parts.size())
            all.append(value);
        return all;
    }
    if (isColour && value.isArray() && value.toArray().size() == 3)
        return value.toArray() << 1;
    return value;
}

const KeySpec* specAt(const QJsonValue& document, const JsonPath& path, const KeySpec& root)
{
    const KeySpec* spec = &root;
    QJsonValue owner = document;
    for (int at = 0; at < path.size(); ++at) {
        if (spec->type == KeySpec::Type::Object)
            spec = spec->child(path.key(at));
        else
            spec = spec->children.empty() ? nullptr : &spec->item();
        if (spec == nullptr)
            return nullptr;
        spec = &spec->within(owner);
        owner = valueAt(owner, {path.step(at)});
    }
    return spec;
}

void forEachValue(const QJsonValue& document, const ValueVisitor& visit, const KeySpec& root)
{
    JsonPath path;
    visitValues(path, root, document, visit);
}

Mode modeOf(const QJsonValue& document)
{
    static const KeySpec& mode = specOf(&Level::mode);
    return static_cast<Mode>(std::max<qsizetype>(0, mode.choices.indexOf(document[mode.key].toString())));
}

Pace paceOf(const QJsonValue& document)
{
    static const KeySpec& pace = specOf(&BlockField::pace);
    const QString name = document[keyOf(&Level::field)][pace.key].toString();
    return static_cast<Pace>(std::max<qsizetype>(0, pace.choices.indexOf(name)));
}

bool followsSong(const QJsonValue& document)
{
    return byMode(modeOf(document), true, paceOf(document) == Pace::Song);
}

const QString& modeName(Mode mode)
{
    return specOf(&Level::mode).choices.at(static_cast<int>(mode));
}

QJsonObject emptyLevel(Mode mode)
{
    return {{keyOf(&Level::format), 1}, {keyOf(&Level::mode), modeName(mode)}};
}

} // namespace throughline
