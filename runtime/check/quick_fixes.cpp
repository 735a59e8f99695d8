#include "check/quick_fixes.h"

#include "core/spelling.h"
#include "level/editing.h"
#include "level/references.h"

namespace throughline {
namespace {

QuickFix fixForKey(const QJsonObject& document, const JsonPath& path)
{
    const KeySpec* holder = specAt(document, path.parent());
    QStringList unused;
    for (const KeySpec& member : holder != nullptr ? holder->children : std::vector<KeySpec>()) {
        if (valueAt(document, path.parent() / member.key).isUndefined())
            unused << member.key;
    }
    const QString key = nearestName(path.lastKey(), unused);
    if (key.isEmpty())
        return {tr("Remove the key"), {{path, QJsonValue::Undefined}}};
    return {tr("Change the key to %1").arg(quote(key)),
            {{path.parent() / key, valueAt(document, path)}, {path, QJsonValue::Undefined}}};
}

} // namespace

QuickFix fixFor(const QJsonObject& document, const Diagnostic& problem)
{
    const KeySpec* spec = specAt(document, problem.path);
    if (!problem.check.isEmpty() || problem.aboutAsset)
        return problem.fix;
    if (problem.aboutKey && spec == nullptr)
        return fixForKey(document, problem.path);
    if (spec == nullptr || (spec->type != KeySpec::Type::Reference && spec->type != KeySpec::Type::Choice))
        return {};
    const QString written = givenValue(document, problem.path).toString();
    const QStringList known = namesUnder(document, spec->section) + spec->choices;
    const QString name = known.contains(written) ? QString() : nearestName(written, known);
    return name.isEmpty() ? QuickFix() : QuickFix{tr("Use %1").arg(quote(name)), {{problem.path, name}}};
}

} // namespace throughline
