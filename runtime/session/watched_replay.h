// A recorded run that is looked at in place of the preview.
#pragma once

#include "run/replay.h"
#include "simulation/playthrough.h"

namespace throughline {

struct Replay {
    QString title;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Run> run;
    std::vector<Event> events;
    std::optional<Divergence> divergence;
    RunState end;
    Playthrough playthrough;

    /// The run on the level that it holds, or on another. It plays all of it, so keep it off the UI thread.
    static Replay of(const QString& title, const Run& run, std::shared_ptr<const Level> level,
                     const ProgressCallback& progress = {});

    /// A run that has ended goes on to its result screen.
    double seconds() const { return secondsOf(end.tick) + (end.outcome == Outcome::Alive ? 0 : 2); }
};

} // namespace throughline
