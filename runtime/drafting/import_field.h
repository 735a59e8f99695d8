// Chooses the notes of a MIDI file that become a field's pickups or gates.
#pragma once

#include "authoring/placed.h"
#include "drafting/timed_file.h"

namespace throughline {

/// The strongest that leave room between them, each on the column nearest its time. The field is at the song's pace.
std::vector<Placed> chooseNotes(const Arrangement& now, const TimedFile& file, const std::set<int>& tracks,
                                Item::Kind kind);

} // namespace throughline
