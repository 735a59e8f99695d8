// Fits a level's stages to its song: a stage for each section, with those that are alike linked.
#pragma once

#include "authoring/arranging.h"

namespace throughline {

/// Where a section of the song starts along the level. Those that are alike have the same label.
struct SectionStart {
    double position = 0;
    QString label;
    double energy = 1;
};

/// A level of another length is first stretched to `end`, and each stage takes along what is placed in it. From then
/// on all stays where it is: stage edges move to the sections' if they are near, and stages are split at the others.
/// No stage is linked that would lose anything by it, and one that is drawn in is left whole.
Result<Changed> fittedToSong(const Arrangement& now, double end, std::vector<SectionStart> sections);

} // namespace throughline
