// How long work reports how far it is, and learns that it should stop.
#pragma once

#include <functional>

namespace throughline {

/// Called with the share done, 0 to 1, on the working thread. Returns false to cancel. May be empty.
using ProgressCallback = std::function<bool(double)>;

} // namespace throughline
