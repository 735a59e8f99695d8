// Edits to where stages begin and end. They are made within `keepingLinks`.
#pragma once

#include "authoring/arranging.h"

namespace throughline {

/// A stage as it is to be.
struct StagePlan {
    double from = 0;
    double to = 0;
    int like = 0; ///< the present stage whose settings it has
    /// If set, its settings in place of those. Its own items count from `from`.
    std::optional<QJsonObject> replacement;
};

/// Whether a field's stage has a path, pieces, gates or pickups of its own.
bool isDrawnIn(const Stage& stage);

/// Only the length of the plan's stage changes. What is in it, and all that follows, moves along.
QJsonObject withStageLength(const QJsonObject& document, const Arrangement& now, const StagePlan& plan);

/// The stages as they are.
std::vector<StagePlan> stagePlansOf(const Arrangement& now);

/// All that is placed stays where it is along the level, in whichever stage is then there.
QJsonObject withStages(const Arrangement& now, const std::vector<StagePlan>& plans);

/// Unless what follows is `pushed` along, the next stage gives or takes the difference. One that has not so much
/// to give keeps a bar, and takes that from the next.
QJsonObject withStageEndAt(const Arrangement& now, int stage, double position, bool pushed);
Result<QJsonObject> withStageSplitAt(const Arrangement& now, double position);
Result<QJsonObject> withStageMergedWithNext(const Arrangement& now, int stage);
/// Scales the stages alike, to whole bars or columns. Those of a field that have been drawn in keep their length; if
/// all have, the last may grow.
QJsonObject withStagesFittedTo(const Arrangement& now, double end);

} // namespace throughline
