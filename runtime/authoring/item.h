// What can be selected along a level: a stage, an enemy, a cue, or a signal's key.
#pragma once

#include "level/json_path.h"
#include "level/level.h"

#include <set>

namespace throughline {

struct Item {
    enum class Kind { Stage, Enemy, Cue, Key };

    Kind kind = Kind::Stage;
    int stage = 0;
    int index = 0; ///< of its wave, or of the cue or the key, in the document's list
    int place = 0; ///< of an enemy among its wave's; -1 for all those that the wave draws by weight
    QString signal;

    /// Of the stage, the wave, the cue or the key.
    JsonPath path() const;

    bool operator==(const Item&) const = default;
    bool operator<(const Item& other) const
    {
        return std::tie(kind, stage, index, place, signal) <
               std::tie(other.kind, other.stage, other.index, other.place, other.signal);
    }
};

using Items = std::set<Item>;

/// The same things in another state of the level, without those that are gone.
Items followed(const Items& items, const Level& before, const Level& after);

} // namespace throughline
