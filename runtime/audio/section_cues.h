// The signs that a new section starts on a bar line. tools/hearing fits a weight to each.
#pragma once

#include "audio/bar_sound.h"

namespace throughline {

/// Nine measures of change in each respect: against the whole song's, and against the nearest bar lines'. Then a 1.
inline constexpr int sectionCueCount = 9 * BarSound::RespectCount * 2 + 1;

using SectionCues = std::array<float, sectionCueCount>;

/// For the start of each bar.
std::vector<SectionCues> sectionCuesOf(std::span<const BarSound> bars);

/// For the start of each bar, the log-odds that a section starts there.
std::vector<double> sectionOddsOf(std::span<const BarSound> bars);

} // namespace throughline
