// How a run is described to people.
#pragma once

#include "run/run.h"

namespace throughline {

QString levelNameOf(const Run& run);
/// A tester's name, "You" or "The novice bot".
QString playerOf(const Run& run);
/// The date and the time of day; only the time, if it was today.
QString startOf(const Run& run);
/// "Lost at 1:05.3".
QString endOf(const Run& run);

} // namespace throughline
