// Where the song is in a field at the song's pace, and how far the Tri leads or trails it.
#pragma once

#include "game/blocks/stage_run.h"
#include "game/blocks/tri.h"

namespace throughline {

/// All in beats of the grid.
class SongClock {
public:
    SongClock(const FieldRules& rules, Tick tick);

    double beat() const { return m_beat; }
    double lead() const { return m_lead; }
    /// In beats a second.
    double tempo() const { return (m_nextBeat - m_beat) * ticksPerSecond; }
    bool hasFinished() const { return m_tick >= m_lastTick; }

    /// The Tri's place at the next tick.
    double nextX(const Tri& tri, const StageRun& stages) const;
    /// Goes on to that tick, and takes the Tri there.
    void step(Tri& tri, const StageRun& stages);

private:
    double nextLead(const Tri& tri) const;

    const FieldRules* m_rules;
    Tick m_tick;
    Tick m_lastTick;
    double m_lastBeat;
    double m_beat;
    double m_nextBeat;
    double m_lead = 0;
};

} // namespace throughline
