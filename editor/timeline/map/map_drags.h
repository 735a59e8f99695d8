// What the pointer does on a field's map with one of the drawing tools.
#pragma once

#include "timeline/map/cave_map.h"
#include "timeline/pointer_drag.h"

namespace throughline {

/// With the tool that selects, null on a piece's label, which is for moving that.
std::unique_ptr<PointerDrag> mapDrag(TimelineView& view, const MapView& map, const QPointF& from);

} // namespace throughline
