#include "authoring/difficulty_edits.h"

#include "authoring/edit_maker.h"
#include "core/spelling.h"
#include "level/difficulties.h"
#include "level/editing.h"

#include <QJsonArray>

namespace throughline::edits {
namespace {

/// `steps` is -1 for Easy, 1 for Hard, and more for those beyond.
QJsonObject difficultyAt(const QString& name, int steps, const Level& level)
{
    const auto factor = [steps](double step) {
        return std::clamp(std::round(100 + 100 * step * steps) / 100, 0.5, 4.0);
    };
    QJsonObject made{{keyOf(&Difficulty::name), name}, {keyOf(&Difficulty::density), factor(steps < 0 ? 0.35 : 0.3)}};
    const QJsonObject own = byMode(level.mode,
                                   QJsonObject{{keyOf(&Difficulty::wordLength), factor(0.15)},
                                               {keyOf(&Difficulty::approach), factor(steps < 0 ? -0.2 : -0.1)}},
                                   QJsonObject{{keyOf(&Difficulty::width), factor(steps < 0 ? -0.25 : -0.15)},
                                               {keyOf(&Difficulty::islands), factor(0.4)}});
    for (auto key = own.begin(); key != own.end(); ++key)
        made.insert(key.key(), key.value());
    return made;
}

/// Calls `change` with the path of each place in an `only` list that has the name, the last first.
QJsonObject withEachUse(QJsonObject document, const QString& name,
                        const std::function<QJsonObject(const QJsonObject&, const JsonPath&)>& change)
{
    const std::vector<JsonPath> uses = usesOf(document, {&Level::difficulties, name});
    for (auto use = uses.rbegin(); use != uses.rend(); ++use)
        document = change(document, *use);
    return document;
}

/// Its name, unless that stands for something else too: Normal is there whether it is listed or not.
QString nameToFollow(const QJsonObject& document, const JsonPath& path)
{
    const QString name = valueAt(document, path / &Difficulty::name).toString();
    return difficultyNames(withValue(document, path, QJsonValue::Undefined).toObject()).contains(name) ? QString()
                                                                                                       : name;
}

} // namespace

Edit addDifficulties()
{
    return ofArrangement([](const Arrangement& now) -> Outcome {
        QJsonArray all = now.document[keyOf(&Level::difficulties)].toArray();
        const QStringList names = difficultyNames(*now.level);
        if (all.size() >= specOf(&Level::difficulties).mostItems)
            return failure(tr("A level can have %1 difficulties at most.").arg(all.size()));
        QJsonObject document = now.document;
        if (all.isEmpty()) {
            all = {difficultyAt(tr("Easy"), -1, *now.level), QJsonObject{{keyOf(&Difficulty::name), normalName}},
                   difficultyAt(tr("Hard"), 1, *now.level)};
        } else {
            const auto steps = static_cast<int>(names.size() - names.indexOf(normalName));
            QString name = steps == 1 ? tr("Hard") : tr("Harder");
            for (int number = 2; findDifficulty(*now.level, name) != nullptr; ++number)
                name = tr("Harder %1").arg(number);
            all.append(difficultyAt(name, steps, *now.level));
            document = withEachUse(document, names.back(), [&](const QJsonObject& each, const JsonPath& use) {
                return withValue(each, use.parent() / static_cast<int>(valueAt(each, use.parent()).toArray().size()),
                                 name)
                    .toObject();
            });
        }
        return Changed{edited(document, {&Level::difficulties}, all), {&Level::difficulties}};
    });
}

Edit renameDifficulty(const Anchor& difficulty, const QString& name)
{
    return ofPlace(difficulty, [name](const QJsonObject& document, const JsonPath& path) {
        const QJsonObject renamed = edited(document, path / &Difficulty::name, name);
        return Changed{
            withEachUse(renamed, nameToFollow(document, path), [&](const QJsonObject& now, const JsonPath& use) {
                return withValue(now, use, name).toObject();
            })};
    });
}

Edit removeDifficulty(const Anchor& difficulty)
{
    return ofPlace(difficulty, [](const QJsonObject& document, const JsonPath& path) {
        const QString name = nameToFollow(document, path);
        Changed changed;
        changed.document = withEachUse(
            edited(document, path, QJsonValue::Undefined), name, [&](const QJsonObject& now, const JsonPath& use) {
                const bool isLast = valueAt(now, use.parent()).toArray().size() == 1;
                if (isLast)
                    changed.remark = tr("The enemies that came only in %1 have gone with it.").arg(quote(name));
                return withValue(now, isLast ? use.parent().parent() : use, QJsonValue::Undefined).toObject();
            });
        if (changed.document[keyOf(&Level::difficulties)].toArray().isEmpty())
            changed.document.remove(keyOf(&Level::difficulties));
        return changed;
    });
}

} // namespace throughline::edits
