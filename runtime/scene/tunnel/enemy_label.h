// What is written beside an enemy.
#pragma once

#include "scene/frame.h"
#include "signals/moment.h"

namespace throughline {

/// Without its place in the picture. Nothing for one that has nothing to say just now.
std::optional<Label> labelOf(const LiveEnemy& enemy, const Moment& moment);

} // namespace throughline
