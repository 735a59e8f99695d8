// The commands of throughline-cli. Each returns the exit status.
#pragma once

#include "arguments.h"

namespace throughline::cli {

// file_commands.cpp
int check(const Arguments& arguments);
int format(const Arguments& arguments);
int pack(const Arguments& arguments);
int unpackFile(const Arguments& arguments);
int schema(const Arguments& arguments);
int reference(const Arguments& arguments);

// import_command.cpp
int importFile(const Arguments& arguments);

// draft_commands.cpp
int draft(const Arguments& arguments);
int tune(const Arguments& arguments);

// song_commands.cpp
int beats(const Arguments& arguments);
int sections(const Arguments& arguments);

// signal_commands.cpp
int eval(const Arguments& arguments);
int signalsOverTime(const Arguments& arguments);

// game_commands.cpp
int generate(const Arguments& arguments);
int listSpawns(const Arguments& arguments);
int simulate(const Arguments& arguments);
int replayRuns(const Arguments& arguments);

// field_commands.cpp
int listGates(const Arguments& arguments);
int listPickups(const Arguments& arguments);

// picture_commands.cpp
int render(const Arguments& arguments);

// flash_command.cpp
int flashes(const Arguments& arguments);

} // namespace throughline::cli
