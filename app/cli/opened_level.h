// A level file read, compiled and checked for a command.
#pragma once

#include "level/compiler.h"
#include "level/saving.h"
#include "output/output_check.h"
#include "pack/pack.h"
#include "simulation/simulation.h"

namespace throughline::cli {

class Arguments;

struct OpenedLevel {
    QString path;
    FoundLevel found;
    std::shared_ptr<const Level> level; ///< null if the file could not be read at all
    Diagnostics diagnostics;            ///< located, in the order of the file
    std::vector<AssetUse> unreadableFiles;

    const QJsonObject& document() const { return found.file.document; }
};

enum class Assets { Skip, Open, OpenAndCheck };

OpenedLevel openLevel(const QString& path, Assets assets);

/// Tells what is wrong, and throws Problem unless the level plays as written. It does without a song or a picture.
OpenedLevel openPlayable(const QString& path, Assets assets = Assets::Skip);

/// The command's one level, at the difficulty that --difficulty names.
OpenedLevel openToPlay(const Arguments& arguments, Assets assets = Assets::Skip);
/// Throws WrongCall if the level has none of that name.
std::shared_ptr<const Level> atChosenDifficulty(const std::shared_ptr<const Level>& level, const Arguments& arguments);

/// The one that --bot names, or one that is fitted to the runs of --like.
Bot botFor(const Arguments& arguments, Skill fallback, Mode mode);

/// Throws Problem unless the file may be replaced by an output of that kind, made from that level.
void requireOutput(const QString& path, OutputKind kind, const OpenedLevel& opened);
/// Saves a level with its files. Throws Problem if that fails, or would pass an outside file off as its own.
void saveOutput(const LevelContents& contents, const QString& path);
/// Takes files outside the level's folder. Throws Problem if there are any, unless --include-outside allows them.
AllowedFiles requireAllowed(const Arguments& arguments, const QStringList& outside);

/// The level's preview, with its song.
Simulation previewOf(const OpenedLevel& opened, std::int64_t seed, Skill bot);

/// Tells which expressions have not been finite.
void tellNotFinite(Evaluator& values);

} // namespace throughline::cli
