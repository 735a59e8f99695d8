#include "authoring/item.h"

#include "authoring/anchor.h"
#include "game/rules.h"
#include "level/level_axis.h"

#include <QHash>

namespace throughline {
namespace {

/// Compares each list once, however many of its items are asked for.
class ListFollower {
public:
    ListFollower(const Level& before, const Level& after) : m_before(before.document), m_after(after.document) {}

    int indexIn(const JsonPath& oldList, const JsonPath& newList, int index)
    {
        auto known = m_lists.find(oldList.text());
        if (known == m_lists.end())
            known = m_lists.insert(
                oldList.text(), followItems(valueAt(m_before, oldList).toArray(), valueAt(m_after, newList).toArray()));
        return index < std::ssize(*known) ? (*known)[index] : -1;
    }

private:
    QJsonObject m_before;
    QJsonObject m_after;
    QHash<QString, std::vector<int>> m_lists;
};

/// On the same beat, or else at the same rank if the wave has as many as before.
std::optional<int> placeIn(const Wave& before, const Wave& after, int place)
{
    if (place < 0)
        return after.weight.given ? std::optional(place) : std::nullopt;
    const auto beatsOf = [](const Wave& wave) {
        std::vector<double> beats = wave.beats();
        beats.insert(beats.end(), wave.arrivesAt.begin(), wave.arrivesAt.end());
        return beats;
    };
    const std::vector<double> old = beatsOf(before);
    const std::vector<double> now = beatsOf(after);
    if (place >= std::ssize(old))
        return {};
    if (const auto same = std::ranges::find(now, old[place]); old != now && same != now.end())
        return static_cast<int>(same - now.begin());
    return old.size() == now.size() ? std::optional(place) : std::nullopt;
}

} // namespace

JsonPath Item::path(const Level& level) const
{
    if (kind == Kind::Key)
        return {&Level::ownSignals, signal, &OwnSignal::keys, index};
    return kind == Kind::Stage ? JsonPath{&Level::stages, stage} : stageListOf(kind).pathFor(level, stage) / index;
}

const StageList& stageListOf(Item::Kind kind)
{
    return stageLists().at(static_cast<size_t>(kind) - 1);
}

Item::Kind kindIn(const StageList& list)
{
    return static_cast<Item::Kind>(&list - stageLists().data() + 1);
}

Items followed(const Items& items, const Level& before, const Level& after)
{
    ListFollower lists(before, after);
    Items kept;
    for (const Item& old : items) {
        Item item = old;
        if (old.kind != Item::Kind::Key)
            item.stage = lists.indexIn({&Level::stages}, {&Level::stages}, old.stage);
        if (item.stage >= 0 && old.kind != Item::Kind::Stage)
            item.index = lists.indexIn(old.path(before).parent(), item.path(after).parent(), old.index);
        if (item.stage < 0 || item.index < 0)
            continue;
        if (old.kind == Item::Kind::Stage)
            item = {old.kind, item.stage};
        if (old.kind == Item::Kind::Enemy) {
            // A stage that is over a limit has lost its enemies.
            if (item.index >= std::ssize(after.stages[item.stage].enemies))
                continue;
            const std::optional<int> place = placeIn(before.stages[old.stage].enemies[old.index],
                                                     after.stages[item.stage].enemies[item.index], old.place);
            if (!place)
                continue;
            item.place = *place;
        }
        kept.insert(item);
    }
    return kept;
}

Items ItemsAnchor::in(const Level& now) const
{
    return level->document == now.document ? items : followed(items, *level, now);
}

std::set<int> stagesAmong(const Items& items)
{
    std::set<int> stages;
    for (auto item = items.begin(); item != items.end() && item->kind == Item::Kind::Stage; ++item)
        stages.insert(item->stage);
    return stages;
}

Items withoutRepeats(const Items& items, const Level& level)
{
    Items owned;
    Items kept;
    for (const Item& item : items) {
        Item inOwner = item;
        if (item.kind == Item::Kind::Enemy || isPoint(item.kind))
            inOwner.stage = item.path(level).index(1);
        if (item.isDrawn())
            inOwner.index = 0;
        if (owned.insert(inOwner).second)
            kept.insert(item);
    }
    return kept;
}

std::vector<EnemyInTime> enemiesOf(const Level& level)
{
    std::vector<EnemyInTime> enemies;
    const Rules rules = rulesOf(level);
    for (int stage = 0; rules.tunnel() != nullptr && stage < std::ssize(level.stages); ++stage) {
        for (const Spawn& spawn : spawnsOfStage(*rules.tunnel(), stage, level.seed))
            enemies.push_back({{Item::Kind::Enemy, stage, spawn.wave, spawn.place},
                               secondsOf(spawn.appears),
                               level.stages[stage].enemies[spawn.wave].type});
    }
    return enemies;
}

Items contentsOf(const Items& items, const Level& level)
{
    const std::set<int> stages = stagesAmong(items);
    if (stages.empty())
        return items;
    Items contents = items;
    std::erase_if(contents, [](const Item& item) { return item.kind == Item::Kind::Stage; });
    for (const EnemyInTime& enemy : enemiesOf(level)) {
        if (stages.contains(enemy.item.stage))
            contents.insert(enemy.item);
    }
    const std::shared_ptr<const LevelAxis> axis = axisOf(level);
    for (const int stage : stages) {
        for (const StageList& list : pointLists()) {
            const std::vector<double> places = list.places(level.stages[stage]);
            for (int index = 0; index < std::ssize(places); ++index) {
                if (doesHappen(*axis, stage, level.stages[stage].*list.owner, places[index]))
                    contents.insert({kindIn(list), stage, index});
            }
        }
    }
    return contents;
}

QStringList enemyLanes(const Level& level)
{
    QStringList types;
    for (const auto& [name, enemy] : level.enemies)
        types << name;
    const bool hasPlainOnes = std::ranges::any_of(level.stages, [](const Stage& stage) {
        return std::ranges::any_of(stage.enemies, &QString::isEmpty, &Wave::type);
    });
    if (types.isEmpty() || (hasPlainOnes && !types.contains(QString())))
        types << QString();
    return types;
}

} // namespace throughline
