// Says in words what is selected on the timeline.
#pragma once

#include "authoring/arranging.h"

namespace throughline {

/// Where and when an enemy, a cue or a key is.
QString itemSummary(const Arrangement& now, const Item& item);
/// Such as "3 enemies".
QString countOfItems(Item::Kind kind, int count);
/// From when to when they are.
QString itemsSummary(const Arrangement& now, const Items& items);

} // namespace throughline
