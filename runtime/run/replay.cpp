#include "run/replay.h"

#include "core/spelling.h"

namespace throughline {
namespace {

QString wordsOn(const TunnelGame& game)
{
    QStringList words;
    for (const LiveEnemy& enemy : game.enemies()) {
        for (const Word* word : enemy.spawn->words)
            words << quote(word->text);
    }
    return words.isEmpty() ? tr("none") : words.mid(0, 8).join(", ");
}

QString differenceBetween(const Game& then, const Game& now)
{
    const RunState& was = then.runState();
    const RunState& is = now.runState();
    if (then.mode() != now.mode())
        return tr("The level is for the other game.");
    if (was.total.damage != is.total.damage)
        return is.total.damage > was.total.damage ? tr("The player now takes damage here.")
                                                  : tr("The player took damage here, and now takes less or none.");
    if (was.outcome != is.outcome)
        return now.isOver() ? tr("The run now ends here.") : tr("The run ended here, and now goes on.");
    if (then.tunnel() != nullptr && wordsOn(*then.tunnel()) != wordsOn(*now.tunnel()))
        return tr("The words on screen were %1, and are now %2.").arg(wordsOn(*then.tunnel()), wordsOn(*now.tunnel()));
    if (was.total.hits != is.total.hits)
        return is.total.hits > was.total.hits ? tr("There is now a hit here.") : tr("A hit here is no longer one.");
    if (was.total.score != is.total.score)
        return tr("The score was %1, and is now %2.").arg(was.total.score).arg(is.total.score);
    return tr("The player's position or speed is not as it was.");
}

void gatherEvents(const Game& game, std::int64_t& seen, std::vector<Event>& events)
{
    const RunState& runState = game.runState();
    for (const Event& event : runState.eventsSince(std::exchange(seen, runState.eventCount))) {
        if (event.kind == Event::Kind::Hit || event.kind == Event::Kind::Miss || event.kind == Event::Kind::Damage)
            events.push_back(event);
    }
}

/// On another level, the one that was `played` goes alongside, to tell exactly when and how the two part.
ReplayResult replayBeside(const Run& run, const Level* played, const Level& level, const ProgressCallback& progress)
{
    const auto inputs = std::make_shared<const Inputs>(run.inputs);
    std::optional<Play> then;
    if (played != nullptr)
        then.emplace(std::make_shared<const Rules>(rulesOf(*played)), run.setup, inputs);
    Play now(std::make_shared<const Rules>(rulesOf(level)), run.setup, inputs);
    std::optional<Divergence> divergence;
    std::vector<Event> events;
    std::int64_t seen = 0;
    for (Tick tick = run.setup.firstTick;; ++tick) {
        if (then)
            then->act();
        now.act();
        gatherEvents(now.game(), seen, events);
        const RunState& runState = now.game().runState();
        const bool isLast = tick == run.lastTick();
        const bool asRecorded = isLast ? !run.result || *run.result == RunResult::of(runState)
                                       : run.trace.at(tick - run.setup.firstTick) == static_cast<char>(runState.hash) &&
                                             !now.game().isOver();
        if (!divergence && then && RunResult::of(then->game().runState()) != RunResult::of(runState))
            divergence = {tick, differenceBetween(then->game(), now.game())};
        else if (!divergence && !asRecorded)
            divergence = {tick,
                          tr("Its own level and inputs do not give what was recorded, so the file has been altered.")};
        const bool isCancelled = progress && tick % ticksPerSecond == 0 &&
                                 !progress(static_cast<double>(tick) / static_cast<double>(run.lastTick() + 1));
        if (isLast || isCancelled || now.game().isOver())
            return {now.game(), divergence, events};
        if (then)
            then->step();
        now.step();
    }
}

} // namespace

QString Divergence::text() const
{
    return tr("It first differs at tick %1 (%2 s).").arg(tick).arg(secondsOf(tick), 0, 'f', 2) + u' ' + how;
}

ReplayResult replay(const Run& run, const ProgressCallback& progress)
{
    return replayBeside(run, nullptr, *playedLevel(run, run.folder).level, progress);
}

ReplayResult replay(const Run& run, const Level& level, const ProgressCallback& progress)
{
    return replayBeside(run, playedLevel(run, run.folder).level.get(), level, progress);
}

} // namespace throughline
