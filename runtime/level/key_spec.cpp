#include "level/key_spec.h"

#include <QJsonArray>
#include <QJsonObject>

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

} // namespace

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

const KeySpec* specAt(const QJsonValue& document, const JsonPath& path)
{
    const KeySpec* spec = &levelSpec();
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

void forEachValue(const QJsonValue& document, const ValueVisitor& visit)
{
    JsonPath path;
    visitValues(path, levelSpec(), document, visit);
}

Mode modeOf(const QJsonValue& document)
{
    return document[u"mode"].toString() == u"blocks" ? Mode::Blocks : Mode::Tunnel;
}

} // namespace throughline
