#include "level/links.h"

#include "core/spelling.h"
#include "level/key_spec.h"
#include "level/stage_lists.h"

namespace throughline {
namespace {

QJsonValue laidOver(const QJsonValue& under, const QJsonValue& over, const KeySpec* spec)
{
    const bool goesByKey = spec != nullptr && spec->type == KeySpec::Type::Object && spec->fallback.isUndefined();
    if (!goesByKey || !spec->expanded(under).isObject() || !spec->expanded(over).isObject())
        return over;
    QJsonObject merged = spec->expanded(under).toObject();
    const QJsonObject own = spec->expanded(over).toObject();
    for (auto member = own.begin(); member != own.end(); ++member)
        merged.insert(member.key(), laidOver(merged.value(member.key()), member.value(), spec->child(member.key())));
    return merged;
}

} // namespace

bool staysWithItsStage(const QString& key)
{
    return key == keyOf(&Stage::name) || key == keyOf(&Stage::repeats) || key == intendedKey;
}

int repeatedStage(const QJsonArray& stages, int stage)
{
    static const QString& repeats = keyOf(&Stage::repeats);
    static const QString& name = keyOf(&Stage::name);
    const QJsonValue wanted = stages.at(stage)[repeats];
    for (int earlier = wanted.toString().isEmpty() ? -1 : stage - 1; earlier >= 0; --earlier) {
        if (stages.at(earlier)[name] == wanted)
            return earlier;
    }
    return -1;
}

QJsonObject laidOverStage(const QJsonObject& source, const QJsonObject& own)
{
    const bool hasOwnLength = own.contains(keyOf(&Stage::bars)) || own.contains(keyOf(&Stage::seconds));
    QJsonObject shared = source;
    for (const QString& key : source.keys()) {
        if (staysWithItsStage(key) || (hasOwnLength && (key == keyOf(&Stage::bars) || key == keyOf(&Stage::seconds))))
            shared.remove(key);
    }
    return laidOver(shared, own, &specOf(&Level::stages).item()).toObject();
}

QJsonValue resolvedStage(const QJsonArray& stages, int stage)
{
    const int source = repeatedStage(stages, stage);
    return source < 0 ? stages.at(stage)
                      : laidOverStage(resolvedStage(stages, source).toObject(), stages.at(stage).toObject());
}

QJsonArray resolvedStages(const QJsonArray& stages)
{
    QJsonArray resolved = stages;
    for (int stage = 0; stage < stages.size(); ++stage) {
        if (const int source = repeatedStage(stages, stage); source >= 0)
            resolved.replace(stage, laidOverStage(resolved.at(source).toObject(), stages.at(stage).toObject()));
    }
    return resolved;
}

void traceLinks(Level& level, Diagnostics& diagnostics)
{
    const QJsonArray written = level.document.value(keyOf(&Level::stages)).toArray();
    QStringList earlierNames;
    for (int index = 0; index < written.size(); ++index) {
        Stage& stage = level.stages[index];
        stage.repeated = stage.repeats.isEmpty() ? -1 : repeatedStage(written, index);
        for (const StageList& list : stageLists()) {
            const bool isOwn = stage.repeated < 0 || written.at(index).toObject().contains(list.key);
            stage.*list.owner = isOwn ? index : level.stages[stage.repeated].*list.owner;
        }
        if (!stage.repeats.isEmpty() && stage.repeated < 0) {
            diagnostics.push_back(errorAt({&Level::stages, index, &Stage::repeats},
                                          tr("No earlier stage is called %1.").arg(quote(stage.repeats)) +
                                              didYouMean(stage.repeats, earlierNames)));
        }
        earlierNames << stage.name;
    }
}

} // namespace throughline
