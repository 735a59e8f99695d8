#include "drafting/draft/mending.h"

#include "check/checks.h"
#include "level/compiler.h"
#include "level/editing.h"

namespace throughline {

QJsonObject withoutMisfits(QJsonObject document, const std::set<int>& stages)
{
    constexpr int itemSteps = 4;
    for (;;) {
        CompiledLevel compiled = LevelCompiler().compile(document, {});
        const Subject subject(*compiled.level, nullptr);
        for (const auto check : {findSteepPaths, findLoneShields})
            check(subject, compiled.diagnostics);
        // One for each stage at a time, since the others' places change.
        std::map<int, JsonPath> misfits;
        for (const Diagnostic& problem : compiled.diagnostics) {
            const JsonPath& path = problem.path;
            if (path.has(0, &Level::stages) && path.index(itemSteps - 1) >= 0 &&
                (stages.empty() || stages.contains(path.index(1))))
                misfits.emplace(path.index(1), path.first(itemSteps));
        }
        const QJsonObject before = document;
        for (const auto& [stage, item] : misfits)
            document = edited(document, item, QJsonValue::Undefined);
        if (document == before)
            return document;
    }
}

std::vector<JsonPath> unusedEntities(const QJsonObject& document)
{
    Diagnostics found;
    findUnusedEntities({*LevelCompiler().compile(document, {}).level, nullptr}, found);
    std::vector<JsonPath> entities;
    std::ranges::transform(found, std::back_inserter(entities), &Diagnostic::path);
    return entities;
}

} // namespace throughline
