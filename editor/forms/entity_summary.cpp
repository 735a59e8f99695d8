#include "forms/entity_summary.h"

#include "authoring/linking.h"
#include "level/signal_order.h"

namespace throughline {

std::optional<double> stageRating(Workbench& bench, int stage)
{
    const Game& game = bench.session.simulation().game();
    static const Schedule none;
    const std::vector<double> ratings =
        stageRatings(game.rules(), game.tunnel() != nullptr ? game.tunnel()->schedule() : none);
    return stage < std::ssize(ratings) ? std::optional(ratings[stage]) : std::nullopt;
}

QString entitySummary(Workbench& bench, const JsonPath& entity)
{
    const QJsonObject& document = bench.document.json();
    if (entity.isEmpty())
        return byMode(modeOf(document), tr("A typing game in a tunnel."), tr("A runner through a block field."));
    if (entity.size() == 1)
        return specAt(document, entity)->help;
    if (const int stage = entity.index(1); stage >= 0) {
        const std::optional<double> rating = stageRating(bench, stage);
        const TunnelGame* tunnel = bench.session.simulation().game().tunnel();
        if (!rating)
            return {};
        const bool isLinked =
            stage < std::ssize(bench.document.level().stages) && firstLinkedStage(bench.document.level(), stage);
        const QString difficulty =
            (isLinked ? tr("Linked. Difficulty %L1.") : tr("Difficulty %L1.")).arg(*rating, 0, 'f', 2);
        return tunnel == nullptr
                   ? difficulty
                   : difficulty + u' ' +
                         tr("It demands %1 words a minute.").arg(qRound(tunnel->schedule().demands[stage]));
    }
    QStringList users;
    for (const JsonPath& use : usesOf(document, entity))
        users << entityName(document, nearestEntity(document, use));
    users.removeDuplicates();
    constexpr int mostNamed = 4;
    const QString written = entity.has(0, &Level::ownSignals)
                                ? tr("Write it as {%1}.").arg(ownSignalName(entity.key(1))) + u' '
                                : QString();
    if (valueAt(document, entity / &Prop::everywhere).toBool())
        return tr("Shown in all stages.");
    if (users.isEmpty())
        return written + tr("Nothing uses it yet.");
    return written + (users.size() > mostNamed ? tr("Used by %1 and others.") : tr("Used by %1."))
                         .arg(users.mid(0, mostNamed).join(", "));
}

} // namespace throughline
