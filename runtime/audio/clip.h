// A short sound that is held whole in memory.
#pragma once

#include <memory>
#include <vector>

namespace throughline {

/// Interleaved stereo samples.
using Clip = std::shared_ptr<const std::vector<float>>;

} // namespace throughline
