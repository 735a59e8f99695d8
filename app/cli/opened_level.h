// A level file read, compiled and checked for a command.
#pragma once

#include "level/compiler.h"
#include "session/simulation.h"

namespace throughline::cli {

struct OpenedLevel {
    QJsonObject document;
    std::shared_ptr<const Level> level; ///< null if the file could not be read at all
    Diagnostics diagnostics;            ///< located, in the order of the file
};

enum class Assets { Skip, Open, OpenAndCheck };

OpenedLevel openLevel(const QString& path, Assets assets);

/// Tells what is wrong, and throws Problem unless the level plays as written. It does without a song or a picture.
OpenedLevel openPlayable(const QString& path, Assets assets = Assets::Skip);

/// The level's preview, with its song.
Simulation previewOf(const OpenedLevel& opened, std::int64_t seed, Skill bot);

/// Tells which expressions have not been finite.
void tellNotFinite(Evaluator& values);

} // namespace throughline::cli
