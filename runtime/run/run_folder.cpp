#include "run/run_folder.h"

#include "level/text_file.h"

#include <QDir>
#include <QStandardPaths>

namespace throughline {
namespace {

/// Newest first.
QFileInfoList runFiles()
{
    return QDir(runFolder()).entryInfoList({u'*' + runSuffix}, QDir::Files, QDir::Time);
}

} // namespace

QString runFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throughline/runs";
}

QString pathOfRun(const Run& run)
{
    return runFolder() + u'/' + run.started.toUTC().toString("yyyy-MM-dd-HHmmss-") + run.id + runSuffix;
}

void pruneRuns()
{
    const QFileInfoList files = runFiles();
    int withoutNotes = 0;
    for (const QFileInfo& file : files.size() > runsKept ? files : QFileInfoList()) {
        const auto runs = readRunFile(file.filePath());
        if (!runs || runs->size() > 1 || pathOfRun(runs->front()) != file.filePath())
            continue;
        withoutNotes += runs->front().mayBePruned() ? 1 : 0;
        if (runs->front().mayBePruned() && withoutNotes > runsKept)
            QFile::remove(file.filePath());
    }
}

void forEachStoredRun(const std::function<bool(Run)>& visit)
{
    for (const QFileInfo& file : runFiles()) {
        // Anything else was put here by hand, and storing it again would make a second copy.
        auto runs = readRunFile(file.filePath());
        if (runs && pathOfRun(runs->front()) == file.filePath() && !visit(std::move(runs->front())))
            return;
    }
}

std::vector<Run> storedRuns()
{
    std::vector<Run> all;
    SharedRunParts parts;
    forEachStoredRun([&](Run run) {
        parts.share(run);
        all.push_back(std::move(run));
        return true;
    });
    std::ranges::stable_sort(all, std::greater(), &Run::started);
    return all;
}

Result<void> storeRun(const Run& run)
{
    QDir().mkpath(runFolder());
    return writeAtomically(pathOfRun(run), writeRuns({run}));
}

} // namespace throughline
