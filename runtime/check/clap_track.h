// The harsh signal that a level for the microphone is screened with: loud claps, four to six a second, with silence
// between them. It goes through the real analyser, so it does only what a room could do.
#pragma once

#include "audio/live_analyser.h"
#include "core/random.h"

namespace throughline {

class ClapTrack {
public:
    /// What is heard after so many seconds of it. The time must not go back.
    Hearing hearingAt(double seconds);

private:
    LiveAnalyser m_analyser;
    Random m_random;
    qint64 m_frame = 0;
    qint64 m_clapBegan = 0;
    qint64 m_nextClap = 0;
};

} // namespace throughline
