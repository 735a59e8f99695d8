#include "authoring/placed.h"

#include "authoring/linking.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

namespace throughline {
namespace {

Placed placedStage(const Arrangement& now, const QJsonArray& stages, const Item& item)
{
    QJsonObject json = stageInFull(stages, item.stage);
    for (size_t each = 0; each < stageListCount; ++each) {
        const QString& key = stageLists().at(each).key;
        const int count = item.passedOver.at(each);
        QJsonArray list = json.value(key).toArray();
        for (int removed = 0; removed < count && !list.isEmpty(); ++removed)
            list.removeLast();
        if (count > 0)
            json.insert(key, list.isEmpty() ? QJsonValue(QJsonValue::Undefined) : list);
    }
    const double first = now.axis->firstStepOf(item.stage);
    return {item.kind, first, first + now.axis->lengthOf(item.stage), json};
}

Placed placedEnemy(const Arrangement& now, const Item& item, const QJsonObject& json)
{
    const Stage& stage = now.level->stages[item.stage];
    const Wave& wave = stage.enemies[item.index];
    const int single = item.place - wave.seriesCount();
    const int arrival = single - static_cast<int>(wave.at.size());
    double beat = (-1 - item.place) * stage.spawnEvery;
    if (arrival >= 0)
        beat = wave.arrivesAt[arrival];
    else if (!item.isDrawn())
        beat = single >= 0 ? wave.at[single] : wave.start + item.place * wave.every;
    constexpr double wellInside = 0.01;
    const double step = now.axis->firstStepOf(item.stage) + beat;
    const double past = beat - now.axis->lengthOf(item.stage);
    return {item.kind,           step,         step,
            withoutTiming(json), arrival >= 0, arrival >= 0 && past > -1e-4 ? past + wellInside : 0};
}

/// In steps, from its first column to its last.
double spanOfPiece(const Level& level, const Item& item)
{
    const Stage& stage = level.stages[item.stage];
    const Piece* piece = findNamed(level.pieces, stage.pieces[item.index].piece);
    const auto columns = static_cast<double>(piece != nullptr ? piece->rows.value(0).size() : 0);
    return std::max(0.0, columns - 1) / (level.followsSong() ? stage.columnsPerBeat.value : 1);
}

} // namespace

Result<std::vector<Placed>> placedOf(const Arrangement& now, const Items& items)
{
    const QJsonObject document = now.withItsStages();
    const QJsonArray stages = document[keyOf(&Level::stages)].toArray();
    const std::set<int> wholeStages = stagesAmong(items);
    std::vector<Placed> all;
    for (const Item& item : items) {
        const JsonPath path = item.path(*now.level);
        QJsonObject json = valueAt(document, path).toObject();
        if (item.kind == Item::Kind::Stage) {
            all.push_back(placedStage(now, stages, item));
        } else if (item.kind == Item::Kind::Key) {
            const QJsonValue beat = json.take(keyOf(&SignalKey::beat));
            if (!beat.isUndefined() && !beat.isDouble())
                return failure(tr("The beat of a selected key has an error. Mend that first: see Problems."));
            all.push_back({.kind = item.kind,
                           .step = beat.toDouble(),
                           .end = beat.toDouble(),
                           .json = json,
                           .signal = item.signal});
        } else if (wholeStages.contains(item.stage)) {
            continue;
        } else if (!now.hasSoundTiming(path)) {
            return failure(tr("The timing of something selected has an error. Mend that first: see Problems."));
        } else if (isPoint(item.kind)) {
            const double step = now.axis->firstStepOf(item.stage) + json.take(atKey()).toDouble();
            all.push_back(
                {item.kind, step, step + (item.kind == Item::Kind::Piece ? spanOfPiece(*now.level, item) : 0), json});
        } else {
            all.push_back(placedEnemy(now, item, json));
        }
    }
    std::ranges::stable_sort(all, {}, &Placed::step);
    return all;
}

std::pair<Place, Place> extentOf(const std::vector<Placed>& all, const LevelAxis& axis)
{
    constexpr double far = 1e18;
    Place first{far, far};
    Place last{-far, -far};
    for (const Placed& placed : all) {
        if (axis.isTime() || placed.kind != Item::Kind::Key) {
            first.step = std::min(first.step, placed.step);
            last.step = std::max(last.step, placed.end);
        }
        if (axis.isTime() || placed.kind == Item::Kind::Key) {
            first.beat = std::min(first.beat, placed.step);
            last.beat = std::max(last.beat, placed.end);
        }
    }
    return {first, last};
}

QJsonObject stretchedStage(QJsonObject stage, double factor, const LevelAxis& axis)
{
    QJsonObject level = withValue(emptyLevel(), {&Level::stages, 0}, stage).toObject();
    // The gaps that are left to their defaults stretch too.
    std::vector<JsonPath> times{{&Level::stages, 0, &Stage::spawnEvery}};
    forEachValue(level, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue&) {
        if (path.size() == 4 && path.has(2, &Stage::enemies))
            times.push_back(path / &Wave::every);
        if (spec.is(&Wave::start) || (spec.key == atKey() && spec.type == KeySpec::Type::Number) ||
            (path.size() == 6 && path.has(2, &Stage::enemies)))
            times.push_back(path);
    });
    for (const JsonPath& path : times) {
        if (const QJsonValue time = valueInEffect(level, path); time.isDouble() && hasEffect(level, path))
            stage = withValue(stage, path.after(2), axis.rounded(time.toDouble() * factor)).toObject();
    }
    return stage;
}

} // namespace throughline
