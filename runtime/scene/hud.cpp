#include "scene/hud.h"

#include "core/easing.h"
#include "core/result.h"

#include <QRegularExpression>

namespace throughline {
namespace {

constexpr double bannerSeconds = 3;

Caption captionAt(const QString& text, double age, double seconds, const JsonPath& source)
{
    return {text, static_cast<float>(smooth(age / 0.25) * smooth((seconds - age) / 0.6)), source};
}

/// A name that the editor has made up, such as "Stage 4", says nothing to a player.
QString bannerOf(const Stage& stage)
{
    static const QRegularExpression madeUp(QRegularExpression::anchoredPattern(tr("Stage %1").arg(R"(\d+)")));
    return !stage.banner.given && madeUp.match(stage.name).hasMatch() ? QString() : stage.banner.value;
}

} // namespace

QString stageTitle(const Level& level, int index)
{
    if (index >= std::ssize(level.stages))
        return tr("Endless");
    return level.stages[index].name.isEmpty() ? tr("Stage %1").arg(index + 1) : level.stages[index].name;
}

Hud hudOf(const Moment& moment, const CueSheet& cues)
{
    const Game& game = moment.game;
    const RunState& runState = game.runState();
    Hud hud{game.takesText(), runState.health,    game.rules().health,  runState.total,
            runState.combo,   runState.bestCombo, runState.multiplier()};
    game.visit(
        [&](const TunnelGame& tunnel) {
            hud.progress = clamp01(CueSheet::positionOf(moment) / tunnel.rules().seconds());
            hud.boss = tunnel.bossLeft();
            if (const double left = secondsOf(tunnel.slowedUntil()) - moment.time; left > 0 && !game.isOver())
                hud.slowed = clamp01(left / secondsOf(tunnel.rules().longestSlow));
        },
        [&](const FieldGame& field) {
            if (!moment.level.isEndless())
                hud.progress = clamp01(moment.tri().songX() / static_cast<double>(field.rules().authoredColumns()));
        });

    hud.outcome = runState.outcome;
    if (game.isOver()) {
        hud.difficulty = moment.level.difficulties.size() > 1 ? moment.level.playedAt.name : QString();
        hud.grade = game.grade();
        hud.isFullCombo = runState.isFullCombo();
        hud.timing = runState.timing;
        hud.resultOpacity = static_cast<float>(smooth((moment.time - secondsOf(runState.endTick) - 0.5) / 0.5));
        for (int stage = 0; stage <= runState.stage && stage < std::ssize(runState.byStage); ++stage)
            hud.results.push_back({stageTitle(moment.level, stage), runState.byStage[stage]});
        return hud;
    }
    const Stage& stage = moment.currentStage();
    hud.banner = captionAt(
        bannerOf(stage), moment.time - secondsOf(runState.stageTick), bannerSeconds,
        {&Level::stages, std::min(runState.stage, static_cast<int>(moment.level.stages.size()) - 1), &Stage::banner});
    cues.forRecent(moment, cues.longestCaption(), [&](const CueSheet::Entry& entry, double age) {
        if (hud.cue.text.isEmpty() && age < entry.cue.seconds.value)
            hud.cue = captionAt(entry.cue.text, age, entry.cue.seconds.value,
                                {&Level::stages, moment.stage(entry.stage).cuesFrom, &Stage::cues});
    });
    return hud;
}

} // namespace throughline
