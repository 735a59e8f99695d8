#include "level/editing.h"

#include "level/links.h"

#include <QJsonArray>

namespace throughline {
namespace {

constexpr QJsonValue::Type undefined = QJsonValue::Undefined;

const KeySpec* innerSpec(const KeySpec* spec, const JsonPath& path, int at, const QJsonValue& holder)
{
    if (spec == nullptr || spec->children.empty())
        return nullptr;
    const KeySpec* inner = spec->type == KeySpec::Type::Object ? spec->child(path.key(at)) : &spec->item();
    return inner != nullptr ? &inner->within(holder) : nullptr;
}

/// Where the key at the path inherits from, in this level's game.
std::optional<JsonPath> sourceOf(const QJsonObject& document, const JsonPath& path, const KeySpec& spec)
{
    for (const std::vector<MemberId>& members : spec.sources) {
        if (!specOf(members.front()).appliesTo(modeOf(document)))
            continue;
        JsonPath source = members.front().isOf<Level>() ? JsonPath() : path.parent();
        for (const MemberId& member : members)
            source.push(keyOf(member));
        return source;
    }
    return {};
}

/// If the path is within a linked stage, the document with that stage written out in full.
std::optional<QJsonObject> withLinkResolved(const QJsonObject& document, const JsonPath& path)
{
    const QJsonArray stages = document[keyOf(&Level::stages)].toArray();
    if (!path.has(0, &Level::stages) || path.size() < 3 || staysWithItsStage(path.key(2)) ||
        repeatedStage(stages, path.index(1)) < 0)
        return {};
    const QJsonValue whole = withValue(resolvedStage(stages, path.index(1)), {&Stage::repeats}, undefined);
    return withValue(document, path.first(2), whole).toObject();
}

QJsonValue editedFrom(const QJsonObject& document, const KeySpec& root, const QJsonValue& holder, const KeySpec* spec,
                      const JsonPath& path, int at, const QJsonValue& value)
{
    if (at == path.size())
        return value;
    if (spec != nullptr && spec->isBare(holder) && path.key(at) == spec->bareKey) {
        // It stays bare, unless that would leave nothing to stand for the object.
        const QJsonValue inner = editedFrom(document, root, holder, spec->child(spec->bareKey), path, at + 1, value);
        return inner.isUndefined() ? QJsonObject() : inner;
    }
    QJsonValue whole = holder;
    if (spec != nullptr) {
        const bool fillsIn =
            holder.isUndefined() && (spec->type == KeySpec::Type::Tuple || !spec->fallback.isUndefined());
        whole = fillsIn ? inheritedValue(document, path.first(at), root) : holder;
        if (!spec->isColour || path.index(at) == 3)
            whole = spec->expanded(whole);
        for (int place = 0; spec->type == KeySpec::Type::Tuple && place < spec->parts.size() - (spec->isColour ? 1 : 0);
             ++place)
            whole = std::as_const(whole)[place].isUndefined() ? withValue(whole, {place}, 0) : whole;
    }
    const JsonPath step{path.step(at)};
    const QJsonValue inner =
        editedFrom(document, root, valueAt(whole, step), innerSpec(spec, path, at, whole), path, at + 1, value);
    // An object that has lost its last key says nothing, unless it is an entity in its own right.
    // Qt 6.8 finds any value that is no object equal to an empty QJsonObject, so both sides are values.
    const bool emptied = at + 1 < path.size() && value.isUndefined() && inner == QJsonValue(QJsonValue::Object) &&
                         spec != nullptr && spec->type == KeySpec::Type::Object && !path.has(at, &Level::endless);
    return withValue(whole, step, emptied ? undefined : inner);
}

bool meansTheSame(const QJsonObject& one, const QJsonObject& other, const JsonPath& path)
{
    const QJsonValue first = givenValue(one, path);
    const QJsonValue second = givenValue(other, path);
    const KeySpec* spec = specAt(one, path);
    if (first == second)
        return true;
    if (spec == nullptr || (path == JsonPath{&Level::endless} && first.isUndefined() != second.isUndefined()))
        return false;
    const QJsonValue firstInEffect = valueInEffect(one, path);
    const QJsonValue secondInEffect = valueInEffect(other, path);
    if (spec->type == KeySpec::Type::List)
        return firstInEffect.toArray() == secondInEffect.toArray();
    if (spec->type == KeySpec::Type::Map)
        return firstInEffect.toObject() == secondInEffect.toObject();
    if (spec->type != KeySpec::Type::Object)
        return firstInEffect == secondInEffect;
    QStringList keys = firstInEffect.toObject().keys() + secondInEffect.toObject().keys();
    keys.removeDuplicates();
    const bool isEntity = path.lastIndex() >= 0 || specAt(one, path.parent())->type == KeySpec::Type::Map;
    return !(isEntity && first.isUndefined() != second.isUndefined()) &&
           std::ranges::all_of(keys, [&](const QString& key) {
               return spec->fallback.isUndefined() ? meansTheSame(one, other, path / key)
                                                   : firstInEffect[key].toDouble() == secondInEffect[key].toDouble();
           });
}

} // namespace

QJsonValue givenValue(const QJsonObject& document, const JsonPath& path, const KeySpec& root)
{
    const KeySpec* spec = &root;
    QJsonValue value = document;
    for (int at = 0; at < path.size(); ++at) {
        spec = innerSpec(spec, path, at, value);
        value = valueAt(value, {path.step(at)});
        if (spec != nullptr)
            value = spec->expanded(value);
    }
    return value;
}

QJsonValue inheritedValue(const QJsonObject& document, const JsonPath& path, const KeySpec& root)
{
    const KeySpec* spec = specAt(document, path, root);
    if (spec == nullptr || path.isEmpty())
        return undefined;
    if (const std::optional<QJsonObject> unlinked = withLinkResolved(document, path))
        return valueInEffect(*unlinked, path, root);
    const KeySpec& holder = *specAt(document, path.parent(), root);
    if (holder.type == KeySpec::Type::Tuple ||
        (!holder.fallback.isUndefined() && givenValue(document, path.parent(), root).isUndefined())) {
        const QJsonValue part =
            valueAt(holder.expanded(inheritedValue(document, path.parent(), root)), {path.step(path.size() - 1)});
        return part.isUndefined() ? spec->fallback : part;
    }
    if (const std::optional<JsonPath> source = sourceOf(document, path, *spec);
        spec->inheritsPresence || (source && spec->type != KeySpec::Type::Object)) {
        return spec->inheritsPresence ? source && !valueAt(document, *source).isUndefined()
                                      : spec->expanded(valueInEffect(document, *source, root));
    }
    // Each key within an override inherits from its like. A stage's filters are its own throughout.
    for (int length = path.has(3, &Look::filters) && path.size() > 4 ? 0 : path.size() - 1; length > 0; --length) {
        const JsonPath outer = path.first(length);
        if (const std::optional<JsonPath> source = sourceOf(document, outer, *specAt(document, outer, root)))
            return valueInEffect(document, *source + path.after(length), root);
    }
    const bool yields = std::ranges::any_of(spec->yieldsTo, [&](const MemberId& other) {
        return !givenValue(document, path.parent() / keyOf(other), root).isUndefined();
    });
    return yields ? undefined : spec->fallback;
}

QJsonValue valueInEffect(const QJsonObject& document, const JsonPath& path, const KeySpec& root)
{
    const QJsonValue given = givenValue(document, path, root);
    return given.isUndefined() ? inheritedValue(document, path, root) : given;
}

bool hasEffect(const QJsonObject& document, const JsonPath& path)
{
    const KeySpec* spec = specAt(document, path);
    return spec == nullptr || !spec->hasEffect || spec->hasEffect([&](const MemberId& other) {
        return valueInEffect(document, path.parent() / keyOf(other));
    });
}

QJsonObject edited(const QJsonObject& document, const JsonPath& path, const QJsonValue& value, const KeySpec& root)
{
    if (givenValue(document, path, root) == value)
        return document;
    return editedFrom(document, root, document, &root, path, 0, value).toObject();
}

QJsonObject withOriginalForm(const QJsonObject& document, const JsonPath& path, const QJsonObject& original)
{
    // Then nothing that holds it means the same either, and those are slow to compare.
    if (!meansTheSame(document, original, path))
        return document;
    for (int length = 1; length <= path.size(); ++length) {
        const JsonPath prefix = path.first(length);
        if (meansTheSame(document, original, prefix)) {
            // What the original left out, it may have inherited from a value that has changed since.
            QJsonObject restored = withValue(document, prefix, valueAt(original, prefix)).toObject();
            if (meansTheSame(restored, document, prefix))
                return restored;
        }
        // Within a short form, there is no part to bring back by itself.
        const KeySpec* spec = specAt(document, prefix);
        if (spec == nullptr || spec->type == KeySpec::Type::Tuple || !spec->fallback.isUndefined() ||
            spec->isBare(valueAt(document, prefix)) || spec->isBare(valueAt(original, prefix)))
            break;
    }
    return document;
}

JsonPath longPath(const QJsonObject& document, const JsonPath& written, const KeySpec& root)
{
    JsonPath path;
    const KeySpec* spec = &root;
    QJsonValue value = document;
    for (int at = 0; at < written.size(); ++at) {
        spec = innerSpec(spec, written, at, value);
        value = valueAt(value, {written.step(at)});
        path.push(written.step(at));
        if (spec != nullptr && spec->isBare(value)) {
            path.push(spec->bareKey);
            spec = spec->child(spec->bareKey);
            if (written.key(at + 1) == path.lastKey())
                ++at;
        }
    }
    return path;
}

} // namespace throughline
