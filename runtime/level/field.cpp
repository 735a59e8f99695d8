#include "level/field.h"

#include <QJsonArray>
#include <QJsonObject>

namespace throughline {
namespace {

using ValueVisitor = std::function<void(const JsonPath&, const Field&, const QJsonValue&)>;

void visitValues(JsonPath& path, const Field& field, const QJsonValue& value, const ValueVisitor& visit)
{
    if (field.isBare(value)) {
        visitValues(path, *field.child(field.bareKey), value, visit);
        return;
    }
    if (field.isUniform && !value.isArray()) {
        visit(path, field.item(), value);
        return;
    }
    visit(path, field, value);
    const auto enter = [&](const JsonPath::Step& step, const Field& inner, const QJsonValue& held) {
        path.push(step);
        visitValues(path, inner, held, visit);
        path.pop();
    };
    if (field.type == Field::Type::Tuple || field.type == Field::Type::List) {
        const QJsonArray array = value.toArray();
        for (int index = 0; index < array.size(); ++index)
            enter(index, field.item(), array[index]);
    } else if (field.type == Field::Type::Map || field.type == Field::Type::Object) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            if (const Field* inner = field.type == Field::Type::Map ? &field.item() : field.child(member.key()))
                enter(member.key(), inner->within(value), member.value());
        }
    }
}

} // namespace

const Field* Field::child(const QString& name) const
{
    const auto found = std::ranges::find(children, name, &Field::key);
    return found == children.end() ? nullptr : &*found;
}

bool Field::isBare(const QJsonValue& value) const
{
    return !bareKey.isEmpty() && !value.isObject() && !value.isUndefined() && !value.isNull();
}

QJsonValue Field::expanded(const QJsonValue& value) const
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

const Field* fieldAt(const QJsonValue& document, const JsonPath& path)
{
    const Field* field = &levelField();
    QJsonValue owner = document;
    for (int at = 0; at < path.size(); ++at) {
        if (field->type == Field::Type::Object)
            field = field->child(path.key(at));
        else
            field = field->children.empty() ? nullptr : &field->item();
        if (field == nullptr)
            return nullptr;
        field = &field->within(owner);
        owner = valueAt(owner, {path.step(at)});
    }
    return field;
}

void forEachValue(const QJsonValue& document, const ValueVisitor& visit)
{
    JsonPath path;
    visitValues(path, levelField(), document, visit);
}

Mode modeOf(const QJsonValue& document)
{
    return document[u"mode"].toString() == u"blocks" ? Mode::Blocks : Mode::Tunnel;
}

} // namespace throughline
