// A song's features at every hop, a byte each.
#pragma once

#include "audio/features.h"

#include <cstdint>
#include <vector>

namespace throughline {

struct FeatureTrack {
    using Row = std::array<std::uint8_t, Features::bandCount + 5>;

    std::vector<Row> rows;

    void append(const Features& features);
    /// Interpolated; zeros outside the track.
    Features at(double seconds) const;
};

} // namespace throughline
