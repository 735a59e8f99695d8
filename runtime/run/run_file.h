// The run file: a JSON object on each line, so that it can be added to as a run goes. A report is one with more runs.
#pragma once

#include "core/result.h"
#include "run/run.h"

namespace throughline {

inline const QString runSuffix = QStringLiteral(".tlrun");

/// How much of a run has been written.
struct RunProgress {
    bool begun = false;
    qsizetype ticks = 0;
    size_t inputs = 0;
    size_t heard = 0;
    size_t notes = 0;
    bool result = false;
};

QByteArray runFileHeader();
/// The lines for whatever the run has gained since `written`, which it moves on.
QByteArray runLines(const Run& run, RunProgress& written);
QByteArray writeRuns(const std::vector<Run>& runs);
/// The word files outside their levels' folders that a report of these runs would hold, but for those allowed.
QStringList outsideFilesOf(const std::vector<Run>& runs, const AllowedFiles& allowed);
/// What a tester sends: the runs under their name, with nothing of their machine's folders. It fails if there are
/// `outsideFilesOf` them.
Result<QByteArray> writeReport(std::vector<Run> runs, const QString& tester, const AllowedFiles& allowed = {});

/// A file that is cut off reads as far as it goes. There is at least one run.
Result<std::vector<Run>> readRuns(const QByteArray& bytes);
Result<std::vector<Run>> readRunFile(const QString& path);

} // namespace throughline
