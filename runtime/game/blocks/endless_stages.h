// The stages that follow a field's own.
#pragma once

#include "game/blocks/stage_run.h"

namespace throughline {

/// An endless one. After the last of a level that ends, a calm one goes on for the view.
PlacedStage generatedStageAfter(const PlacedStage& last, const FieldRules& rules, std::int64_t seed);

/// The piece by itself, where the Tri can come to it at any height. Null if it can't be flown at that speed.
std::shared_ptr<const Drawing> drawingOfPiece(const PlacedPiece& piece, const Flyer& flyer, double speed,
                                              ColumnIndex earliest);

} // namespace throughline
