#include "level/format_version.h"

#include "core/spelling.h"
#include "level/key_spec.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// A later key, and the way to it. A null step stands for each item of a list or a map.
struct LaterKey {
    const KeySpec* spec;
    QStringList steps;
};

void addLaterKeys(const KeySpec& spec, const QStringList& steps, std::vector<LaterKey>& keys)
{
    if (spec.since > 1)
        keys.push_back({&spec, steps});
    for (const KeySpec& child : spec.children)
        addLaterKeys(child, steps + QStringList(child.key), keys);
}

bool isUsed(const QJsonValue& value, const QStringList& steps, int depth)
{
    if (depth == steps.size() || value.isUndefined())
        return !value.isUndefined();
    if (!steps[depth].isNull())
        return isUsed(value[steps[depth]], steps, depth + 1);
    const auto anyOf = [&](const auto& items) {
        return std::any_of(items.begin(), items.end(),
                           [&](const QJsonValue& item) { return isUsed(item, steps, depth + 1); });
    };
    return value.isArray() ? anyOf(value.toArray()) : anyOf(value.toObject());
}

/// It runs at every edit, so it looks only where a later key could be.
const KeySpec& newestKeyIn(const QJsonObject& document)
{
    static const std::vector<LaterKey> keys = [] {
        std::vector<LaterKey> all;
        addLaterKeys(levelSpec(), {}, all);
        return all;
    }();
    const KeySpec* newest = &levelSpec();
    for (const LaterKey& key : keys) {
        if (key.spec->since > newest->since && isUsed(document, key.steps, 0))
            newest = key.spec;
    }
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
