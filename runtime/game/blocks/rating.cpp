#include "game/blocks/rating.h"

#include "core/easing.h"
#include "game/blocks/flight_plan.h"

#include <cmath>

namespace throughline {

// A hand strays by a tremor, and by its lag times how fast it must climb. The rating sets that against the room.
double ratingOf(const CaveStage& stage, const FieldRules& rules)
{
    const double spare = stage.width - rules.overlap;
    const double travel = clamp01((rules.rows - 2 - stage.width) / 3.0);
    const double slope = std::min(stage.wander * steepestSlope(rules.tri, stage.speed), 0.45 * spare) * travel;

    const double jagged = stage.roughness * roughestWall(stage.width);
    const double open = std::max<double>(rules.overlap, stage.width - jagged - 1.5 * slope);
    const double islandRows = stage.width - 2 * rules.islandClearance - 1.0;
    const double crowding = clamp01(islandRows / 4) * std::sqrt(stage.islands);
    const double amongIslands = mix(open, std::min(open, rules.overlap + 2.5), crowding);

    const double room = (amongIslands - rules.tri.size) / 2;
    const double straying = 0.8 + 0.1 * slope * stage.speed + 0.04 * crowding * stage.speed;
    const double tightness = straying / room;
    return clamp01(1.25 * tightness / (tightness + 0.75) - 0.08);
}

} // namespace throughline
