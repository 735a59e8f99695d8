// The folder in which every run that is played here is kept, a file each.
#pragma once

#include "run/run_file.h"

namespace throughline {

/// Runs with notes are kept over and above these.
inline constexpr int runsKept = 50;

QString runFolder();
QString pathOfRun(const Run& run);
/// Removes the oldest runs without notes, beyond `runsKept`. A file that can't be read is left alone.
void pruneRuns();
/// Newest first.
std::vector<Run> storedRuns();
Result<void> storeRun(const Run& run);

} // namespace throughline
