#include "game/blocks/song_clock.h"

#include <limits>

namespace throughline {
namespace {

constexpr double driftRate = 0.25; ///< in beats a beat

double beatOf(const FieldRules& rules, Tick tick)
{
    return rules.song()->grid.beatAt(secondsOf(tick));
}

} // namespace

SongClock::SongClock(const FieldRules& rules, Tick tick)
    : m_rules(&rules),
      m_tick(tick),
      m_lastTick(rules.endless ? std::numeric_limits<Tick>::max() : tickOf(rules.song()->seconds)),
      m_lastBeat(rules.endless ? std::numeric_limits<double>::max() : beatOf(rules, m_lastTick)),
      m_beat(beatOf(rules, tick)),
      m_nextBeat(beatOf(rules, tick + 1))
{
}

/// It makes for a lead as large as its stretch. Near the end the song takes it back, so that all finish together.
double SongClock::nextLead(const Tri& tri) const
{
    const double way = tri.stretch > m_lead ? 1 : -1;
    const double ownRate = way * (tri.speedFactor(m_rules->tri) - 1);
    const double most = std::max(ownRate, way * m_lead < 0 ? driftRate : 0) * (m_nextBeat - m_beat);
    const double bound = std::clamp((m_lastBeat - m_nextBeat) * driftRate, 0.0, 1.0);
    return std::clamp(m_lead + std::clamp(tri.stretch - m_lead, -most, most), -bound, bound);
}

double SongClock::nextX(const Tri& tri, const StageRun& stages) const
{
    const double beat = m_nextBeat + nextLead(tri);
    return stages.atBeat(beat).xAtBeat(beat);
}

void SongClock::step(Tri& tri, const StageRun& stages)
{
    tri.x = nextX(tri, stages);
    m_lead = nextLead(tri);
    m_beat = std::exchange(m_nextBeat, beatOf(*m_rules, ++m_tick + 1));
    tri.lead = m_lead == 0 ? 0 : tri.x - stages.atBeat(m_beat).xAtBeat(m_beat);
}

} // namespace throughline
