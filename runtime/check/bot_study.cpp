#include "check/bot_study.h"

#include "core/csv.h"
#include "core/spelling.h"
#include "level/difficulties.h"
#include "level/level_axis.h"
#include "run/run.h"
#include "scene/hud.h"

#include <QtConcurrentMap>

#include <atomic>

namespace throughline {
namespace {

/// Of those that reach a stage, nine in ten lose to it.
void findWalls(const SkillStudy& study, const QString& who, const Level& level, Diagnostics& found)
{
    constexpr int fewestToJudgeBy = 20;
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        const auto reached =
            std::ranges::count_if(study.runs, [&](const BotRun& run) { return std::ssize(run.stages) > stage; });
        const auto losesHere = [&](const BotRun& run) { return run.lostTo == stage; };
        const auto lost = std::ranges::count_if(study.runs, losesHere);
        if (reached < fewestToJudgeBy || 10 * lost < 9 * reached)
            continue;
        const QByteArray check = nameOf(study.bot.skill).toLatin1() + "-bots";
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
    run.lostTo = runState.lostTo;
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

SkillStudy studyBot(const std::shared_ptr<const Rules>& rules, const Bot& bot, int seeds, QThreadPool& pool,
                    const ProgressCallback& progress)
{
    SkillStudy study{bot};
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    for (int seed = 1; seed <= seeds; ++seed)
        study.runs.push_back({seed});
    QtConcurrent::blockingMap(&pool, study.runs, [&](BotRun& run) {
        const auto goesOn = [&](double) { return !progress || progress(static_cast<double>(done) / seeds); };
        if (cancelled || !goesOn(0)) {
            cancelled = true;
            return;
        }
        Play play(rules, {run.seed}, bot, goesOn);
        if (!play.runUntil(longestRun(*rules), goesOn))
            cancelled = true;
        run = BotRun::of(play.game());
        ++done;
    });
    std::ranges::stable_sort(study.runs, {}, [](const BotRun& run) {
        return std::tuple(run.won(), run.won() ? 0 : run.reached, -run.damage, run.score);
    });
    return cancelled ? SkillStudy() : study;
}

BotStudy studyBots(const std::shared_ptr<const Rules>& rules, int seeds, QThreadPool& pool,
                   const ProgressCallback& progress)
{
    constexpr std::array skills{Skill::Perfect, Skill::Expert, Skill::Average, Skill::Novice};
    BotStudy study;
    for (const Skill skill : skills) {
        study.push_back(studyBot(rules, skill, seeds, pool, partOf(progress, study.size(), skills.size())));
        if (study.back().runs.empty())
            return {};
    }
    return study;
}

double CrowdStudy::winsAround(double rank) const
{
    constexpr double reach = 0.09;
    double won = 0;
    double all = 0;
    for (const BotRun& run : runs) {
        const double weight = std::max(0.0, reach - std::abs(crowdRank(run.seed) - rank));
        won += run.won() ? weight : 0;
        all += weight;
    }
    return all > 0 ? won / all : 0;
}

std::vector<CrowdStudy> studyCrowds(const std::shared_ptr<const Level>& level, int seeds, QThreadPool& pool,
                                    const ProgressCallback& progress)
{
    std::vector<CrowdStudy> crowds;
    for (const Difficulty& difficulty : level->difficulties) {
        const std::shared_ptr<const Level> played = atDifficulty(level, difficulty.name);
        crowds.push_back({studyBot(std::make_shared<const Rules>(rulesOf(*played)), Skill::Crowd, seeds, pool,
                                   partOf(progress, crowds.size(), level->difficulties.size())),
                          played});
        if (crowds.back().runs.empty())
            return {};
    }
    return crowds;
}

Diagnostics crowdFindings(const std::vector<CrowdStudy>& crowds)
{
    Diagnostics found;
    for (size_t next = 1; next < crowds.size(); ++next) {
        const CrowdStudy& before = crowds[next - 1];
        const CrowdStudy& after = crowds[next];
        if (after.wins().low > before.wins().high)
            found.push_back(finding("crowd-order", {&Level::difficulties},
                                    tr("%1 is listed as harder than %2, but %3% of simulated players win it, against "
                                       "%4%. Swap them, or change their numbers.")
                                        .arg(quote(after.level->playedAt.name), quote(before.level->playedAt.name),
                                             QString::number(qRound(100 * after.wins().value)),
                                             QString::number(qRound(100 * before.wins().value)))));
    }
    return found;
}

Diagnostics botFindings(const BotStudy& study, const Level& level)
{
    Diagnostics found;
    for (const SkillStudy& each : study) {
        if (const Skill skill = each.bot.skill; skill == Skill::Expert || skill == Skill::Novice)
            findWalls(each, skill == Skill::Expert ? tr("expert bots") : tr("novice bots"), level, found);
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
            QStringList cells{nameOf(each.bot.skill),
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
