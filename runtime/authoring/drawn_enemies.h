// A stage draws enemies by weight from its own start, so an edit that moves the start would move them too.
#pragma once

#include "authoring/arranging.h"

namespace throughline {

bool drawsEnemies(const Stage& stage);

struct DrawnAllowance {
    double leeway = 0;       ///< in seconds
    bool allowsMore = false; ///< a stage that gets longer may draw more
    std::set<int> moving;    ///< stages that are meant to take their enemies with them
};

/// Makes the change. If that would move, replace or add drawn enemies, they are first turned into placed ones.
Result<Changed> keepingDrawnEnemies(const Arrangement& now, const Rearranger& change,
                                    const DrawnAllowance& allowance = {});

/// For a change that turns the drawn enemies of these stages into placed ones. Linked stages of another variation or
/// length draw others, which one list can't hold, so they first get lists of their own.
Result<Changed> partingUnlikeDraws(const Arrangement& now, const std::set<int>& stages, const Rearranger& change);

} // namespace throughline
