#include "authoring/linking.h"

#include "authoring/drawn_enemies.h"
#include "core/spelling.h"
#include "level/editing.h"
#include "level/links.h"

namespace throughline {
namespace {

QString nameOf(const QJsonValue& stage)
{
    return stage[keyOf(&Stage::name)].toString();
}

/// What a stage must say to do without a key that it would get through its link. Undefined if nothing can say so.
QJsonValue valueForNone(const QJsonObject& stage, const QString& key)
{
    const KeySpec* spec = specOf(&Level::stages).item().child(key);
    if (spec == nullptr)
        return QJsonValue::Undefined;
    if (spec->is(&Stage::variation) || spec->is(&Stage::banner))
        return nameOf(stage);
    if (spec->type == KeySpec::Type::List)
        return QJsonArray();
    return spec->yieldsTo.empty() || spec->is(&Stage::bars) ? spec->fallback : QJsonValue::Undefined;
}

/// `parted` gets the names of those that no longer share one of their lists.
QJsonArray linkedAgain(const QJsonArray& inFull, QStringList& parted)
{
    QHash<QString, QJsonObject> earlier; // by name, with all their keys
    QHash<QString, QString> successors;  // of stages that were repeated, and are gone or now come later
    QJsonArray stages;
    for (const QJsonValue each : inFull) {
        QJsonObject stage = each.toObject();
        const QJsonObject former = stage.take(formerLinkKey).toObject();
        const QString wanted = former.isEmpty() ? nameOf(stage) : former[keyOf(&Stage::repeats)].toString();
        const QString source = !former.isEmpty() && earlier.contains(wanted) ? wanted : successors.value(wanted);
        const std::optional<QJsonObject> linked =
            source.isEmpty() ? std::nullopt : asRepeatOf(earlier[source], stage, former);
        const auto hasParted = [&](const StageList& list) {
            const bool hasAny = stage.contains(list.key) || (linked && linked->contains(list.key)) ||
                                earlier.value(source).contains(list.key);
            return hasAny && !former.contains(list.key) && (!linked || linked->contains(list.key));
        };
        if (!source.isEmpty() && std::ranges::any_of(stageLists(), hasParted))
            parted << quote(nameOf(stage));
        if (!former.isEmpty() && source.isEmpty())
            successors[wanted] = nameOf(stage);
        stages.append(each.isObject() ? linked.value_or(stage) : each);
        earlier[nameOf(stage)] = linked ? laidOverStage(earlier[source], *linked) : stage;
    }
    return stages;
}

/// An item has one place, or a list of them if it is a line of enemies.
QJsonArray itemsWhere(const QJsonArray& items, const std::function<bool(const QJsonValue& at)>& isKept)
{
    QJsonArray kept;
    for (const QJsonValue item : items) {
        const QJsonArray beats = item[atKey()].toArray();
        QJsonArray early;
        std::copy_if(beats.begin(), beats.end(), std::back_inserter(early), isKept);
        const bool comesOtherwise =
            std::ranges::any_of(std::initializer_list<MemberId>{&Wave::count, &Wave::arrivesAt, &Wave::weight},
                                [&](const MemberId& key) { return !item[keyOf(key)].isUndefined(); });
        if (beats.isEmpty() && isKept(item[atKey()]))
            kept.append(item);
        else if (!early.isEmpty() || comesOtherwise)
            kept.append(withValue(item, {atKey()}, early));
    }
    return kept;
}

} // namespace

std::optional<QJsonObject> asRepeatOf(const QJsonObject& source, const QJsonObject& whole, QJsonObject own)
{
    const auto inEffect = [&](const QString& key) { return laidOverStage(source, own).value(key); };
    for (const QString& key : whole.keys()) {
        if (inEffect(key) != whole[key])
            own.insert(key, whole[key]);
        if (inEffect(key) != whole[key])
            return {};
    }
    for (const QString& key : laidOverStage(source, own).keys()) {
        if (whole.contains(key))
            continue;
        own.remove(key);
        if (inEffect(key).isUndefined())
            continue;
        if (valueForNone(whole, key).isUndefined())
            return {};
        own.insert(key, valueForNone(whole, key));
    }
    own.insert(keyOf(&Stage::repeats), nameOf(source));
    return own;
}

QJsonObject stageInFull(const QJsonArray& stages, int stage)
{
    QJsonObject whole = resolvedStage(stages, stage).toObject();
    if (repeatedStage(stages, stage) >= 0) {
        whole.remove(keyOf(&Stage::repeats));
        whole.insert(formerLinkKey, stages.at(stage));
    }
    return whole;
}

Result<Changed> keepingLinks(const Arrangement& now, const Rearranger& change)
{
    const QJsonArray written = valueAt(now.document, {&Level::stages}).toArray();
    QJsonArray inFull = written;
    for (int stage = 0; stage < written.size(); ++stage) {
        if (repeatedStage(written, stage) >= 0)
            inFull.replace(stage, stageInFull(written, stage));
    }
    Result<Changed> changed =
        change(inFull == written ? now : Arrangement::of(edited(now.document, {&Level::stages}, inFull)));
    if (!changed || !valueAt(changed->document, {&Level::stages}).isArray())
        return changed;
    QStringList parted;
    const QJsonArray stages = linkedAgain(valueAt(changed->document, {&Level::stages}).toArray(), parted);
    changed->document = edited(changed->document, {&Level::stages}, stages);
    if (!parted.isEmpty()) {
        const QString remark =
            tr("To stay on the music, these no longer share all that is placed in them: %1.").arg(parted.join(", "));
        changed->remark = (changed->remark + u' ' + remark).trimmed();
    }
    return changed;
}

QJsonObject withStagesLinked(const Arrangement& now, int source, const std::set<int>& stages)
{
    QJsonObject document = now.document;
    QString name = now.level->stages[source].name;
    if (name.isEmpty() || std::ranges::count(now.level->stages, name, &Stage::name) > 1) {
        name = freeName(document, keyOf(&Level::stages), entityName(document, {&Level::stages, source}));
        document = withStageNamed(document, source, name);
    }
    // With one variation they all draw the same enemies, and so can share them when those are edited.
    if (const JsonPath variation{&Level::stages, source, &Stage::variation}; drawsEnemies(now.level->stages[source]))
        document = edited(document, variation, valueInEffect(document, variation));
    for (const int stage : stages) {
        const JsonPath path{&Level::stages, stage};
        QJsonObject linked{{keyOf(&Stage::repeats), name}};
        linked.insert(keyOf(&Stage::name), valueAt(document, path / &Stage::name));
        document = edited(document, path, linked);
        const auto [key, length] =
            now.axis->lengthFor(now.level->stages[stage], now.edges()[stage], now.edges()[stage + 1]);
        if (valueInEffect(document, path / key) != length)
            document = edited(document, path / key, length);
    }
    return document;
}

QJsonObject withStagesUnlinked(const Arrangement& now, const std::set<int>& stages)
{
    const QJsonArray written = valueAt(now.document, {&Level::stages}).toArray();
    QJsonObject document = now.document;
    for (int stage = 0; stage < written.size(); ++stage) {
        const int source = now.level->stages[stage].repeated;
        const bool isFreed = source >= 0 && (stages.contains(stage) ||
                                             (stages.contains(source) && now.level->stages[source].repeated < 0));
        if (isFreed)
            document = edited(document, {&Level::stages, stage},
                              withValue(resolvedStage(written, stage), {&Stage::repeats}, QJsonValue::Undefined));
    }
    return withCopiesCutToLength(now, document);
}

QJsonObject withCopiesCutToLength(const Arrangement& now, QJsonObject document)
{
    for (int stage = 0; stage < std::ssize(now.level->stages); ++stage) {
        for (const StageList& list : stageLists()) {
            const JsonPath own{&Level::stages, stage, list.key};
            const JsonPath shared = list.pathFor(*now.level, stage);
            const QJsonValue copy = valueAt(document, own);
            if (own == shared || !copy.isArray() || copy != valueAt(now.document, shared))
                continue;
            const auto happens = [&](const QJsonValue& at) {
                const bool endsPath =
                    list.key == keyOf(&Stage::path) && std::abs(at.toDouble() - now.axis->lengthOf(stage)) <= 1e-4;
                return endsPath || doesHappen(*now.axis, stage, shared.index(1), at.toDouble());
            };
            document = withValue(document, own, itemsWhere(copy.toArray(), happens)).toObject();
        }
    }
    return document;
}

std::optional<int> firstLinkedStage(const Level& level, int stage)
{
    int first = stage;
    while (level.stages[first].repeated >= 0)
        first = level.stages[first].repeated;
    const bool isLinked = first != stage || std::ranges::count(level.stages, stage, &Stage::repeated) > 0;
    return isLinked ? std::optional(first) : std::nullopt;
}

} // namespace throughline
