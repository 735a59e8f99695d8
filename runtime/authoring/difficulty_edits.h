// The edits of a level's difficulties. Enemies that name one in `only` follow.
#pragma once

#include "authoring/anchor.h"
#include "authoring/edit.h"

namespace throughline::edits {

/// A level with none gets Easy, Normal and Hard. Any other gets one more, with the enemies of its hardest.
Edit addDifficulties();
Edit renameDifficulty(const Anchor& difficulty, const QString& name);
/// Enemies that came only in it go too.
Edit removeDifficulty(const Anchor& difficulty);

} // namespace throughline::edits
