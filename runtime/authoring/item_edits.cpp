// The edits that change where items are.
#include "authoring/item_edits.h"

#include "authoring/clipping.h"
#include "authoring/drawn_enemies.h"
#include "authoring/edit_maker.h"
#include "authoring/linking.h"
#include "authoring/rearranging.h"
#include "authoring/stage_edits.h"
#include "level/editing.h"
#include "level/level_limits.h"
#include "level/measures.h"

namespace throughline::edits {
namespace {

/// Lifts the items, changes each, and drops them.
Outcome transformed(const Arrangement& now, const Items& items, bool isMove,
                    const std::function<void(Placed&, const Place& first, const Place& last)>& change)
{
    return placedOf(now, items).and_then([&](std::vector<Placed> all) {
        const auto [first, last] = extentOf(all, *now.axis);
        for (Placed& placed : all)
            change(placed, first, last);
        return rearranged(now, {items, all, isMove});
    });
}

Outcome copied(const Arrangement& now, const std::vector<Placed>& all, const Place& every, int times)
{
    if (std::ssize(all) * times > limits::enemies)
        return failure(tr("That would make more than the limit of 100,000 enemies."));
    std::vector<Placed> copies;
    for (int copy = 1; copy <= times; ++copy) {
        for (Placed placed : all) {
            placed.moveTo(placed.step + copy * every.of(placed));
            copies.push_back(placed);
        }
    }
    return rearranged(now, {{}, copies});
}

/// `distance` says how far the items go from where they were copied.
Edit pasted(const QJsonObject& clipping, std::function<Place(const Arrangement&, const Unclipped&)> distance)
{
    return ofArrangement([clipping, distance = std::move(distance)](const Arrangement& now) {
        return unclipped(now.document, clipping).and_then([&](const Unclipped& taken) {
            return copied(taken.document == now.document ? now : Arrangement::of(taken.document), taken.items,
                          distance(now, taken), 1);
        });
    });
}

Outcome withGapsClosed(const Arrangement& now, const Items& items)
{
    const std::set<int> stages = stagesAmong(items);
    Items others = items;
    std::erase_if(others,
                  [&](const Item& item) { return item.kind != Item::Kind::Key && stages.contains(item.stage); });
    return keepingLinks(now, [&](const Arrangement& unlinked) {
        return rearranged(unlinked, {others}).map([&](Changed changed) {
            for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage)
                changed.document = without(changed.document, {&Level::stages, *stage});
            return changed;
        });
    });
}

Outcome withEdgesSnapped(const Arrangement& now, const std::set<int>& stages, const Snap& snap)
{
    const BeatGrid grid = gameGrid(*now.level);
    std::vector<StagePlan> plans = stagePlansOf(now);
    for (int stage = 0; stage < std::ssize(plans); ++stage) {
        const double end = grid.timeOfBeat(snap.nearest(grid, grid.beatAt(plans[stage].to)));
        const bool isLast = stage + 1 == std::ssize(plans);
        const bool fits = end > plans[stage].from + 0.1 && (isLast || end < plans[stage + 1].to - 0.1);
        if (!fits || (!stages.contains(stage) && !stages.contains(stage + 1)))
            continue;
        plans[stage].to = end;
        if (!isLast)
            plans[stage + 1].from = end;
    }
    return Changed{withStages(now, plans)};
}

Outcome withPlaced(const Arrangement& now, const std::vector<Placed>& items)
{
    for (const Placed& item : items) {
        if (item.kind == Item::Kind::Key ||
            specOf(&Level::stages).item().child(stageListOf(item.kind).key)->appliesTo(*now.level))
            continue;
        if (item.kind == Item::Kind::Enemy)
            return failure(tr("Only a tunnel has enemies."));
        return failure(now.level->course ? tr("Gates need the song's pace. See Level > Keep time with the song.")
                                         : tr("Only a block field has those."));
    }
    return rearranged(now, {{}, items});
}

void raiseInCave(Placed& placed, const Shift& shift, int fieldRows)
{
    const auto add = [&](const MemberId& member, double usual, double more) {
        const KeySpec& spec = specOf(member);
        const double value = std::clamp(placed.json.value(spec.key).toDouble(usual) + more, spec.low, spec.high);
        if (more != 0)
            placed.json.insert(spec.key, std::round(value * 100) / 100);
    };
    // A `centre` moves an opening through about half of the field.
    const double share = 2.0 * shift.rows / fieldRows;
    if (placed.kind == Item::Kind::PathPoint)
        add(&PathPoint::centre, 0.5, shift.centre + share);
    else if (placed.kind == Item::Kind::Gate)
        add(&Gate::centre, 0.5, share);
    else if (placed.kind == Item::Kind::Piece)
        add(&Placement::row, 1, shift.rows);
    else
        add(&Pickup::above, 0, shift.rows);
}

} // namespace

Edit place(const Placed& item, bool isSelected)
{
    return ofArrangement([item, isSelected](const Arrangement& now) {
        return withPlaced(now, {item}).map([&](Changed changed) {
            if (!isSelected)
                changed.items.reset();
            return changed;
        });
    });
}

Edit placeAll(const std::vector<Placed>& items)
{
    return ofArrangement([items](const Arrangement& now) { return withPlaced(now, items); });
}

