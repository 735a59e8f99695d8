// Links between stages: making and ending them, and keeping them through edits that rearrange the stages.
#pragma once

#include "authoring/arranging.h"

namespace throughline {

/// In a stage that is written out in full, what it said while it was linked.
inline constexpr QLatin1String formerLinkKey("was linked as");

/// `own` with what it takes to come to `whole` when it repeats `source`. Nothing if that can't be done.
std::optional<QJsonObject> asRepeatOf(const QJsonObject& source, const QJsonObject& whole, QJsonObject own);

/// With all that it has through links, and no link.
QJsonObject stageInFull(const QJsonArray& stages, int stage);

/// Makes the change with every stage written out in full, and then links them again. What has come to differ, a stage
/// now sets itself. If the stage that others repeat has gone, the first of them takes its place.
Result<Changed> keepingLinks(const Arrangement& now, const Rearranger& change);

/// The stages repeat an earlier one, and keep only their names and lengths.
QJsonObject withStagesLinked(const Arrangement& now, int source, const std::set<int>& stages);
/// Each gets its own copy of all that it shared.
QJsonObject withStagesUnlinked(const Arrangement& now, const std::set<int>& stages);

/// A stage that is shorter than the one it repeats leaves the rest out. Where `document` gives it a copy of a list that
/// it shared in `now`, the copy loses that rest. The stages must be the same in both.
QJsonObject withCopiesCutToLength(const Arrangement& now, QJsonObject document);

/// The first of the stages that it is linked with; nothing if there are none.
std::optional<int> firstLinkedStage(const Level& level, int stage);

} // namespace throughline
