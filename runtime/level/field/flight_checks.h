// The errors and warnings of a block field.
#pragma once

#include "level/field/course.h"

namespace throughline {

/// Widths and rows that the Tri doesn't fit, and pieces that can't be read.
void checkFieldNumbers(const Level& level, Diagnostics& diagnostics);

/// The gates that are not open all the while that the Tri at rest passes.
std::vector<Blockage> findShutGates(const Level& level, const Course& course, Diagnostics& diagnostics);

/// What can't be flown, and what is cut off.
void checkDrawing(const Level& level, const Course& course, Diagnostics& diagnostics);

/// The beats of the grid from which and to which the Tri at rest is in the gate's column.
Range passingOf(const PlacedGate& gate, const Level& level, const Course& course, const SongPace& song);
bool isOpenInTime(const PlacedGate& gate, const Range& passing);

} // namespace throughline
