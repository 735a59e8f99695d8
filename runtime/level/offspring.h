// The enemies that others bring: fragments and escorts.
#pragma once

#include "level/diagnostic.h"

namespace throughline {

/// An enemy with all that it brings.
struct FamilySize {
    double enemies = 1;
    double words = 1;
};

/// For each type. One whose offspring would go on beyond the limit, or for ever, gets an error and brings none.
Named<FamilySize> checkOffspring(Level& level, Diagnostics& diagnostics);

} // namespace throughline
