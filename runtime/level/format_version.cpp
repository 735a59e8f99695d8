#include "level/format_version.h"

#include "core/spelling.h"
#include "level/key_spec.h"
#include "level/level_limits.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// The part of the schema table that leads to keys of a later format.
struct LaterKeys {
    const KeySpec* spec;
    std::vector<LaterKeys> within;
};

LaterKeys laterKeysIn(const KeySpec& spec)
{
    LaterKeys keys{&spec};
    for (const KeySpec& child : spec.children) {
        if (LaterKeys inner = laterKeysIn(child); child.since > 1 || !inner.within.empty())
            keys.within.push_back(std::move(inner));
    }
    return keys;
}

void findNewest(const QJsonValue& value, const LaterKeys& keys, const KeySpec*& newest)
{
    if (value.isUndefined() || newest->since == limits::formatVersion)
        return;
    if (keys.spec->since > newest->since)
        newest = keys.spec;
    if (keys.within.empty())
        return;
    if (keys.spec->type == KeySpec::Type::List) {
        for (const QJsonValue item : value.toArray())
            findNewest(item, keys.within.front(), newest);
        return;
    }
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        const auto inner =
            keys.spec->type == KeySpec::Type::Map
                ? keys.within.begin()
                : std::ranges::find(keys.within, member.key(),
                                    [](const LaterKeys& each) -> const QString& { return each.spec->key; });
        if (inner != keys.within.end())
            findNewest(member.value(), *inner, newest);
    }
}

/// It runs at every edit, so it looks only where a later key could be.
const KeySpec& newestKeyIn(const QJsonObject& document)
{
    static const LaterKeys keys = laterKeysIn(levelSpec());
    const KeySpec* newest = &levelSpec();
    findNewest(document, keys, newest);
    return *newest;
}

int formatOf(const QJsonObject& document)
{
    return document[keyOf(&Level::format)].toInt();
}

} // namespace

QJsonObject withFormatRaised(QJsonObject document)
{
    if (const int needed = newestKeyIn(document).since; formatOf(document) > 0 && formatOf(document) < needed)
        document.insert(keyOf(&Level::format), needed);
    return document;
}

QJsonObject withFormatAfterEdit(const QJsonObject& before, QJsonObject after)
{
    if (formatOf(after) > 1 && formatOf(after) == newestKeyIn(before).since)
        after.insert(keyOf(&Level::format), 1);
    return withFormatRaised(after);
}

void checkFormat(const QJsonObject& document, Diagnostics& diagnostics)
{
    const KeySpec& newest = newestKeyIn(document);
    if (formatOf(document) == 0 || formatOf(document) >= newest.since)
        return;
    Diagnostic problem = warningAt(
        {&Level::format}, tr("%1 needs format %2. As it is, an older Throughline would play the level wrongly.")
                              .arg(quote(newest.key))
                              .arg(newest.since));
    problem.fix = {tr("Raise the format"), {{{&Level::format}, newest.since}}};
    diagnostics.push_back(problem);
}

} // namespace throughline
