// How fast a stage must be typed.
#pragma once

#include "game/tunnel/schedule.h"

namespace throughline {

/// For each stage, the slowest typing that takes no damage, in words a minute. Cancelled, they are too low.
std::vector<double> demandsOf(const Schedule& schedule, size_t stages, const ProgressCallback& goesOn);

} // namespace throughline
