// What can be selected along a level: a stage, anything that is placed in one, or a signal's key.
#pragma once

#include "level/stage_lists.h"

#include <set>

namespace throughline {

struct Item {
    /// Those between the first and the last are in the order of `stageLists`.
    enum class Kind { Stage, Enemy, Cue, PathPoint, Piece, Gate, Pickup, Key };

    Kind kind = Kind::Stage;
    int stage = 0; ///< in which it is seen. A linked stage shows the items of another's list
    int index = 0; ///< of its wave, or else of itself, in the document's list
    int place = 0; ///< of an enemy, as `Spawn::place` has it
    QString signal;
    /// A stage that is moved over what is in others gets that at the ends of its lists. For as long as it stays
    /// selected, so many of each list don't move with it.
    std::array<int, stageListCount> passedOver{};

    bool isDrawn() const { return kind == Kind::Enemy && place < 0; }

    /// For an enemy, its wave's.
    JsonPath path(const Level& level) const;

    bool operator==(const Item&) const = default;
    /// In a set, a stage is the same whatever it has passed over.
    bool operator<(const Item& other) const
    {
        return std::tie(kind, stage, index, place, signal) <
               std::tie(other.kind, other.stage, other.index, other.place, other.signal);
    }
};

using Items = std::set<Item>;

/// Whether it is in a stage, and has one `at` there.
constexpr bool isPoint(Item::Kind kind)
{
    return kind > Item::Kind::Enemy && kind < Item::Kind::Key;
}

/// Whether it shapes a block field.
constexpr bool isInCave(Item::Kind kind)
{
    return kind > Item::Kind::Cue && kind < Item::Kind::Key;
}

/// For any kind but stages and keys.
const StageList& stageListOf(Item::Kind kind);
Item::Kind kindIn(const StageList& list);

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
/// With all that is in each stage in place of the stage.
Items contentsOf(const Items& items, const Level& level);

/// The types that the timeline has lanes for, in order. An empty name is the plain enemy.
QStringList enemyLanes(const Level& level);

} // namespace throughline
