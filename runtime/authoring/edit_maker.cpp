#include "authoring/edit_maker.h"

namespace throughline::edits {
namespace {

auto goneMeanwhile()
{
    return failure(tr("That is no longer in the level, so nothing was changed."));
}

} // namespace

Edit ofDocument(std::function<Outcome(const QJsonObject&)> change)
{
    return EditMaker::make(
        [change = std::move(change)](const QJsonObject& document, const auto&) { return change(document); });
}

Edit ofArrangement(Rearranger change)
{
    return EditMaker::make([change = std::move(change)](const QJsonObject& document,
                                                        const std::shared_ptr<const Level>& level) -> Outcome {
        const Arrangement arrangement = level ? Arrangement(document, level) : Arrangement::of(document);
        if (!arrangement.hasItsStages())
            return failure(tr("The list of stages has an error. Mend that first: see Problems."));
        return change(arrangement);
    });
}

Edit ofPlace(const Anchor& anchor, std::function<Outcome(const QJsonObject&, const JsonPath&)> change)
{
    return ofDocument([anchor, change = std::move(change)](const QJsonObject& document) {
        const std::optional<JsonPath> path = anchor.in(document);
        return path ? change(document, *path) : goneMeanwhile();
    });
}

Edit ofPlaceInTime(const Anchor& anchor, std::function<Outcome(const Arrangement&, const JsonPath&)> change)
{
    return ofArrangement([anchor, change = std::move(change)](const Arrangement& now) {
        const std::optional<JsonPath> path = anchor.in(now.document);
        return path ? change(now, *path) : goneMeanwhile();
    });
}

Edit ofItems(const ItemsAnchor& anchor, std::function<Outcome(const Arrangement&, const Items&)> change)
{
    return ofArrangement([anchor, change = std::move(change)](const Arrangement& now) -> Outcome {
        if (anchor.items.empty())
            return failure(tr("Select something on the timeline first."));
        const Items items = anchor.in(*now.level);
        return items.empty() ? goneMeanwhile() : change(now, items);
    });
}

} // namespace throughline::edits
