// Finds the bot that plays most like the person who played some runs.
#pragma once

#include "run/run.h"

namespace throughline {

/// Only the runs of that game count. It fails if they hold too little play, or if it is cancelled.
Result<Ability> fitAbility(const std::vector<Run>& runs, Mode mode, const ProgressCallback& progress = {});

/// Such as "48 words a minute, with 4% wrong keys".
QString describeAbility(const Ability& ability, Mode mode);

} // namespace throughline
