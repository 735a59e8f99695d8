#include "authoring/arranging.h"

#include "level/compiler.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

#include <cmath>

namespace throughline {

namespace {

const QStringList& timingKeys()
{
    static const QStringList keys{keyOf(&Wave::at),    keyOf(&Wave::arrivesAt), keyOf(&Wave::count),
                                  keyOf(&Wave::every), keyOf(&Wave::start),     keyOf(&Wave::weight)};
    return keys;
}

/// Nothing unless a series with a gap that a level's file can hold gives exactly these.
std::optional<double> evenGapOf(const std::vector<double>& beats)
{
    if (beats.size() < 2)
        return {};
    const double gap = roundedBeat(beats[1] - beats[0]);
    for (size_t index = 0; index < beats.size(); ++index) {
        if (std::abs(beats[0] + static_cast<double>(index) * gap - beats[index]) > 1e-6)
            return {};
    }
    return gap;
}

} // namespace

WaveBeats WaveBeats::mapped(const std::function<double(double)>& change) const
{
    WaveBeats result = *this;
    std::ranges::transform(appearing, result.appearing.begin(), change);
    std::ranges::transform(arriving, result.arriving.begin(), change);
    return result;
}

QJsonObject withoutTiming(QJsonObject wave)
{
    for (const QString& key : timingKeys())
        wave.remove(key);
    return wave;
}

QJsonValue waveAt(QJsonObject wave, WaveBeats beats)
{
    beats = beats.mapped(roundedBeat);
    std::ranges::sort(beats.appearing);
    std::ranges::sort(beats.arriving);
    const bool isDrawn = wave.contains(keyOf(&Wave::weight));
    const bool wasSeries = wave.contains(keyOf(&Wave::count)) && !wave.contains(keyOf(&Wave::at)) && !isDrawn;
    for (const QString& key : {keyOf(&Wave::count), keyOf(&Wave::every), keyOf(&Wave::at), keyOf(&Wave::arrivesAt)})
        wave.remove(key);
    if (!isDrawn)
        wave.remove(keyOf(&Wave::start));
    const auto write = [&](const MemberId& key, const std::vector<double>& list) {
        if (!list.empty())
            wave.insert(keyOf(key), QJsonArray::fromVariantList({list.begin(), list.end()}));
    };
    if (const std::optional<double> gap = wasSeries ? evenGapOf(beats.appearing) : std::nullopt) {
        wave.insert(keyOf(&Wave::count), static_cast<int>(beats.appearing.size()));
        wave.insert(keyOf(&Wave::every), *gap);
        if (beats.appearing.front() > 0)
            wave.insert(keyOf(&Wave::start), beats.appearing.front());
    } else {
        write(&Wave::at, beats.appearing);
    }
    write(&Wave::arrivesAt, beats.arriving);
    return beats.size() == 0 && !isDrawn ? QJsonValue(QJsonValue::Undefined) : wave;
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
    return written.isObject() &&
           std::ranges::all_of(timingKeys(), [&](const QString& key) { return written[key] == used[key]; });
}

Arrangement Arrangement::of(const QJsonObject& document)
{
    return {document, LevelCompiler().compile(document, {}).level};
}

} // namespace throughline
