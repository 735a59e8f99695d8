// The folder in which every run that is played here is kept, a file each.
#pragma once

#include "run/run_file.h"

namespace throughline {

/// Runs with notes, and other people's, are kept over and above these.
inline constexpr int runsKept = 50;

QString runFolder();
QString pathOfRun(const Run& run);
/// Removes the oldest of the person's own runs without notes, beyond `runsKept`. Any other file is left alone.
void pruneRuns();
/// One at a time, until `visit` returns false.
void forEachStoredRun(const std::function<bool(Run)>& visit);
/// Newest first.
std::vector<Run> storedRuns();
Result<void> storeRun(const Run& run);

} // namespace throughline
