// How fast a stage must be typed.
#pragma once

#include "game/tunnel/schedule.h"

namespace throughline {

/// For each stage, the slowest typing that takes no damage, in words a minute.
std::vector<double> demandsOf(const Schedule& schedule, size_t stages);

} // namespace throughline
