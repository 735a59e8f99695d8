#include "signals/moment.h"

#include "core/easing.h"

namespace throughline {

Tri Moment::tri() const
{
    return game.field()->triBefore(1 - clamp01(time * ticksPerSecond - static_cast<double>(game.tick())));
}

double Moment::position() const
{
    return game.followsSong() ? time : tri().x;
}

double Moment::distance() const
{
    const auto inTunnel = [this](const TunnelGame& tunnel) {
        // A lost run coasts to a halt.
        const RunState& runState = game.runState();
        const double coasted = std::min(1.0, (time - secondsOf(runState.endTick)) / 2);
        return tunnel.rules().distanceAt(
            runState.outcome == Outcome::Lost ? secondsOf(runState.endTick) + coasted * (2 - coasted) : time);
    };
    return game.visit(inTunnel, [this](const FieldGame& field) { return tri().songX() * field.rules().cell; });
}

double Moment::speed() const
{
    if (game.runState().outcome == Outcome::Lost)
        return 0;
    return game.visit(
        [this](const TunnelGame& tunnel) { return tunnel.rules().stages[game.runState().stage].speedAt(time); },
        [](const FieldGame& field) { return field.speed() * field.rules().cell; });
}

const Stage& Moment::stage(int index) const
{
    if (index < std::ssize(level.stages))
        return level.stages[std::max(index, 0)];
    return level.isEndless() ? level.endlessStage : level.stages.back();
}

double Moment::transition() const
{
    const double seconds = currentStage().transition;
    return game.runState().stage == 0 || seconds <= 0 ? 1
                                                      : smooth((time - secondsOf(game.runState().stageTick)) / seconds);
}

StageSignals Moment::tunnelStage(int index) const
{
    const TunnelRules& rules = game.tunnel()->rules();
    const StageSpan& span = rules.stages[index].span;
    return {std::max(0.0, rules.grid.beatAt(time) - span.firstBeat), static_cast<double>(index),
            clamp01((time - span.start) / (span.end - span.start)), game.tunnel()->schedule().rating(index)};
}

StageSignals Moment::fieldStage(const PlacedStage& placed) const
{
    double beats = 0;
    if (const SongPace* song = game.field()->rules().song()) {
        beats = std::max(0.0, song->grid.beatAt(time) - placed.originBeat());
    } else if (placed.index == game.runState().stage) {
        const BeatGrid grid = gameGrid(level);
        beats = grid.beatAt(time) - grid.beatAt(secondsOf(game.runState().stageTick));
    }
    const int last = static_cast<int>(level.stages.size()) - 1;
    if (placed.index > last && !level.isEndless())
        return {beats, static_cast<double>(last), 1, placed.rating};
    return {beats, static_cast<double>(placed.index),
            clamp01((tri().songX() - static_cast<double>(placed.first)) / placed.length), placed.rating};
}

StageSignals Moment::currentStageSignals() const
{
    return game.visit([this](const TunnelGame&) { return tunnelStage(game.runState().stage); },
                      [this](const FieldGame& field) { return fieldStage(field.stage()); });
}

} // namespace throughline
