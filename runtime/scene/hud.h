// What the player reads besides the words: health, score, banners and the result.
#pragma once

#include "scene/frame.h"
#include "signals/cue_sheet.h"

namespace throughline {

Hud hudOf(const Moment& moment, const CueSheet& cues);

/// The stage's name, or its number if it has none.
QString stageTitle(const Level& level, int index);

} // namespace throughline
