// The edits that change what items are, and leave them where they are.
#include "authoring/drawn_enemies.h"
#include "authoring/edit_maker.h"
#include "authoring/item_edits.h"
#include "authoring/item_lists.h"
#include "authoring/linking.h"
#include "authoring/rearranging.h"
#include "core/spelling.h"
#include "level/compiler.h"
#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

namespace throughline::edits {
namespace {

/// `change` gets them in order of time. An enemy that linked stages share comes once.
Outcome withEnemiesChanged(const Arrangement& now, const Items& chosen, const std::function<void(Placed&)>& change)
{
    Items enemies = withoutRepeats(contentsOf(chosen, *now.level), *now.level);
    std::erase_if(enemies, [](const Item& item) { return item.kind != Item::Kind::Enemy; });
    if (enemies.empty())
        return failure(tr("Select some enemies first."));
    return placedOf(now, enemies).and_then([&](std::vector<Placed> all) {
        std::ranges::for_each(all, change);
        return rearranged(now, {enemies, all, true}).map([&](Changed changed) {
            std::ranges::copy_if(chosen, std::inserter(*changed.items, changed.items->end()),
                                 [](const Item& item) { return isPoint(item.kind) || item.kind == Item::Kind::Key; });
            return changed;
        });
    });
}

Approach approachOf(const Level& level, const Placed& enemy)
{
    const Enemy* named = findNamed(level.enemies, enemy.json.value(keyOf(&Wave::type)).toString());
    const Enemy& type = named != nullptr ? *named : defaultEnemy();
    return {type.approach, type.approachBeats.value};
}

std::set<int> stagesHolding(const Items& items)
{
    std::set<int> stages;
    for (const Item& item : items) {
        if (item.kind != Item::Kind::Key)
            stages.insert(item.stage);
    }
    return stages;
}

QJsonObject asSeries(QJsonObject wave, std::vector<double> beats)
{
    constexpr int usualCount = 4;
    std::ranges::sort(beats);
    const auto count = static_cast<int>(beats.size());
    wave.insert(keyOf(&Wave::count), count > 0 ? count : usualCount);
    if (count > 0 && beats.front() > 0)
        wave.insert(keyOf(&Wave::start), beats.front());
    if (count > 1)
        wave.insert(keyOf(&Wave::every), roundedBeat((beats.back() - beats.front()) / (count - 1)));
    return wave;
}

} // namespace

Edit setItemValue(const ItemsAnchor& items, Item::Kind kind, const JsonPath& within, const QJsonValue& value)
{
    return ofItems(items, [=](const Arrangement& now, const Items& chosen) -> Outcome {
        if (kind == Item::Kind::Enemy) {
            return withEnemiesChanged(
                now, chosen, [&](Placed& enemy) { enemy.json = withValue(enemy.json, within, value).toObject(); });
        }
        QJsonObject document = now.document;
        for (const Item& item : chosen) {
            const JsonPath path = item.path(*now.level) + within;
            // A stage that has just got the value through its link stays linked in that.
            const bool hasItByLink = kind == Item::Kind::Stage && now.level->stages[item.stage].repeated >= 0 &&
                                     givenValue(document, path).isUndefined() && valueInEffect(document, path) == value;
            if (item.kind == kind && !hasItByLink)
                document = edited(document, path, value);
        }
        return Changed{.document = document, .items = chosen};
    });
}

Edit typeWords(const ItemsAnchor& enemies, const QStringList& words)
{
    return ofItems(enemies, [words](const Arrangement& now, const Items& chosen) {
        qsizetype next = 0;
        return withEnemiesChanged(now, chosen, [&](Placed& enemy) {
            if (const QString word = words.value(next++); !word.isEmpty())
                enemy.json.insert(keyOf(&Wave::word), word);
        });
    });
}

Edit placeByArrival(const ItemsAnchor& enemies, bool byArrival)
{
    return ofItems(enemies, [byArrival](const Arrangement& now, const Items& chosen) {
        const BeatGrid grid = gameGrid(*now.level);
        return withEnemiesChanged(now, chosen, [&](Placed& enemy) {
            if (std::exchange(enemy.isByArrival, byArrival) == byArrival)
                return;
            const Approach approach = approachOf(*now.level, enemy);
            const double arrival = approach.beats > 0 ? enemy.step + approach.beats
                                                      : grid.beatAt(grid.timeOfBeat(enemy.step) + approach.seconds);
            const double appearance = grid.beatAt(timeOfAppearing(grid, enemy.step, approach));
            // It stays in its stage, and so keeps its words.
            enemy.pastStageEnd = byArrival ? arrival - enemy.step : 0;
            enemy.moveTo(byArrival ? arrival : std::max(now.axis->firstStepOf(0), appearance));
        });
    });
}

Edit makeEditable(const ItemsAnchor& items)
{
    return ofItems(items, [](const Arrangement& now, const Items& chosen) -> Outcome {
        std::set<int> stages = stagesHolding(chosen);
        std::erase_if(stages, [&](int stage) { return !drawsEnemies(now.level->stages[stage]); });
        if (stages.empty())
            return failure(tr("None of the enemies there is drawn by weight, so they can all be edited already."));
        return partingUnlikeDraws(now, stages, [&](const Arrangement& parted) {
            ItemLists lists(parted);
            for (const EnemyInTime& enemy : enemiesOf(*parted.level)) {
                if (enemy.item.isDrawn() && stages.contains(enemy.item.stage))
                    lists.select(enemy.item);
            }
            return lists.result();
        });
    });
}

QStringList keysOfWaveKind(WaveKind kind)
{
    switch (kind) {
    case WaveKind::Series: return {keyOf(&Wave::count), keyOf(&Wave::every), keyOf(&Wave::start)};
    case WaveKind::SingleBeats: return {keyOf(&Wave::at), keyOf(&Wave::arrivesAt)};
    case WaveKind::Drawn: break;
    }
    return {keyOf(&Wave::weight), keyOf(&Wave::start)};
}

std::optional<WaveKind> kindOfWave(const QJsonValue& wave)
{
    const auto has = [&](const MemberId& key) { return !wave[keyOf(key)].isUndefined(); };
    const bool hasBeats = has(&Wave::at) || has(&Wave::arrivesAt);
    if (hasBeats == has(&Wave::weight))
        return hasBeats ? std::nullopt : std::optional(WaveKind::Series);
    if (has(&Wave::count))
        return {};
    return hasBeats ? WaveKind::SingleBeats : WaveKind::Drawn;
}

Edit setWaveKind(const Anchor& wave, WaveKind kind)
{
    return ofPlaceInTime(wave, [kind](const Arrangement& now, const JsonPath& path) -> Outcome {
        const int stage = now.stageOf(path);
        const std::vector<Wave>& waves = now.level->stages[stage].enemies;
        if (path.lastIndex() >= std::ssize(waves) || !now.hasSoundTiming(path))
            return failure(tr("The timing of those enemies has an error. Mend that first: see Problems."));
        WaveBeats beats = WaveBeats::of(waves[path.lastIndex()]);
        for (const auto& [item, appears, type] : enemiesOf(*now.level)) {
            if (item.isDrawn() && item.stage == stage && item.index == path.lastIndex())
                beats.appearing.push_back((-1 - item.place) * now.level->stages[stage].spawnEvery);
        }
        const QJsonObject plain = withoutTiming(valueAt(now.document, path).toObject());
        QJsonValue changed = withValue(plain, {&Wave::weight}, 1);
        if (kind == WaveKind::Series)
            changed = asSeries(plain, beats.appearing.empty() ? beats.arriving : beats.appearing);
        else if (kind == WaveKind::SingleBeats)
            changed = waveAt(plain, beats.size() > 0 ? beats : WaveBeats{{0}});
        return Changed{edited(now.document, path, changed)};
    });
}

Edit linkStages(const ItemsAnchor& stages)
{
    return ofItems(stages, [](const Arrangement& now, const Items& chosen) -> Outcome {
        std::set<int> later = stagesAmong(chosen);
        if (later.size() < 2)
            return failure(
                tr("Select two or more stages, with Ctrl and a click. The later ones will repeat the first."));
        const int first = later.extract(later.begin()).value();
        Items selected{{Item::Kind::Stage, first}};
        for (const int stage : later)
            selected.insert({Item::Kind::Stage, stage});
        return Changed{
            .document = withStagesLinked(now, first, later),
            .items = selected,
            .remark =
                tr("The later stages now have the contents and the look of %1, in place of their own. Undo goes back.")
                    .arg(quote(entityName(now.document, {&Level::stages, first})))};
    });
}

Edit unlinkStages(const ItemsAnchor& items)
{
    return ofItems(items, [](const Arrangement& now, const Items& chosen) -> Outcome {
        const QJsonObject document = withStagesUnlinked(now, stagesHolding(chosen));
        if (document == now.document)
            return failure(tr("Nothing that is selected is in a linked stage."));
        return Changed{.document = document, .items = chosen};
    });
}

} // namespace throughline::edits
