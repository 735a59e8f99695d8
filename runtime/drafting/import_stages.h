// The stages that an import gives a level.
#pragma once

#include "authoring/arranging.h"
#include "drafting/timed_file.h"

namespace throughline {

/// The parts that are sung and the breaks between them. A long part is cut at its longest pause.
std::vector<SongSection> sectionsOfLyrics(const std::vector<SungLine>& lines);

/// A stage from the bar line at or before each section, up to the one after `end`. Each has the settings of the stage
/// that was there. Times are the game's.
QJsonObject withStagesAt(const Arrangement& now, const std::vector<SongSection>& sections, double end, bool showsNames);

} // namespace throughline
