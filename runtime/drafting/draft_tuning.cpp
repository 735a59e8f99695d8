// Brings a draft's three difficulties to their shares of wins.
#include "drafting/drafting.h"

#include "authoring/intended.h"
#include "check/bot_study.h"
#include "check/checks.h"
#include "drafting/tuning.h"
#include "level/compiler.h"
#include "level/difficulties.h"

namespace throughline {
namespace {

/// A run through a field takes several times as long.
int seedsFor(Mode mode)
{
    return byMode(mode, 400, 260);
}

/// These warn of a level that is hard, or that jumps as its song does, which is what was asked for.
QJsonObject withHardnessIntended(QJsonObject document, const QString& folder, const ProgressCallback& progress)
{
    const std::shared_ptr<const Level> level = LevelCompiler().compile(document, folder).level;
    const Subject subject(*level, nullptr);
    QThreadPool pool;
    std::mutex reporting;
    const SkillStudy novices = studyBot(subject.rules, Skill::Novice, seedsStudied, pool, [&](double share) {
        const std::scoped_lock lock(reporting);
        return progress(share);
    });
    if (novices.runs.empty())
        return document;
    Diagnostics found = botFindings({novices}, *level);
    findSpikes(subject, found);
    findWearingStages(subject, found);
    for (const Diagnostic& problem : found)
        document = withIntended(document, problem, true);
    return document;
}

} // namespace

Result<Draft> withDifficultiesTuned(Draft draft, const QString& folder, double wins, const ProgressCallback& progress)
{
    constexpr size_t steps = 4;
    std::map<QString, double> reached;
    const auto tune = [&](const QString& name, double aim) {
        const TuningChoices choices{{aim, Skill::Crowd, name}, {}, seedsFor(modeOf(draft.document))};
        return tuned(draft.document, folder, choices, partOf(progress, reached.size(), steps))
            .map([&](const Tuning& tuning) {
                draft.document = tuning.document;
                reached[name] = tuning.wins;
                if (!tuning.isReached())
                    draft.warnings << tr("On %1, the nearest to %2 that was found is %3.")
                                          .arg(name, percentText(aim), percentText(tuning.wins));
                return tuning.isReached();
            });
    };
    // The others are factors on Normal, and stay on either side of it even if it misses its aim.
    const Result<bool> isReached = tune(normalName, wins);
    if (!isReached)
        return failure(isReached.error());
    std::vector<std::pair<QString, double>> aims = draftedDifficulties(*isReached ? wins : reached[normalName]);
    std::erase_if(aims, [&](const auto& aim) { return !difficultyNames(draft.document).contains(aim.first); });
    for (const auto& [name, aim] : aims) {
        if (const Result<bool> done = name == normalName ? isReached : tune(name, aim); !done)
            return failure(done.error());
    }
    const ProgressCallback last = partOf(progress, steps - 1, steps);
    draft.document = withHardnessIntended(draft.document, folder, last);
    if (!last(1))
        return failure(tr("Tuning was cancelled."));
    QStringList shares;
    for (const auto& [name, aim] : aims)
        shares << name + u' ' + percentText(reached[name]);
    draft.summary << tr("Simulated players who win: %1.").arg(shares.join(", "));
    return draft;
}

Result<Draft> tunedDraft(const DraftSource& source, const DraftChoices& choices, const ProgressCallback& progress)
{
    constexpr double leastEffort = 0.4;
    constexpr double mostEffort = 1.5; // more would crowd the picture, so words grow longer instead
    constexpr double searchShare = 0.2;
    Result<Draft> draft = roughDraft(source, choices);
    if (!draft)
        return draft;
    // Placing more or fewer enemies gives a plainer level than factors would. A cave has no such number.
    if (byMode(choices.mode, true, false)) {
        std::vector<Draft> tried{*draft};
        WinSearch search({choices.wins}, {}, seedsFor(choices.mode) / 2,
                         [&](double share) { return !progress || progress(searchShare * share); });
        const Trial best = search.pull(search.trialOf(draft->document), [&](const QJsonObject&, double amount) {
            const double effort = std::pow(amount > 0 ? mostEffort : leastEffort, std::abs(amount));
            return tried.emplace_back(*roughDraft(source, choices, effort)).document;
        });
        draft = *std::ranges::find(tried, best.document, &Draft::document);
    }
    return withDifficultiesTuned(*draft, {}, choices.wins, [&](double share) {
        return !progress || progress(searchShare + (1 - searchShare) * share);
    });
}

} // namespace throughline
