// Follows beats that a player pushes and drags, and tells whether a steady tempo would do as well.
#pragma once

#include "audio/accents.h"

namespace throughline {

/// The chain of strong places whose spacing keeps near `periods`, which has a value for each second.
Beats playedBeats(const Curve& strength, std::span<const double> periods);

/// Whether, for some bars on end, the played beats meet attacks that the steady ones and their subdivisions miss.
bool strays(const Curve& attack, const Beats& played, const Beats& steady);

} // namespace throughline
