// The commands that make a level from a song, and that tune one.
#include "commands.h"
#include "console.h"
#include "core/spelling.h"
#include "drafting/drafting.h"
#include "drafting/tuning.h"
#include "opened_level.h"

#include <QFileInfo>

namespace throughline::cli {
namespace {

Mode modeNamed(const QString& name)
{
    for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
        if (name == modeName(mode))
            return mode;
    }
    throw WrongCall{tr("--mode takes tunnel or blocks, not %1.").arg(quote(name))};
}

/// "night-club" serves for "Night club".
QString lookNamed(const QString& wanted)
{
    for (const QString& name : lookNames()) {
        if (name.compare(QString(wanted).replace(u'-', u' '), Qt::CaseInsensitive) == 0)
            return name;
    }
    throw WrongCall{tr("There is no look %1. There is: %2.").arg(quote(wanted), lookNames().join(", "))};
}

/// Those of --with, or else any lyrics that lie beside the song.
std::vector<TimedFile> timedFilesFor(const Arguments& arguments, const QString& song, Mode mode)
{
    std::vector<TimedFile> files;
    for (const QString& path : arguments.texts("--with")) {
        const ReadTimedFile file = readTimedFile(path);
        if (!file)
            throw Problem{file.error().text(path)};
        files.push_back(*file);
    }
    if (files.empty() && !arguments.has("--no-lyrics") && specOf(&Stage::enemies).appliesTo(mode)) {
        if (const std::optional<FoundLyrics> beside = lyricsBeside(song)) {
            tell(tr("Using the lyrics in %1. --no-lyrics leaves them out.").arg(quote(beside->name)));
            files.push_back(beside->file);
        }
    }
    return files;
}

std::set<int> stagesNamed(const QStringList& names, const OpenedLevel& opened)
{
    QStringList known;
    for (int stage = 0; stage < std::ssize(opened.level->stages); ++stage)
        known << entityName(opened.document(), {&Level::stages, stage});
    std::set<int> stages;
    for (const QString& name : names) {
        if (!known.contains(name))
            throw WrongCall{tr("The level has no stage %1.").arg(quote(name)) + didYouMean(name, known)};
        stages.insert(static_cast<int>(known.indexOf(name)));
    }
    return stages;
}

/// Runs the work behind a progress bar, and throws Problem if it fails.
auto shown(const QString& task, const auto& work)
{
    ProgressBar bar(task);
    auto result = work([&bar](double share) { return bar.show(share); });
    bar.clear();
    if (!result)
        throw Problem{result.error()};
    return std::move(*result);
}

} // namespace

int draft(const Arguments& arguments)
{
    const QString song = QFileInfo(arguments.one()).absoluteFilePath();
    const QString out = arguments.text("-o");
    const DraftChoices choices{modeNamed(arguments.text("--mode")),
                               arguments.number("--wins", 0, 1, DraftChoices().wins),
                               arguments.has("--look") ? lookNamed(arguments.text("--look")) : QString(),
                               arguments.whole("--seed", DraftChoices().seed)};
    if (const auto allowed = checkOutput(out, OutputKind::Level, arguments.texts("--with") << song); !allowed)
        throw Problem{allowed.error()};
    const std::vector<TimedFile> timedFiles = timedFilesFor(arguments, song, choices.mode);
    DraftSource source =
        shown(tr("Listening"), [&](const ProgressCallback& progress) { return sourceOfSong(song, progress); });
    source.timedFiles = timedFiles;
    const Draft made = shown(tr("Drafting"), [&](const ProgressCallback& progress) {
        return tunedDraft(source, choices, progress).map_error([&](const QString& why) {
            return arguments.one() + ": " + why;
        });
    });
    saveOutput({made.document, {}, QFileInfo(out).absolutePath(), {song}}, out);
    for (const QString& line : made.summary)
        printLine(line);
    for (const QString& line : made.warnings)
        tell("warning: " + line);
    return 0;
}

int tune(const Arguments& arguments)
{
    const QString out = arguments.text("-o");
    const double wins = arguments.number("--wins", 0, 1);
    const OpenedLevel opened = openPlayable(arguments.one());
    const TuningChoices choices{{wins, botFor(arguments, Skill::Crowd, opened.level->mode),
                                 atChosenDifficulty(opened.level, arguments)->playedAt.name},
                                stagesNamed(arguments.texts("--stage"), opened)};
    if (!choices.stages.empty() && choices.goal.difficulty != normalName)
        throw WrongCall{tr("A difficulty is for the whole level, so --stage can't go with it.")};
    if (!isSameFile(out, opened.path) || !opened.found.levelEntry.isEmpty())
        requireOutput(out, OutputKind::Level, opened);
    const Tuning tuning = shown(tr("Tuning"), [&](const ProgressCallback& progress) {
        return tuned(opened.document(), opened.found.folder, choices, progress);
    });
    saveOutput({tuning.document, {}, opened.found.folder}, out);
    printLine(QString::number(tuning.wins, 'f', 3));
    tell(tr("Wins: %1 → %2").arg(percentText(tuning.winsBefore), percentText(tuning.wins)));
    for (const QString& line : tuning.changes)
        tell(line);
    if (!tuning.isReached())
        tell(tr("%1 can't be reached. This is the nearest that was found.").arg(percentText(wins)));
    return tuning.isReached() ? 0 : 1;
}

} // namespace throughline::cli
