#include "drafting/tuning.h"

#include "authoring/edit_maker.h"
#include "drafting/tune/changes.h"
#include "drafting/tune/levers.h"
#include "level/compiler.h"
#include "level/format_version.h"

namespace throughline {

Result<Tuning> tuned(const QJsonObject& document, const QString& folder, const TuningChoices& choices,
                     const ProgressCallback& progress)
{
    const CompiledLevel compiled = LevelCompiler().compile(document, folder);
    if (std::ranges::any_of(compiled.diagnostics, &Diagnostic::stopsPlay))
        return failure(tr("The level has an error. Mend that first."));
    const Level& level = *compiled.level;
    // The crowd's wins go mostly by skill, and one bot's all by chance, which takes more runs to measure.
    WinSearch search(choices.goal, folder, choices.seeds * (choices.goal.bot.skill == Skill::Crowd ? 1 : 3), progress);
    Trial original = search.trialOf(Arrangement(document, compiled.level).withItsStages());
    search.playAllSeeds(original);

    Trial best = original;
    for (const Lever& lever : leversFor(level, choices.goal.difficulty, choices.stages)) {
        const Trial pulled = search.pull(
            best, [&](const QJsonObject& from, double amount) { return withFormatRaised(lever(from, amount)); });
        // One that does nothing, as word length does to lyrics, must leave nothing in the file.
        if (pulled.document == best.document || !describeChanges(*best.rules, *pulled.rules, level.seed).isEmpty())
            best = pulled;
    }
    search.playAllSeeds(best);
    if (search.isCancelled())
        return failure(tr("Tuning was cancelled."));

    const double goal = choices.goal.wins;
    const double miss = std::abs(best.wins() - goal);
    // Short of the goal every lever is at its end, which a small gain is not worth.
    const bool isBetter = miss + (miss > Tuning::tolerance ? Tuning::tolerance : 0) < std::abs(original.wins() - goal);
    const Trial& chosen = isBetter ? best : original;
    const auto ratingsOf = [&](const Rules& rules) { return stageRatings(rules, scheduleOf(rules, level.seed)); };
    return Tuning{isBetter ? best.document : document,
                  goal,
                  chosen.wins(),
                  original.wins(),
                  describeChanges(*original.rules, *chosen.rules, level.seed),
                  ratingsOf(*original.rules),
                  ratingsOf(*chosen.rules)};
}

QString percentText(double share)
{
    return tr("%1%").arg(qRound(100 * share));
}

Edit edits::adopt(const QJsonObject& before, const QJsonObject& after)
{
    return ofDocument([before, after](QJsonObject document) -> Outcome {
        for (const JsonPath& key : differences(before, after, 1)) {
            if (valueAt(document, key) != valueAt(before, key))
                return failure(tr("The level has been edited meanwhile, so nothing was changed."));
            document = withValue(document, key, valueAt(after, key)).toObject();
        }
        return Changed{document};
    });
}

} // namespace throughline
