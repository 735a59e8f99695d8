// The edits of what is selected on the timeline. Each says which items are to be selected afterwards.
#pragma once

#include "authoring/anchor.h"
#include "authoring/edit.h"
#include "authoring/placed.h"
#include "authoring/snap.h"

namespace throughline::edits {

/// Any new item but a stage. It doesn't change the selection unless it `isSelected`.
Edit place(const Placed& item, bool isSelected);
/// They are selected.
Edit placeAll(const std::vector<Placed>& items);

struct Shift {
    Place by;
    int lanes = 0;     ///< enemies get the type that many lanes down, as far as there are lanes
    int rows = 0;      ///< by which what is in a cave rises
    double value = 0;  ///< added to keys
    double centre = 0; ///< added to path points
};

Edit moveItems(const ItemsAnchor& items, const Shift& shift);
/// A stage leaves its time to a neighbour, unless what follows is to close the gap.
Edit removeItems(const ItemsAnchor& items, bool closesGap = false);
/// The first of them goes to the place.
Edit pasteItems(const QJsonObject& clipping, const Place& place);
/// Into the stage at that position, as far from its start as they were from that of their own.
Edit pasteItemsInStage(const QJsonObject& clipping, double position);
/// The copy begins a whole number of bars later, as soon as there is room.
Edit duplicateItems(const ItemsAnchor& items);
Edit repeatItems(const ItemsAnchor& items, const Place& every, int times);
/// Several stages change places. Of a single one, its contents do.
Edit reverseItems(const ItemsAnchor& items);
/// The first stays where it is.
Edit stretchItems(const ItemsAnchor& items, double factor);
Edit snapItems(const ItemsAnchor& items, const Snap& snap);

/// For those of that kind. `within` is a path within the item, or for an enemy within its wave.
Edit setItemValue(const ItemsAnchor& items, Item::Kind kind, const JsonPath& within, const QJsonValue& value);
/// One for each enemy, in order of time. An empty one leaves the enemy as it is.
Edit typeWords(const ItemsAnchor& enemies, const QStringList& words);
/// Whether they are placed by when they arrive, or by when they appear. They come at the same times as before.
Edit placeByArrival(const ItemsAnchor& enemies, bool byArrival);
/// Turns the enemies that the items' stages draw by weight into placed ones, with the same words.
Edit makeEditable(const ItemsAnchor& items);

enum class WaveKind { Series, SingleBeats, Drawn };
/// Nothing for a wave that mixes them.
std::optional<WaveKind> kindOfWave(const QJsonValue& wave);
/// The keys that say when the enemies of such a wave come.
QStringList keysOfWaveKind(WaveKind kind);
Edit setWaveKind(const Anchor& wave, WaveKind kind);

/// The later stages repeat the first.
Edit linkStages(const ItemsAnchor& stages);
Edit unlinkStages(const ItemsAnchor& items);

} // namespace throughline::edits
