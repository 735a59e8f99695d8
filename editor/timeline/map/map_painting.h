// What the lanes of a block field paint.
#pragma once

#include "timeline/map/cave_map.h"

namespace throughline {

// cave_painting.cpp
/// The walls, the flight line, and what can't be flown.
void paintCave(const Lane& lane, const MapView& view);

// map_marks.cpp
/// The stages, the pieces' names and the path's points, with their grips.
void paintMapMarks(const Lane& lane, const MapView& view);

// beat_lanes.cpp
LanePlan gateLane();
LanePlan pickupLane();
QColor colourOf(Pickup::Gives gives);

} // namespace throughline
