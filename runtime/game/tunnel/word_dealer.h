// Gives a stage's enemies their words, so that those on screen together start with different letters.
#pragma once

#include "game/tunnel/schedule.h"

namespace throughline {

/// `spawns` are one stage's, in order of appearance.
/// `nextInOrder` goes from stage to stage, with the place that each ordered pool has reached.
void dealWords(std::vector<Spawn>& spawns, const TunnelRules& rules, Random random, std::vector<size_t>& nextInOrder);

} // namespace throughline
