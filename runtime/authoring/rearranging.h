// Takes items out of a level and puts others in, while all else stays where it is.
#pragma once

#include "authoring/placed.h"

namespace throughline {

struct Rearrangement {
    Items lifted;
    std::vector<Placed> dropped;
    /// A move must be undone by moving back, so it may not cover a stage or lengthen the level for its enemies.
    bool isMove = false;
};

/// A stage that is lifted takes its enemies and cues along, and leaves its time to a neighbour. One that is dropped
/// takes its time from those that were there, and gets their enemies and cues. The result's items are the dropped ones.
Result<Changed> rearranged(const Arrangement& now, const Rearrangement& change);

} // namespace throughline
