#include "level/difficulties.h"

#include "core/spelling.h"
#include "level/field/course.h"
#include "level/key_spec.h"

#include <QJsonArray>

namespace throughline {
namespace {

/// A rough guess, which only decides where Normal is listed.
bool seemsHarderThanNormal(const Difficulty& difficulty, const Level& level)
{
    const double demand = byMode(level.mode, difficulty.density * difficulty.wordLength / difficulty.approach,
                                 (3 + difficulty.density) * (3 + difficulty.islands) / 16 / difficulty.width);
    return demand * level.player.health > difficulty.health.value;
}

void warnOfChangedNormal(const Level& level, int index, Diagnostics& diagnostics)
{
    for (const KeySpec& key : specOf(&Level::difficulties).item().children) {
        const JsonPath path{&Level::difficulties, index, key.key};
        const QJsonValue value = valueAt(level.document, path);
        if (value.isDouble() && value.toDouble() != (key.is(&Difficulty::health) ? level.player.health : 1))
            diagnostics.push_back(warningAt(path, tr("Normal is the level as it is written, so this has no effect. "
                                                     "Change the level itself, or rename this difficulty.")));
    }
}

} // namespace

void settleDifficulties(Level& level, Diagnostics& diagnostics)
{
    const std::vector<Difficulty> written = std::exchange(level.difficulties, {});
    for (int index = 0; index < std::ssize(written); ++index) {
        const Difficulty& difficulty = written[index];
        const JsonPath path{&Level::difficulties, index, &Difficulty::name};
        if (difficulty.name.trimmed().isEmpty()) {
            if (valueAt(level.document, path).isString())
                diagnostics.push_back(errorAt(path, tr("A difficulty needs a name.")));
        } else if (findDifficulty(level, difficulty.name) != nullptr) {
            diagnostics.push_back(
                errorAt(path, tr("An earlier difficulty is also called %1. Rename one.").arg(quote(difficulty.name))));
        } else if (difficulty.isNormal()) {
            warnOfChangedNormal(level, index, diagnostics);
            level.difficulties.emplace_back();
        } else if (difficulty.name.compare(normalName, Qt::CaseInsensitive) == 0) {
            diagnostics.push_back(errorAt(
                path, tr("The level as it is written is called \"Normal\". Write it so, or choose another name.")));
        } else {
            level.difficulties.push_back(difficulty);
        }
    }
    if (findDifficulty(level, normalName) == nullptr) {
        const auto harder = std::ranges::find_if(
            level.difficulties, [&](const Difficulty& each) { return seemsHarderThanNormal(each, level); });
        level.difficulties.emplace(harder);
    }
}

QStringList difficultyNames(const Level& level)
{
    QStringList names;
    for (const Difficulty& difficulty : level.difficulties)
        names << difficulty.name;
    return names;
}

QStringList difficultyNames(const QJsonObject& document)
{
    QStringList names;
    for (const QJsonValue difficulty : document[keyOf(&Level::difficulties)].toArray())
        names << difficulty[keyOf(&Difficulty::name)].toString();
    names << normalName;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

const Difficulty* findDifficulty(const Level& level, const QString& name)
{
    const auto plain = [](const QString& text) { return text.normalized(QString::NormalizationForm_C).toCaseFolded(); };
    const auto found =
        std::ranges::find(level.difficulties, plain(name), [&](const Difficulty& each) { return plain(each.name); });
    return found != level.difficulties.end() ? &*found : nullptr;
}

Level levelAt(const Level& level, const Difficulty& difficulty)
{
    Level played = level;
    played.playedAt = difficulty;
    // The compiler has reported what is wrong with the drawing, and a difficulty adds no fault to it.
    if (Diagnostics known; level.course && difficulty.density != level.playedAt.density)
        played.course = courseOf(played, known);
    return played;
}

std::shared_ptr<const Level> atDifficulty(const std::shared_ptr<const Level>& level, const QString& name)
{
    const Difficulty* found = findDifficulty(*level, name);
    const Difficulty difficulty = found != nullptr ? *found : Difficulty();
    return difficulty.name == level->playedAt.name ? level : std::make_shared<const Level>(levelAt(*level, difficulty));
}

} // namespace throughline
