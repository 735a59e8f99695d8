// Plays a recorded run again, on its own level or an edited one, and says where it first goes otherwise.
#pragma once

#include "core/progress.h"
#include "run/run.h"

namespace throughline {

struct Divergence {
    Tick tick = 0;
    QString how; ///< a sentence

    /// With the tick and its time.
    QString text() const;
};

struct ReplayResult {
    Game game; ///< at the run's last tick, or at its end if that now comes sooner
    std::optional<Divergence> divergence;
    /// Each hit, miss and damage, and in a field, the Tri's column at that tick.
    std::vector<Event> events;
};

/// On the level that the run holds, against what was recorded.
ReplayResult replay(const Run& run, const ProgressCallback& progress = {});
/// On another level. It has the run's own seed, whatever that level's is, and that level's difficulty. If cancelled, it
/// ends where it has got to.
ReplayResult replay(const Run& run, const Level& level, const ProgressCallback& progress = {});

} // namespace throughline
