// How long work reports how far it is, and learns that it should stop.
#pragma once

#include <functional>

namespace throughline {

/// Called with the share done, 0 to 1, on the working thread. Returns false to cancel. May be empty.
using ProgressCallback = std::function<bool(double)>;

/// For one of several equal parts of the work. `whole` must outlast it.
inline ProgressCallback partOf(const ProgressCallback& whole, std::size_t part, std::size_t parts)
{
    return [&whole, part, parts](double share) {
        return !whole || whole((static_cast<double>(part) + share) / static_cast<double>(parts));
    };
}

} // namespace throughline
