// Parts a song's bars into sections, and tells which are alike.
#pragma once

#include "audio/bar_sound.h"

namespace throughline {

using BarSpan = std::span<const BarSound>;

/// In order, without gaps. There must be a bar.
std::vector<BarSpan> sectionsOf(BarSpan bars);

/// For each section, a number that it shares with those that are alike.
std::vector<int> kindsOf(BarSpan bars, std::span<const BarSpan> sections);

/// From 0 to 1, for each section.
std::vector<double> energiesOf(std::span<const BarSpan> sections);

} // namespace throughline
