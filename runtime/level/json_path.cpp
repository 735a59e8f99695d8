#include "level/json_path.h"

#include "core/spelling.h"

#include <QJsonArray>
#include <QJsonObject>

namespace throughline {
namespace {

QJsonValue replacedFrom(const QJsonValue& holder, const JsonPath& path, int depth, const QJsonValue& value)
{
    if (depth == path.size())
        return value;
    if (const int index = path.index(depth); index >= 0) {
        QJsonArray array = holder.toArray();
        const QJsonValue item = replacedFrom(array.at(index), path, depth + 1, value);
        if (index >= array.size()) {
            if (!item.isUndefined())
                array.append(item);
        } else if (item.isUndefined()) {
            array.removeAt(index);
        } else {
            array.replace(index, item);
        }
        return array;
    }
    QJsonObject object = holder.toObject();
    object.insert(path.key(depth), replacedFrom(object.value(path.key(depth)), path, depth + 1, value));
    return object;
}

void addDifferences(const QJsonValue& before, const QJsonValue& after, const JsonPath& path, int depth,
                    std::vector<JsonPath>& found);

/// Keys are in order, so as a rule the two can be gone through side by side, and no key need be looked up.
void addDifferingMembers(const QJsonObject& before, const QJsonObject& after, const JsonPath& path, int depth,
                         std::vector<JsonPath>& found)
{
    const QStringList keysBefore = before.keys();
    const QStringList keysAfter = after.keys();
    if (keysBefore != keysAfter) {
        QStringList keys = keysBefore + keysAfter;
        keys.removeDuplicates();
        for (const QString& key : std::as_const(keys))
            addDifferences(before[key], after[key], path / key, depth, found);
        return;
    }
    for (auto old = before.begin(), now = after.begin(); old != before.end(); ++old, ++now) {
        if (QJsonValue(*old) != QJsonValue(*now))
            addDifferences(*old, *now, path / old.key(), depth, found);
    }
}

void addDifferences(const QJsonValue& before, const QJsonValue& after, const JsonPath& path, int depth,
                    std::vector<JsonPath>& found)
{
    const bool goesDeeper = path.size() < depth;
    if (goesDeeper && before.isObject() && after.isObject()) {
        addDifferingMembers(before.toObject(), after.toObject(), path, depth, found);
    } else if (goesDeeper && before.isArray() && after.isArray() && before.toArray().size() == after.toArray().size()) {
        for (int index = 0; index < before.toArray().size(); ++index) {
            if (before[index] != after[index])
                addDifferences(before[index], after[index], path / index, depth, found);
        }
    } else if (before != after) {
        found.push_back(path);
    }
}

} // namespace

JsonPath JsonPath::operator/(const Step& step) const
{
    JsonPath longer = *this;
    longer.push(step);
    return longer;
}

JsonPath JsonPath::operator+(const JsonPath& within) const
{
    JsonPath longer = *this;
    longer.m_steps += within.m_steps;
    return longer;
}

QString JsonPath::key(int at) const
{
    const QString* key = at >= 0 && at < size() ? std::get_if<QString>(&m_steps[at]) : nullptr;
    return key != nullptr ? *key : QString();
}

int JsonPath::index(int at) const
{
    const int* index = at >= 0 && at < size() ? std::get_if<int>(&m_steps[at]) : nullptr;
    return index != nullptr ? *index : -1;
}

JsonPath JsonPath::first(int count) const
{
    JsonPath shorter;
    shorter.m_steps = m_steps.mid(0, std::max(count, 0));
    return shorter;
}

JsonPath JsonPath::after(int count) const
{
    JsonPath rest;
    rest.m_steps = m_steps.mid(count);
    return rest;
}

bool JsonPath::startsWith(const JsonPath& prefix) const
{
    return prefix.size() <= size() && std::equal(prefix.m_steps.begin(), prefix.m_steps.end(), m_steps.begin());
}

QString JsonPath::text() const
{
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'-' || c == u'$'; };
    QString text;
    for (int at = 0; at < size(); ++at) {
        const QString name = key(at);
        if (index(at) >= 0)
            text += u'[' + QString::number(index(at)) + u']';
        else if (!name.isEmpty() && std::ranges::all_of(name, isPlain))
            text += at > 0 ? u'.' + name : name;
        else
            text += u'[' + quote(name) + u']';
    }
    return text.isEmpty() ? QStringLiteral("$") : text;
}

QJsonValue valueAt(const QJsonValue& root, const JsonPath& path)
{
    QJsonValue value = root;
    for (int at = 0; at < path.size(); ++at)
        value = path.index(at) >= 0 ? std::as_const(value)[path.index(at)] : std::as_const(value)[path.key(at)];
    return value;
}

QJsonValue withValue(const QJsonValue& root, const JsonPath& path, const QJsonValue& value)
{
    if (value.isUndefined() && valueAt(root, path).isUndefined())
        return root;
    return replacedFrom(root, path, 0, value);
}

std::vector<JsonPath> differences(const QJsonValue& before, const QJsonValue& after, int depth)
{
    std::vector<JsonPath> found;
    addDifferences(before, after, {}, depth, found);
    return found;
}

} // namespace throughline
