// Checks the values that are each in range, but may not go together.
#pragma once

#include "level/diagnostic.h"
#include "level/level.h"

namespace throughline {

/// Whatever is over a limit is also cut down in `level`, so that a preview of it can go on.
void checkConsistency(Level& level, Diagnostics& diagnostics);

} // namespace throughline
