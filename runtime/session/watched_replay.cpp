#include "session/watched_replay.h"

namespace throughline {

Replay Replay::of(const QString& title, const Run& run, std::shared_ptr<const Level> level,
                  const ProgressCallback& progress)
{
    const auto kept = std::make_shared<const Run>(run);
    auto seeded = std::make_shared<Level>(*level);
    seeded->seed = run.setup.seed;
    level = std::move(seeded);
    ReplayResult again = replay(run, *level, progress);
    Playthrough playthrough(std::make_shared<const Rules>(again.game.rules()),
                            {run.setup, Skill::Idle, {kept, &kept->inputs}});
    playthrough.survey(again.game.tick(), progress);
    return {title,
            std::move(level),
            kept,
            std::move(again.events),
            again.divergence,
            again.game.runState(),
            std::move(playthrough)};
}

} // namespace throughline
