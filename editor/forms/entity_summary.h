// A sentence or two under a form's title: what the entity is for, where it is used, how hard it is.
#pragma once

#include "workbench/workbench.h"

namespace throughline {

QString entitySummary(Workbench& bench, const JsonPath& entity);

/// Nothing while the preview has yet to catch up with a new stage.
std::optional<double> stageRating(Workbench& bench, int stage);

} // namespace throughline
