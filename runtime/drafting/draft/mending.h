// Takes out of a draft whatever the checks object to.
#pragma once

#include "level/diagnostic.h"

#include <set>

namespace throughline {

/// Without the placed things that can't be flown or are of no use, in those stages or, with none, in all.
QJsonObject withoutMisfits(QJsonObject document, const std::set<int>& stages = {});

/// The materials, enemies and so on that nothing uses.
std::vector<JsonPath> unusedEntities(const QJsonObject& document);

} // namespace throughline
