#include "opened_level.h"

#include "arguments.h"
#include "authoring/intended.h"
#include "check/asset_checks.h"
#include "check/checks.h"
#include "check/fitting.h"
#include "console.h"
#include "core/spelling.h"
#include "level/difficulties.h"
#include "level/json_reader.h"
#include "run/run_file.h"

namespace throughline::cli {

namespace {

std::shared_ptr<const Song> songOf(const Level& level)
{
    return level.music.file.isEmpty()
               ? nullptr
               : loadSong(resolveAsset(level.folder, level.music.file), defaultSongCache()).value_or(nullptr);
}

} // namespace

OpenedLevel openLevel(const QString& path, Assets assets)
{
    const auto found = readLevelOrPack(path);
    if (!found)
        return {path, {}, nullptr, {found.error()}};
    const LevelFile& file = found->file;
    const QString& folder = found->folder;
    const CompiledLevel compiled = LevelCompiler().compile(file.document, folder);
    OpenedLevel opened{path, *found, compiled.level, file.warnings};
    std::ranges::copy(compiled.diagnostics, std::back_inserter(opened.diagnostics));
    if (assets != Assets::Skip)
        std::ranges::move(checkAssets(*compiled.level, compiled.assets), std::back_inserter(opened.diagnostics));
    std::ranges::copy_if(compiled.assets, std::back_inserter(opened.unreadableFiles), [&](const AssetUse& use) {
        return std::ranges::any_of(opened.diagnostics, [&](const Diagnostic& each) {
            return each.aboutAsset && each.isError() && each.path == use.path;
        });
    });
    // While there are errors, stand-in values would give warnings that are beside the point.
    if (assets == Assets::OpenAndCheck && std::ranges::none_of(opened.diagnostics, &Diagnostic::stopsPlay))
        std::ranges::move(checkLevel({*compiled.level, songOf(*compiled.level).get()}),
                          std::back_inserter(opened.diagnostics));
    std::erase_if(opened.diagnostics, [&](const Diagnostic& each) { return isIntended(file.document, each); });
    locate(opened.diagnostics, file.text);
    std::ranges::stable_sort(opened.diagnostics, {},
                             [](const Diagnostic& each) { return std::pair(each.line, each.column); });
    return opened;
}

OpenedLevel openPlayable(const QString& path, Assets assets)
{
    OpenedLevel opened = openLevel(path, assets);
    for (Diagnostic& diagnostic : opened.diagnostics) {
        if (!diagnostic.stopsPlay())
            diagnostic.severity = Diagnostic::Severity::Warning;
        tell(diagnostic.text(path));
    }
    if (hasErrors(opened.diagnostics))
        throw Problem{};
    return opened;
}

OpenedLevel openToPlay(const Arguments& arguments, Assets assets)
{
    OpenedLevel opened = openPlayable(arguments.one(), assets);
    opened.level = atChosenDifficulty(opened.level, arguments);
    return opened;
}

std::shared_ptr<const Level> atChosenDifficulty(const std::shared_ptr<const Level>& level, const Arguments& arguments)
{
    const QString name = arguments.has("--difficulty") ? arguments.text("--difficulty") : normalName;
    if (findDifficulty(*level, name) == nullptr)
        throw WrongCall{
            tr("The level has no difficulty %1. There is: %2.").arg(quote(name), difficultyNames(*level).join(", "))};
    return atDifficulty(level, name);
}

Bot botFor(const Arguments& arguments, Skill fallback, Mode mode)
{
    if (!arguments.has("--like"))
        return arguments.bot(fallback);
    if (arguments.has("--bot"))
        throw WrongCall{tr("--like goes in place of --bot.")};
    std::vector<Run> runs;
    for (const QString& path : arguments.texts("--like")) {
        auto read = readRunFile(path);
        if (!read)
            throw Problem{path + ": " + read.error()};
        std::ranges::move(*read, std::back_inserter(runs));
    }
    const Result<Ability> fitted = fitAbility(runs, mode);
    if (!fitted)
        throw Problem{fitted.error()};
    tell(tr("The fitted bot has %1.").arg(describeAbility(*fitted, mode)));
    return Bot(*fitted);
}

void requireOutput(const QString& path, OutputKind kind, const OpenedLevel& opened)
{
    if (const auto allowed = checkOutput(path, kind, assetPaths(opened.document(), opened.found.folder) << opened.path);
        !allowed)
        throw Problem{allowed.error()};
}

void saveOutput(const LevelContents& contents, const QString& path)
{
    AllowedFiles imported;
    for (const QString& file : contents.imported)
        imported << realPlace(file);
    if (const QStringList outside = outsideFilesAdopted(contents, path, imported); !outside.isEmpty())
        throw Problem{
            tr("%1 is outside the level's folder, and would be inside that of the output. Choose another place for it.")
                .arg(quote(outside.front()))};
    if (const Result<Saved> saved = saveWithAssets(contents, path); !saved)
        throw Problem{saved.error()};
}

AllowedFiles requireAllowed(const Arguments& arguments, const QStringList& outside)
{
    if (!outside.isEmpty() && !arguments.has("--include-outside"))
        throw Problem{outsideMessage(outside) + u'\n' +
                      tr("Nothing was written. If they may be sent on, add --include-outside.")};
    return {outside.begin(), outside.end()};
}

Simulation previewOf(const OpenedLevel& opened, std::int64_t seed, Skill bot)
{
    Simulation simulation(opened.level, Driver::preview(seed, bot));
    simulation.setSong(songOf(*opened.level));
    return simulation;
}

void tellNotFinite(Evaluator& values)
{
    for (const QString& text : values.takeNotFinite())
        tell(tr("warning: %1 is not a finite number, so it is used as 0.").arg(quote(text)));
}

} // namespace throughline::cli