Edit moveItems(const ItemsAnchor& items, const Shift& shift)
{
    return ofItems(items, [shift](const Arrangement& now, const Items& chosen) {
        const QStringList lanes = enemyLanes(*now.level);
        return transformed(now, chosen, true, [&](Placed& placed, const Place&, const Place&) {
            placed.moveTo(placed.step + shift.by.of(placed));
            if (placed.kind == Item::Kind::Enemy && shift.lanes != 0) {
                const qsizetype lane = lanes.indexOf(placed.json.value(keyOf(&Wave::type)).toString()) + shift.lanes;
                const QString& type = lanes[std::clamp<qsizetype>(lane, 0, lanes.size() - 1)];
                placed.json.insert(keyOf(&Wave::type), type.isEmpty() ? QJsonValue(QJsonValue::Undefined) : type);
            } else if (isInCave(placed.kind)) {
                raiseInCave(placed, shift, now.level->field.rows);
            } else if (placed.kind == Item::Kind::Key && shift.value != 0) {
                const double value = placed.json.value(keyOf(&SignalKey::value)).toDouble() + shift.value;
                placed.json.insert(keyOf(&SignalKey::value), std::round(value * 1e6) / 1e6);
            }
        });
    });
}

Edit removeItems(const ItemsAnchor& items, bool closesGap)
{
    return ofItems(items, [closesGap](const Arrangement& now, const Items& chosen) {
        return placedOf(now, chosen).and_then([&](const auto&) {
            return closesGap && !stagesAmong(chosen).empty() ? withGapsClosed(now, chosen) : rearranged(now, {chosen});
        });
    });
}

Edit pasteItems(const QJsonObject& clipping, const Place& place)
{
    return pasted(clipping, [place](const Arrangement& now, const Unclipped& taken) {
        const Place first = extentOf(taken.items, *now.axis).first;
        return Place{place.step - first.step, place.beat - first.beat};
    });
}

Edit pasteItemsInStage(const QJsonObject& clipping, double position)
{
    return pasted(clipping, [position](const Arrangement& now, const Unclipped& taken) {
        const double steps = now.axis->firstStepOf(now.axis->stageAt(position)) - taken.stageStart;
        return Place{steps, now.axis->isTime() ? steps : 0};
    });
}

Edit duplicateItems(const ItemsAnchor& items)
{
    return ofItems(items, [](const Arrangement& now, const Items& chosen) {
        return placedOf(now, chosen).and_then([&](const std::vector<Placed>& all) {
            constexpr double columnsForABar = 10;
            const auto [first, last] = extentOf(all, *now.axis);
            const BeatGrid grid = gameGrid(*now.level);
            const double bar = Snap{0}.beatsAt(grid, first.beat);
            const auto beyond = [](double length, double unit) {
                return (std::floor(length / unit + 1e-6) + 1) * unit;
            };
            const bool endsWithStage = std::ranges::any_of(all, [end = last.step](const Placed& placed) {
                return placed.kind == Item::Kind::Stage && placed.end == end;
            });
            const double length = last.step - first.step;
            const double steps = endsWithStage ? length : beyond(length, now.axis->isTime() ? bar : columnsForABar);
            return copied(now, all, {steps, now.axis->isTime() ? steps : beyond(last.beat - first.beat, bar)}, 1);
        });
    });
}

Edit repeatItems(const ItemsAnchor& items, const Place& every, int times)
{
    return ofItems(items, [every, times](const Arrangement& now, const Items& chosen) {
        return placedOf(now, chosen).and_then([&](const auto& all) { return copied(now, all, every, times); });
    });
}

Edit reverseItems(const ItemsAnchor& items)
{
    return ofItems(items, [](const Arrangement& now, const Items& chosen) {
        const Items turned = stagesAmong(chosen).size() == 1 ? contentsOf(chosen, *now.level) : chosen;
        return transformed(now, turned, true, [](Placed& placed, const Place& first, const Place& last) {
            placed.moveTo(first.of(placed) + last.of(placed) - placed.end);
        });
    });
}

Edit stretchItems(const ItemsAnchor& items, double factor)
{
    return ofItems(items, [factor](const Arrangement& now, const Items& chosen) {
        return transformed(now, chosen, false, [&](Placed& placed, const Place& first, const Place&) {
            placed.step = first.of(placed) + (placed.step - first.of(placed)) * factor;
            placed.end = first.of(placed) + (placed.end - first.of(placed)) * factor;
            if (placed.kind == Item::Kind::Stage)
                placed.json = stretchedStage(placed.json, factor, *now.axis);
        });
    });
}

Edit snapItems(const ItemsAnchor& items, const Snap& snap)
{
    return ofItems(items, [snap](const Arrangement& now, const Items& chosen) -> Outcome {
        const BeatGrid grid = gameGrid(*now.level);
        Outcome snapped =
            transformed(now, contentsOf(chosen, *now.level), false, [&](Placed& placed, const Place&, const Place&) {
                const bool isInBeats = now.axis->isTime() || placed.kind == Item::Kind::Key;
                placed.moveTo(isInBeats ? snap.nearest(grid, placed.step) : std::round(placed.step));
            });
        const std::set<int> stages = stagesAmong(chosen);
        if (!snapped || stages.empty() || !now.axis->isTime())
            return snapped;
        return keepingLinks(Arrangement::of(snapped->document), [&](const Arrangement& unlinked) {
            return keepingDrawnEnemies(unlinked,
                                       [&](const Arrangement& each) { return withEdgesSnapped(each, stages, snap); });
        });
    });
}

} // namespace throughline::edits
