#include "signals/cue_sheet.h"

#include "level/level_axis.h"

namespace throughline {

CueSheet::CueSheet(const Level& level, const Rules& rules)
{
    const std::shared_ptr<const LevelAxis> axis = axisOf(level);
    double firstColumn = 0;
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        for (const Cue& cue : level.stages[stage].cues) {
            if (!doesCueHappen(level, *axis, stage, cue))
                continue;
            m_entries.push_back(rules.visit(
                [&](const TunnelRules& tunnel) {
                    const double time =
                        secondsOf(tickOf(tunnel.grid.timeOfBeat(tunnel.stages[stage].span.firstBeat + cue.at)));
                    return Entry{time, 1, tunnel.distanceAt(time), stage, cue};
                },
                [&](const FieldRules& field) {
                    const double column = firstColumn + cue.at;
                    return Entry{column, field.stages[stage].speed, column * field.cell, stage, cue};
                }));
            m_longestCaption = std::max(m_longestCaption, cue.seconds.value);
            m_fastest = std::max(m_fastest, m_entries.back().pace);
        }
        firstColumn += level.stages[stage].length;
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::position);
}

double CueSheet::positionOf(const Moment& moment)
{
    const RunState& runState = moment.game.runState();
    const double timePlayed = runState.outcome == Outcome::Lost ? secondsOf(runState.endTick) : moment.time;
    return byMode(moment.game.mode(), timePlayed, moment.position());
}

std::span<const CueSheet::Entry> CueSheet::between(double from, double to) const
{
    return {std::ranges::upper_bound(m_entries, from, {}, &Entry::position),
            std::ranges::upper_bound(m_entries, std::max(from, to), {}, &Entry::position)};
}

} // namespace throughline
