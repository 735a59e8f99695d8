// Drafts some stages of a level again, whether it began as a draft or not.
#pragma once

#include "audio/song.h"
#include "authoring/edit.h"

namespace throughline::edits {

/// Each gets another rhythm, about as dense as it was, and another tunnel or cave. Its length, speed, look and cues,
/// its bosses and fixed words, and all other stages stay as they are, even those that repeat it.
Edit draftStagesAgain(const ItemsAnchor& stages, const std::shared_ptr<const Song>& song);

} // namespace throughline::edits
