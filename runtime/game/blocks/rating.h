// How hard a stage of a block field is, on any seed.
#pragma once

#include "game/blocks/field_rules.h"

namespace throughline {

/// 0 to 1, from its numbers alone.
double ratingOf(const CaveStage& stage, const FieldRules& rules);

/// With the path, the pieces and the gates that are in it.
double ratingOf(const CaveStage& stage, const FieldRules& rules, const Drawing& drawing);

} // namespace throughline
