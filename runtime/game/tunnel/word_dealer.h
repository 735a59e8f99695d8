// Gives a stage's enemies their words, so that those on screen together start with different letters.
#pragma once

#include "game/tunnel/schedule.h"

namespace throughline {

/// `spawns` are one stage's, in order of appearance.
void dealWords(std::vector<Spawn>& spawns, const TunnelRules& rules, Random random);

} // namespace throughline
