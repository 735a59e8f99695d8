#include "check/bot_study.h"

#include "core/csv.h"
#include "core/spelling.h"
#include "run/run.h"
#include "scene/hud.h"

#include <QtConcurrentMap>

#include "level/level_axis.h"

#include <atomic>

namespace throughline {
namespace {

BotRun playOut(const std::shared_ptr<const Rules>& rules, Skill skill, std::int64_t seed)
{
    Play play(rules, {seed}, skill);
    play.runUntil(longestRun(*rules));
    return BotRun::of(play.game());
}

/// Of those that reach a stage, nine in ten lose in it.
void findWalls(const SkillStudy& study, const QString& who, const Level& level, Diagnostics& found)
{
    constexpr int fewestToJudgeBy = 20;
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        const auto reached =
            std::ranges::count_if(study.runs, [&](const BotRun& run) { return std::ssize(run.stages) > stage; });
        const auto losesHere = [&](const BotRun& run) { return !run.won() && std::ssize(run.stages) == stage + 1; };
        const auto lost = std::ranges::count_if(study.runs, losesHere);
        if (reached < fewestToJudgeBy || 10 * lost < 9 * reached)
            continue;
        const QByteArray check = skillNames().at(static_cast<int>(study.skill)).toLatin1() + "-bots";
        found.push_back(finding(check, {&Level::stages, stage},
                                tr("%1 of the %2 %3 that reach this stage lose in it. Ease it, or mark it as intended "
                                   "if it is not for them.")
                                    .arg(lost)
                                    .arg(reached)
                                    .arg(who)));
        // Just before the middle one of the losses. At the player's pace, each bot gets there at its own time.
        if (axisOf(level)->isTime())
            found.back().seconds = secondsOf((std::ranges::find_if(study.runs, losesHere) + lost / 2)->lastTick) - 1;
    }
}

} // namespace

BotRun BotRun::of(const Game& game)
{
    const RunState& runState = game.runState();
    BotRun run{game.setup().seed, runState.outcome,     game.tick(),
               game.position(),   runState.total.score, runState.total.damage};
    run.stages.assign(runState.byStage.begin(),
                      runState.byStage.begin() +
                          std::min<std::ptrdiff_t>(runState.stage + 1, std::ssize(runState.byStage)));
    return run;
}

Share Share::of(int some, int all)
{
    constexpr double z = 1.96;
    if (all == 0)
        return {0, 0, 1};
    const double share = static_cast<double>(some) / all;
    const double widening = z * z / all;
    const double centre = (share + widening / 2) / (1 + widening);
    const double half = z * std::sqrt((share * (1 - share) + widening / 4) / all) / (1 + widening);
    return {share, std::max(0.0, centre - half), std::min(1.0, centre + half)};
}

Share SkillStudy::wins() const
{
    return Share::of(static_cast<int>(std::ranges::count_if(runs, &BotRun::won)), static_cast<int>(runs.size()));
}

std::optional<double> SkillStudy::damageIn(int stage) const
{
    double damage = 0;
    int reached = 0;
    for (const BotRun& run : runs) {
        if (stage < std::ssize(run.stages)) {
            damage += run.stages[stage].damage;
            ++reached;
        }
    }
    return reached > 0 ? std::optional(damage / reached) : std::nullopt;
}

const BotRun* SkillStudy::worstIn(int stage) const
{
    const auto damageOf = [stage](const BotRun& run) {
        return stage < std::ssize(run.stages) ? run.stages[stage].damage : -1;
    };
    const auto worst = std::ranges::max_element(runs, {}, damageOf);
    return worst == runs.end() || damageOf(*worst) < 0 ? nullptr : &*worst;
}

BotStudy studyBots(const std::shared_ptr<const Rules>& rules, int seeds, QThreadPool& pool,
                   const ProgressCallback& progress)
{
    BotStudy study{{Skill::Perfect}, {Skill::Expert}, {Skill::Average}, {Skill::Novice}};
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    const double all = static_cast<double>(study.size()) * seeds;
    for (SkillStudy& each : study) {
        for (int seed = 1; seed <= seeds; ++seed)
            each.runs.push_back({seed});
        QtConcurrent::blockingMap(&pool, each.runs, [&](BotRun& run) {
            if (cancelled || (progress && !progress(++done / all)))
                cancelled = true;
            else
                run = playOut(rules, each.skill, run.seed);
        });
        std::ranges::stable_sort(each.runs, {}, [](const BotRun& run) {
            return std::tuple(run.won(), run.won() ? 0 : run.reached, -run.damage, run.score);
        });
    }
    return cancelled ? BotStudy() : study;
}

Diagnostics botFindings(const BotStudy& study, const Level& level)
{
    Diagnostics found;
    for (const SkillStudy& each : study) {
        if (each.skill == Skill::Expert || each.skill == Skill::Novice)
            findWalls(each, each.skill == Skill::Expert ? tr("expert bots") : tr("novice bots"), level, found);
    }
    return found;
}

QByteArray csvOf(const BotStudy& study, const Level& level)
{
    const int stageCount = static_cast<int>(level.stages.size()) + (level.isEndless() ? 1 : 0);
    QStringList heads{"bot", "seed", "outcome", "seconds", "score", "damage", "last stage"};
    for (int stage = 0; stage < stageCount; ++stage)
        heads << "damage in " + stageTitle(level, stage);
    QString csv = csvLine(heads);
    for (const SkillStudy& each : study) {
        std::vector<BotRun> runs = each.runs;
        std::ranges::sort(runs, {}, &BotRun::seed);
        for (const BotRun& run : runs) {
            QStringList cells{skillNames().at(static_cast<int>(each.skill)),
                              QString::number(run.seed),
                              outcomeName(run.outcome),
                              QString::number(secondsOf(run.lastTick), 'f', 3),
                              QString::number(run.score),
                              QString::number(run.damage),
                              QString::number(run.stages.size())};
            for (int stage = 0; stage < stageCount; ++stage)
                cells << (stage < std::ssize(run.stages) ? QString::number(run.stages[stage].damage) : QString());
            csv += csvLine(cells);
        }
    }
    return csv.toUtf8();
}

} // namespace throughline
