#include "authoring/item_lists.h"

#include "level/editing.h"
#include "level/measures.h"

#include <QJsonArray>

#include <span>

namespace throughline {

ItemLists::Line ItemLists::lineOf(const Item& item, const QJsonValue& json) const
{
    Line line{json};
    if (item.kind != Item::Kind::Enemy) {
        line.slots = {{.beat = json[keyOf(&SignalKey::beat)].toDouble(), .place = 0}};
        return line;
    }
    const std::vector<Wave>& waves = m_now.level->stages[item.stage].enemies;
    if (item.index >= std::ssize(waves) || !m_now.hasSoundTiming(item.path(*m_now.level)))
        return line;
    const Wave& wave = waves[item.index];
    for (const double beat : wave.beats())
        line.slots.push_back({beat, false, static_cast<int>(line.slots.size())});
    for (const double beat : wave.arrivesAt)
        line.slots.push_back({beat, true, static_cast<int>(line.slots.size())});
    if (wave.seriesCount() == 0 && !line.slots.empty() && !wave.weight.given)
        line.settings = withoutTiming(json.toObject());
    return line;
}

ItemLists::List& ItemLists::listOf(const Item& item)
{
    const JsonPath path = item.path(*m_now.level).parent();
    Item owner{.kind = item.kind, .stage = std::max(0, path.index(1)), .signal = item.signal};
    const auto [found, isNew] = m_lists.try_emplace(owner, List{owner});
    for (const QJsonValue json : isNew ? valueAt(m_document, path).toArray() : QJsonArray()) {
        found->second.lines.push_back(lineOf(owner, json));
        ++owner.index;
    }
    return found->second;
}

void ItemLists::placeDrawn(int stage)
{
    List& list = listOf({Item::Kind::Enemy, stage});
    if (std::exchange(list.hasPlacedDrawn, true))
        return;
    if (!m_enemies)
        m_enemies = enemiesOf(*m_now.level);
    const Stage& typed = m_now.level->stages[stage];
    for (int wave = 0; wave < std::ssize(typed.enemies); ++wave) {
        if (!typed.enemies[wave].weight.given ||
            !m_now.hasSoundTiming(Item{Item::Kind::Enemy, stage, wave}.path(*m_now.level)))
            continue;
        const QJsonObject settings = withoutTiming(list.lines[wave].json.toObject());
        Line placed{settings, {}, settings, true};
        for (const auto& [item, appears, type] : *m_enemies) {
            if (item.stage == stage && item.index == wave && item.isDrawn())
                placed.slots.push_back({(-1 - item.place) * typed.spawnEvery, false, item.place});
        }
        list.lines[wave].json = withValue(list.lines[wave].json, {&Wave::weight}, QJsonValue::Undefined);
        list.lines[wave].isChanged = true;
        list.lines.push_back(placed);
    }
}

std::pair<ItemLists::Line*, ItemLists::Slot*> ItemLists::find(const Item& item)
{
    if (item.isDrawn())
        placeDrawn(item.stage);
    std::vector<Line>& lines = listOf(item).lines;
    const auto candidates = item.isDrawn() ? std::span(lines) : std::span(lines).subspan(item.index, 1);
    for (Line& line : candidates) {
        if (const auto slot = std::ranges::find(line.slots, item.place, &Slot::place); slot != line.slots.end())
            return {&line, &*slot};
    }
    return {};
}

void ItemLists::remove(const Item& item)
{
    const auto [line, slot] = find(item);
    if (line == nullptr)
        return;
    line->slots.erase(line->slots.begin() + (slot - line->slots.data()));
    line->isChanged = true;
    if (item.kind == Item::Kind::Enemy && line->json[keyOf(&Wave::weight)].isUndefined())
        line->settings = withoutTiming(line->json.toObject());
}

void ItemLists::select(const Item& enemy)
{
    if (Slot* slot = find(enemy).second)
        slot->selectedIn.insert(enemy.stage);
}

Result<void> ItemLists::add(const Placed& placed)
{
    const LevelAxis& axis = *m_now.axis;
    if (placed.kind == Item::Kind::Key) {
        const double beat = roundedBeat(placed.step);
        listOf({.kind = placed.kind, .signal = placed.signal})
            .lines.push_back({withValue(placed.json, {&SignalKey::beat}, beat), {{.beat = beat, .selectedIn = {0}}}});
        return {};
    }
    const double position = axis.positionOfStep(placed.step - placed.pastStageEnd);
    if (placed.step < axis.firstStepOf(0) - 1e-4)
        return failure(tr("That would put something before the level begins."));
    if (placed.kind == Item::Kind::Enemy && position > axis.edges().back() - 1e-4)
        return failure(tr("That would put an enemy past the level's end. Lengthen the last stage first."));
    if (isInCave(placed.kind) && position > axis.edges().back() + (placed.kind == Item::Kind::PathPoint ? 1e-4 : -1e-4))
        return failure(tr("That would put something past the level's end. Lengthen the last stage first."));
    const int stage = axis.stageAt(position);
    const double beat = std::max(0.0, axis.rounded(placed.step - axis.firstStepOf(stage)));
    std::vector<Line>& lines = listOf({placed.kind, stage}).lines;

    // What is put on the same beat of two linked stages is one thing, seen twice.
    const auto isTwin = [&](const Slot& slot) {
        return !slot.place && slot.beat == beat && slot.isByArrival == placed.isByArrival &&
               !slot.selectedIn.contains(stage);
    };
    const bool isSingle = isPoint(placed.kind);
    const QJsonValue json = isSingle ? withValue(placed.json, {atKey()}, beat) : placed.json;
    auto line = std::ranges::find_if(lines, [&](const Line& each) {
        return isSingle ? std::ranges::any_of(each.slots, isTwin) && each.json == json : each.settings == placed.json;
    });
    if (line == lines.end())
        line = lines.insert(line, {json, {}, isSingle ? std::nullopt : std::optional(placed.json)});
    auto slot = std::ranges::find_if(line->slots, isTwin);
    if (slot == line->slots.end())
        slot = line->slots.insert(slot, {beat, placed.isByArrival});
    slot->selectedIn.insert(stage);
    line->isChanged = true;
    return {};
}

QJsonArray ItemLists::written(const List& list, Items& selected) const
{
    std::vector<Line> lines = list.lines;
    if (list.owner.kind == Item::Kind::Key) {
        std::erase_if(lines, [](const Line& line) { return line.slots.empty(); });
        std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.slots.front().beat; });
    }
    QJsonArray array;
    for (Line& line : lines) {
        if (line.isChanged && list.owner.kind == Item::Kind::Enemy) {
            std::ranges::stable_sort(line.slots, {},
                                     [](const Slot& slot) { return std::pair(slot.isByArrival, slot.beat); });
            WaveBeats beats;
            for (const Slot& slot : line.slots)
                (slot.isByArrival ? beats.arriving : beats.appearing).push_back(slot.beat);
            line.json = waveAt(line.json.toObject(), beats);
        } else if (line.isChanged && line.slots.empty()) {
            line.json = QJsonValue::Undefined;
        }
        for (int place = 0; place < std::ssize(line.slots); ++place) {
            for (const int stage : line.slots[place].selectedIn)
                selected.insert({list.owner.kind, stage, static_cast<int>(array.size()), place, list.owner.signal});
        }
        if (!line.json.isUndefined())
            array.append(line.json);
    }
    return array;
}

Changed ItemLists::result() const
{
    const bool touchesStages = !m_lists.empty() && m_lists.begin()->first.kind != Item::Kind::Key;
    QJsonValue document = touchesStages ? m_document : m_now.document;
    Items selected;
    for (const auto& [owner, list] : m_lists) {
        const JsonPath path = owner.path(*m_now.level).parent();
        const QJsonArray array = written(list, selected);
        if (owner.kind == Item::Kind::Key) {
            const QJsonValue signal = givenValue(document.toObject(), path.parent());
            document = withValue(
                document, path.parent(),
                withValue(signal, path.after(2), array.isEmpty() ? QJsonValue::Undefined : QJsonValue(array)));
            continue;
        }
        // Without its own list, a linked stage would have another's again.
        const bool goes = array.isEmpty() && m_now.level->stages[owner.stage].repeated < 0;
        document = withValue(document, path, goes ? QJsonValue(QJsonValue::Undefined) : array);
        if (list.hasPlacedDrawn && !hasEffect(document.toObject(), path.parent() / &Stage::spawnEvery))
            document = withValue(document, path.parent() / &Stage::spawnEvery, QJsonValue::Undefined);
    }
    return {.document = document.toObject(), .items = selected};
}

} // namespace throughline
