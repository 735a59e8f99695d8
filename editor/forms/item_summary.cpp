#include "forms/item_summary.h"

#include "authoring/linking.h"
#include "authoring/placed.h"
#include "forms/value_editor.h"
#include "level/measures.h"
#include "style/controls.h"

namespace throughline {
namespace {

/// As the ruler counts.
QString placeText(const Arrangement& now, double step, bool isKey)
{
    if (!now.axis->isTime() && !isKey)
        return tr("column %1").arg(numberShown(step));
    const BeatGrid grid = gameGrid(*now.level);
    const double bar = std::floor(grid.barOfBeat(step) + 1e-4);
    const double beat = std::round(100 * (step - grid.beatOfBar(bar))) / 100;
    return tr("bar %1, beat %2 (%3)")
        .arg(numberShown(bar + 1), numberShown(beat + 1), clockText(std::max(0.0, grid.timeOfBeat(step))));
}

QString linkText(const Arrangement& now, const Items& items)
{
    const bool isShared = std::ranges::any_of(items, [&](const Item& item) {
        return item.kind != Item::Kind::Key && firstLinkedStage(*now.level, item.stage).has_value();
    });
    return isShared ? u' ' + tr("Linked stages change together.") : QString();
}

} // namespace

QString itemSummary(const Arrangement& now, const Item& item)
{
    const auto placed = placedOf(now, {item});
    if (!placed)
        return placed.error();
    const Placed& one = placed->front();
    QString sentence = one.isByArrival ? tr("Arrives at %1.") : tr("At %1.");
    if (item.isDrawn())
        sentence = tr("Drawn by weight, at %1.");
    return sentence.arg(placeText(now, one.step, item.kind == Item::Kind::Key)) + linkText(now, {item});
}

QString countOfItems(Item::Kind kind, int count)
{
    switch (kind) {
    case Item::Kind::Enemy: return count == 1 ? tr("Enemy") : tr("%L1 enemies").arg(count);
    case Item::Kind::Cue: return count == 1 ? tr("Cue") : tr("%L1 cues").arg(count);
    case Item::Kind::PathPoint: return count == 1 ? tr("Path point") : tr("%L1 path points").arg(count);
    case Item::Kind::Piece: return count == 1 ? tr("Placed piece") : tr("%L1 placed pieces").arg(count);
    case Item::Kind::Gate: return count == 1 ? tr("Gate") : tr("%L1 gates").arg(count);
    case Item::Kind::Pickup: return count == 1 ? tr("Pickup") : tr("%L1 pickups").arg(count);
    case Item::Kind::Key: return count == 1 ? tr("Key") : tr("%L1 keys").arg(count);
    case Item::Kind::Stage: break;
    }
    return count == 1 ? tr("Stage") : tr("%L1 stages").arg(count);
}

QString itemsSummary(const Arrangement& now, const Items& items)
{
    if (items.size() == 1)
        return itemSummary(now, *items.begin());
    const auto all = placedOf(now, items);
    if (!all)
        return all.error();
    const auto [first, last] = extentOf(*all, *now.axis);
    const bool areKeys = items.begin()->kind == Item::Kind::Key;
    return tr("From %1 to %2.")
               .arg(placeText(now, areKeys ? first.beat : first.step, areKeys),
                    placeText(now, areKeys ? last.beat : last.step, areKeys)) +
           linkText(now, items);
}

} // namespace throughline
