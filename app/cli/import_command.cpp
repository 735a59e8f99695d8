// The command that takes a timed file into a level.
#include "commands.h"
#include "console.h"
#include "core/spelling.h"
#include "drafting/importing.h"
#include "opened_level.h"

namespace throughline::cli {
namespace {

QString trackList(const TimedFile& file)
{
    QStringList names;
    for (const NoteTrack& track : file.tracks)
        names << quote(track.name);
    return names.join(", ");
}

std::set<int> tracksNamed(const QStringList& names, const TimedFile& file)
{
    std::set<int> tracks;
    for (const QString& name : names) {
        const auto found = std::ranges::find_if(
            file.tracks, [&](const NoteTrack& track) { return track.name.compare(name, Qt::CaseInsensitive) == 0; });
        if (found == file.tracks.end())
            throw WrongCall{file.tracks.empty()
                                ? tr("Only a MIDI file has tracks.")
                                : tr("There is no track %1. There are %2.").arg(quote(name), trackList(file))};
        tracks.insert(static_cast<int>(found - file.tracks.begin()));
    }
    return tracks;
}

} // namespace

int importFile(const Arguments& arguments)
{
    const QString path = arguments.positional(2, 2).back();
    const QString out = arguments.text("-o");
    ImportChoices choices{.pace = {arguments.number("--wpm", 5, 300, TypingPace().wordsPerMinute)},
                          .shift = arguments.number("--shift", -60, 60, 0)};
    const OpenedLevel opened = openPlayable(arguments.positional(2, 2).front());
    if (!isSameFile(out, opened.path) || !opened.found.levelEntry.isEmpty())
        requireOutput(out, OutputKind::Level, opened);
    const ReadTimedFile file = readTimedFile(path);
    if (!file)
        throw Problem{file.error().text(path)};
    choices.tracksAsEnemies = tracksNamed(arguments.texts("--enemies"), *file);
    choices.tracksAsSignals = tracksNamed(arguments.texts("--signal"), *file);
    choices.tracksAsPickups = tracksNamed(arguments.texts("--pickups"), *file);
    choices.tracksAsGates = tracksNamed(arguments.texts("--gates"), *file);

    LevelContents contents{{}, {}, opened.found.folder};
    if (const QString song = songNamedBy(*file, path); !song.isEmpty() && !isSameSong(song, *opened.level))
        choices.song = *contents.imported.insert(song);
    const Result<Import> made = importedInto({opened.document(), opened.level}, *file, choices);
    if (!made)
        throw Problem{path + ": " + made.error()};
    contents.json = made->document;
    saveOutput(contents, out);

    for (const QString& line : made->taken)
        printLine(tr("Taken: %1").arg(line));
    for (const QString& line : made->leftOut)
        printLine(tr("Left out: %1").arg(line));
    const auto isGiven = [&](const char* option) { return arguments.has(option); };
    if (!file->tracks.empty() &&
        std::ranges::none_of(std::array{"--enemies", "--signal", "--pickups", "--gates"}, isGiven))
        printLine(tr("Left out: the tracks, which --enemies, --pickups, --gates and --signal take by name: %1.")
                      .arg(trackList(*file)));
    return 0;
}

} // namespace throughline::cli
