// Finds what a frame shows at a point.
#pragma once

#include "scene/frame.h"

namespace throughline {

/// The source of the nearest batch there. `place` is from 0 to 1 from the top left. A shape from a file counts as a
/// cube.
std::optional<JsonPath> pick(const Frame& frame, const QPointF& place, float aspect);

} // namespace throughline
