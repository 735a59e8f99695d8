// All of a level's cues in the order in which they happen.
#pragma once

#include "signals/moment.h"

#include <span>

namespace throughline {

class CueSheet {
public:
    struct Entry {
        double position = 0; ///< along the `LevelAxis`
        double pace = 1;     ///< positions a second
        double distance = 0; ///< where the player is then, in units
        int stage = 0;
        Cue cue;
    };

    CueSheet() = default;
    CueSheet(const Level& level, const Rules& rules);

    static double positionOf(const Moment& moment);

    const std::vector<Entry>& entries() const { return m_entries; }
    double longestCaption() const { return m_longestCaption; }
    /// Those after `from`, up to and with `to`.
    std::span<const Entry> between(double from, double to) const;

    /// Calls `visit` with each entry of the last `seconds` and its age, newest first.
    template <class Visit>
    void forRecent(const Moment& moment, double seconds, const Visit& visit) const
    {
        const double now = positionOf(moment);
        const std::span<const Entry> past = between(-1, now);
        for (auto entry = past.rbegin(); entry != past.rend() && now - entry->position < seconds * m_fastest; ++entry) {
            if (const double age = (now - entry->position) / entry->pace; age < seconds)
                visit(*entry, age);
        }
    }

private:
    std::vector<Entry> m_entries;
    double m_fastest = 0;
    double m_longestCaption = 0;
};

} // namespace throughline
