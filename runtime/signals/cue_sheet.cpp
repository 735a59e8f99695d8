#include "signals/cue_sheet.h"

#include "level/level_axis.h"

namespace throughline {

CueSheet::CueSheet(const Level& level, const Rules& rules)
{
    const std::shared_ptr<const LevelAxis> axis = axisOf(level);
    for (int stage = 0; stage < std::ssize(level.stages); ++stage) {
        for (const Cue& cue : level.stages[stage].cues) {
            if (!doesHappen(*axis, stage, level.stages[stage].cuesFrom, cue.at))
                continue;
            const double exact = axis->positionOf(stage, cue.at);
            const double position = axis->isTime() ? secondsOf(tickOf(exact)) : exact;
            m_entries.push_back(rules.visit(
                [&](const TunnelRules& tunnel) { return Entry{position, 1, tunnel.distanceAt(position), stage, cue}; },
                [&](const FieldRules& field) {
                    if (field.song() != nullptr)
                        return Entry{position, 1, field.course->xAtBeat(axis->stepAt(exact)) * field.cell, stage, cue};
                    return Entry{position, field.stages[stage].speed, position * field.cell, stage, cue};
                }));
            m_longestCaption = std::max(m_longestCaption, cue.seconds.value);
            m_fastest = std::max(m_fastest, m_entries.back().pace);
        }
    }
    std::ranges::stable_sort(m_entries, {}, &Entry::position);
}

double CueSheet::positionOf(const Moment& moment)
{
    const RunState& runState = moment.game.runState();
    const double timePlayed = runState.outcome == Outcome::Lost ? secondsOf(runState.endTick) : moment.time;
    return moment.game.followsSong() ? timePlayed : moment.position();
}

std::span<const CueSheet::Entry> CueSheet::between(double from, double to) const
{
    return {std::ranges::upper_bound(m_entries, from, {}, &Entry::position),
            std::ranges::upper_bound(m_entries, std::max(from, to), {}, &Entry::position)};
}

} // namespace throughline
