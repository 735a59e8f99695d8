// What can be selected along a level: a stage, an enemy, a cue, or a signal's key.
#pragma once

#include "level/json_path.h"
#include "level/level.h"

#include <set>

namespace throughline {

struct Item {
    enum class Kind { Stage, Enemy, Cue, Key };

    Kind kind = Kind::Stage;
    int stage = 0; ///< in which it is seen. A linked stage shows the items of another's list
    int index = 0; ///< of its wave, or of the cue or the key, in the document's list
    int place = 0; ///< of an enemy, as `Spawn::place` has it
    QString signal;

    /// A stage that is moved over others' enemies and cues gets them at the ends of its lists. For as long as it stays
    /// selected they don't move with it, and `index` and `place` count those waves and cues.
    int wavesPassedOver() const { return index; }
    int cuesPassedOver() const { return place; }
    bool isDrawn() const { return kind == Kind::Enemy && place < 0; }

    /// Of the stage, the wave, the cue or the key.
    JsonPath path(const Level& level) const;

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

/// What an `Anchor` is to a path.
struct ItemsAnchor {
    std::shared_ptr<const Level> level;
    Items items;

    Items in(const Level& now) const;
};

/// The stages that are among the items themselves.
std::set<int> stagesAmong(const Items& items);
/// Each once, however many linked stages it is selected in.
Items withoutRepeats(const Items& items, const Level& level);

/// Every enemy, drawn ones too, without its words.
struct EnemyInTime {
    Item item;
    double appears = 0;
    QString type;
};
std::vector<EnemyInTime> enemiesOf(const Level& level);
/// With each stage's enemies and cues in place of the stage.
Items contentsOf(const Items& items, const Level& level);

/// The types that the timeline has lanes for, in order. An empty name is the plain enemy.
QStringList enemyLanes(const Level& level);

} // namespace throughline
