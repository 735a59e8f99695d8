// How much a level's props put in view at once.
#pragma once

#include "level/diagnostic.h"

#include <functional>

namespace throughline {

struct PropOverload {
    JsonPath path; ///< of the prop's count, or of the cue that places it
    QString prop;
    double total = 0; ///< with this one
};

/// Each prop, and each cue with one, that takes what is in view past `most`, and is then counted no further.
/// `costOf` gives the cost of one copy.
std::vector<PropOverload> findPropOverloads(const Level& level, double most,
                                            const std::function<double(const Prop&)>& costOf);

/// What is over the limit of live copies is reported, and taken out of the level.
void checkPropCopies(Level& level, Diagnostics& diagnostics);

} // namespace throughline
