// Real time, for whatever goes by the clock on the wall and not by the game's.
#pragma once

#include <chrono>

namespace throughline {

/// Seconds on a clock that never jumps.
inline double steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace throughline
