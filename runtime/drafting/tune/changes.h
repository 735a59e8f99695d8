// Says how two versions of a level differ for a player.
#pragma once

#include "game/rules.h"

namespace throughline {

/// A line for each thing that differs, such as "Letters in a word: 4.2 → 4.9". Most are means over the level.
QStringList describeChanges(const Rules& before, const Rules& after, std::int64_t seed);

} // namespace throughline
