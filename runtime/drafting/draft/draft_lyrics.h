// The timed lyrics in a draft: they are its enemies wherever somebody sings.
#pragma once

#include "drafting/draft/game_draft.h"
#include "drafting/drafting.h"
#include "drafting/thinning.h"

namespace throughline {

/// Takes out the spots of a part, starting at that beat, that lie within one of the ranges of beats.
void keepClearOf(const std::vector<Range>& busyBeats, PartBrief& given, double firstBeat);

class DraftLyrics {
public:
    /// Of the first file that has any. A block field has no use for them.
    DraftLyrics(const std::vector<TimedFile>& files, const Level& level, const DraftBrief& brief);

    bool isEmpty() const { return m_busyBeats.empty(); }
    void keepClear(PartBrief& given, double firstBeat) const { keepClearOf(m_busyBeats, given, firstBeat); }
    void addTo(Draft& draft) const;

private:
    TimedFile m_file;
    TypingPace m_pace;
    std::vector<Range> m_busyBeats; ///< in which a sung word may be on screen, or is about to be
};

} // namespace throughline
