// How hard a stage of a block field is, from its numbers alone.
#pragma once

#include "game/blocks/field_rules.h"

namespace throughline {

/// 0 to 1.
double ratingOf(const CaveStage& stage, const FieldRules& rules);

} // namespace throughline
