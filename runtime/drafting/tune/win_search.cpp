#include "drafting/tune/win_search.h"

#include "check/checks.h"
#include "core/easing.h"
#include "game/play.h"
#include "level/compiler.h"
#include "level/difficulties.h"

#include <QtConcurrentMap>

#include <numeric>

namespace throughline {
namespace {

/// Far from the seeds that people and the Bots panel use, so that those check the result.
constexpr std::int64_t firstTuningSeed = 1LL << 40;
constexpr double nearEnough = 0.015;

/// The standard error of its share. The crowd's skills are spread evenly, so only what differs between players of like
/// skill is chance.
double errorOf(const Trial& trial)
{
    std::vector<size_t> bySkill(trial.won.size());
    std::iota(bySkill.begin(), bySkill.end(), 0);
    std::ranges::sort(bySkill, {}, [](size_t run) { return crowdRank(firstTuningSeed + static_cast<int>(run)); });
    double changes = 2;
    for (size_t next = 1; next < bySkill.size(); ++next)
        changes += trial.won[bySkill[next]] != trial.won[bySkill[next - 1]] ? 1 : 0;
    return std::sqrt(changes / 2) / static_cast<double>(bySkill.size());
}

} // namespace

double Trial::wins() const
{
    return won.empty() ? 0 : static_cast<double>(std::ranges::count(won, 1)) / static_cast<double>(won.size());
}

WinSearch::WinSearch(WinGoal goal, QString folder, int seeds, ProgressCallback progress)
    : m_goal(std::move(goal)), m_folder(std::move(folder)), m_seeds(seeds), m_progress(std::move(progress))
{
}

Trial WinSearch::trialOf(const QJsonObject& document) const
{
    CompiledLevel compiled = LevelCompiler().compile(document, m_folder);
    const std::shared_ptr<const Level> played = atDifficulty(compiled.level, m_goal.difficulty);
    const Subject subject(*played, nullptr);
    for (const auto check : {findInhumanStages, findAmbiguousWords, findShortWordLists, findSteepPaths})
        check(subject, compiled.diagnostics);
    return {document, subject.rules, static_cast<int>(compiled.diagnostics.size())};
}

bool WinSearch::report(int runsFinished)
{
    constexpr double usualTrials = 2;
    const std::scoped_lock lock(m_reporting);
    m_runs += runsFinished;
    if (m_progress && !m_progress(1 - std::exp(-m_runs / (usualTrials * m_seeds))))
        m_isCancelled = true;
    return !m_isCancelled;
}

void WinSearch::playUpTo(Trial& trial, int seeds)
{
    const auto played = std::ssize(trial.won);
    trial.won.resize(std::max<std::ptrdiff_t>(played, seeds));
    QtConcurrent::blockingMap(&m_pool, trial.won.begin() + played, trial.won.end(), [&](char& won) {
        if (m_isCancelled)
            return;
        const auto goesOn = [this](double) { return report(0); };
        Play play(trial.rules, {firstTuningSeed + (&won - trial.won.data())}, m_goal.bot, goesOn);
        play.runUntil(longestRun(*trial.rules), goesOn);
        won = play.game().runState().outcome != Outcome::Lost ? 1 : 0;
        report(1);
    });
}

void WinSearch::playAllSeeds(Trial& trial)
{
    playUpTo(trial, m_seeds);
}

void WinSearch::playUntilClear(Trial& trial)
{
    constexpr int fewestSeeds = 24;
    playUpTo(trial, fewestSeeds);
    while (std::ssize(trial.won) < m_seeds && std::abs(offOf(trial)) < nearEnough + 1.5 * errorOf(trial))
        playUpTo(trial, std::min(m_seeds, static_cast<int>(trial.won.size()) * 3 / 2));
}

bool WinSearch::isNear(const Trial& trial) const
{
    return m_isCancelled || std::abs(offOf(trial)) <= nearEnough;
}

Trial WinSearch::pull(Trial from, const Lever& lever)
{
    constexpr int mostProbes = 9;
    constexpr double finestStep = 0.015;
    playUntilClear(from);
    const double way = offOf(from) > 0 ? 1 : -1;
    Probe before{0, from};       // the furthest that falls short of the goal
    std::optional<Probe> beyond; // the nearest that overshoots it, or adds a problem and so was not played
    for (int probes = 0; probes < mostProbes && !isNear(before.trial); ++probes) {
        const double gap = (beyond ? beyond->amount : 1) - before.amount;
        if (gap < finestStep)
            break;
        double amount = std::min(1.0, 2 * before.amount + std::clamp(std::abs(offOf(before.trial)), 0.08, 0.3));
        if (beyond && beyond->trial.won.empty())
            amount = before.amount + gap / 2;
        else if (beyond)
            amount = before.amount +
                     gap * std::clamp(offOf(before.trial) / (before.trial.wins() - beyond->trial.wins()), 0.2, 0.8);

        Probe probe{amount, trialOf(lever(from.document, way * amount))};
        for (const Trial* known : {&before.trial, beyond ? &beyond->trial : &from}) {
            if (*known->rules == *probe.trial.rules)
                probe.trial = *known;
        }
        const bool isAllowed = probe.trial.problems <= from.problems;
        if (isAllowed)
            playUntilClear(probe.trial);
        if (isAllowed && (way * offOf(probe.trial) > 0 || isNear(probe.trial)))
            before = probe;
        else
            beyond = probe;
    }
    const bool isBeyondNearer =
        beyond && !beyond->trial.won.empty() && std::abs(offOf(beyond->trial)) < std::abs(offOf(before.trial));
    return isBeyondNearer ? beyond->trial : before.trial;
}

} // namespace throughline
