#include "authoring/arranging.h"

#include "level/compiler.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

#include <cmath>

namespace throughline {

QJsonValue waveAt(QJsonObject wave, std::vector<double> beats)
{
    std::ranges::sort(beats);
    QJsonArray at;
    for (const double beat : beats)
        at.append(roundedBeat(beat));
    for (const QString& key : {keyOf(&Wave::count), keyOf(&Wave::every), keyOf(&Wave::at)})
        wave.remove(key);
    const bool isDrawn = wave.contains(keyOf(&Wave::weight));
    if (!isDrawn)
        wave.remove(keyOf(&Wave::start));
    if (!at.isEmpty())
        wave[keyOf(&Wave::at)] = at;
    return at.isEmpty() && !isDrawn ? QJsonValue(QJsonValue::Undefined) : wave;
}

Arrangement::Arrangement(QJsonObject json, std::shared_ptr<const Level> compiled)
    : document(std::move(json)), level(std::move(compiled)), axis(axisOf(*level))
{
}

bool Arrangement::hasItsStages() const
{
    const QJsonValue stages = valueAt(document, {&Level::stages});
    return stages.isUndefined() ||
           (stages.isArray() && stages.toArray().size() == valueAt(level->document, {&Level::stages}).toArray().size());
}

QJsonObject Arrangement::withItsStages() const
{
    if (!valueAt(document, {&Level::stages}).toArray().isEmpty())
        return document;
    return edited(document, {&Level::stages}, QJsonArray{byMode(level->mode, defaultStage(), QJsonObject())});
}

int Arrangement::stageOf(const JsonPath& path) const
{
    return std::clamp(path.index(1), 0, axis->stageCount() - 1);
}

bool Arrangement::hasSoundTiming(const JsonPath& item) const
{
    if (valueAt(level->document, {&Level::stages}).toArray().isEmpty())
        return true;
    const QJsonValue written = valueAt(document, item);
    const QJsonValue used = valueAt(level->document, item);
    static const QStringList timing{keyOf(&Wave::at), keyOf(&Wave::count), keyOf(&Wave::every), keyOf(&Wave::start),
                                    keyOf(&Wave::weight)};
    return written.isObject() &&
           std::ranges::all_of(timing, [&](const QString& key) { return written[key] == used[key]; });
}

Result<QJsonObject> Arrangement::withSpawnAt(int stage, int wave, double from, std::optional<double> to) const
{
    const JsonPath path{&Level::stages, stage, &Stage::enemies, wave};
    if (wave >= std::ssize(level->stages[stage].enemies) || !hasSoundTiming(path))
        return failure(tr("The timing of those enemies has an error. Mend that first: see Problems."));
    std::vector<double> beats = level->stages[stage].enemies[wave].beats();
    const auto found = std::ranges::find_if(beats, [&](double beat) { return std::abs(beat - from) < 1e-6; });
    if (found == beats.end())
        return failure(tr("That enemy is no longer there, so nothing was changed."));
    if (to == *found)
        return document;
    beats.erase(found);
    if (to)
        beats.push_back(*to);
    return edited(document, path, waveAt(valueAt(document, path).toObject(), beats));
}

QJsonObject Arrangement::withNewSpawn(double position, const QString& type) const
{
    const int stage = axis->stageAt(position);
    const JsonPath list{&Level::stages, stage, &Stage::enemies};
    const std::vector<Wave>& waves = level->stages[stage].enemies;
    const auto takesIt = [&](int index) {
        const Wave& wave = waves[index];
        return wave.type == type && !wave.at.empty() && wave.seriesCount() == 0 && hasSoundTiming(list / index);
    };
    int index = 0;
    while (index < std::ssize(waves) && !takesIt(index))
        ++index;
    std::vector<double> beats = index < std::ssize(waves) ? waves[index].at : std::vector<double>();
    beats.push_back(axis->placeInStage(stage, position));
    QJsonObject wave = valueAt(document, list / index).toObject();
    if (!type.isEmpty())
        wave[keyOf(&Wave::type)] = type;
    return edited(withItsStages(), list / index, waveAt(wave, beats));
}

} // namespace throughline
