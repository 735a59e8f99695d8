// What the speakers would play of a stretch of a level, as a WAV file.
#pragma once

#include "simulation/simulation.h"

namespace throughline {

/// The song and the effects, in 16 bits. Its first sample is the game's time `from`. Cancelling gives an error.
Result<void> writeSoundtrack(Simulation& simulation, double from, double seconds, const QString& path,
                             const ProgressCallback& progress);

} // namespace throughline
