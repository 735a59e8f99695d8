// Keeps what is placed at its time in the song while the beat grid under it is corrected.
#pragma once

#include "authoring/arranging.h"
#include "authoring/snap.h"

namespace throughline {

/// `correct` gives a document with another grid. After halving, doubling or a new bar line, all is exactly where it
/// was. Otherwise each thing moves by the whole number of snaps that brings it nearest, so that it stays on the beat.
Result<Changed> regridded(const Arrangement& now, const Rearranger& correct, const Snap& snap);

} // namespace throughline
