// A working copy of a level's lists of items, from which items are taken and into which they are put.
#pragma once

#include "authoring/placed.h"

namespace throughline {

/// The items that it is given are always those of the arrangement that it was made from.
class ItemLists {
public:
    explicit ItemLists(const Arrangement& now) : m_now(now), m_document(now.withItsStages()) {}

    /// Turns all that the stage draws by weight into single beats. They keep their order, and so their words.
    void placeDrawn(int stage);
    void remove(const Item& item);
    /// Into whichever stage is there, and so into all that are linked to it.
    Result<void> add(const Placed& placed);
    /// It stays where it is, and is among the result's items.
    void select(const Item& enemy);

    /// Its items are those that were added or selected.
    Changed result() const;

private:
    /// One item.
    struct Slot {
        double beat = 0;
        bool isByArrival = false;
        std::optional<int> place; ///< that it had. Nothing for one that is new
        std::set<int> selectedIn; ///< stages
    };

    /// A wave with its enemies, or any other item with one slot.
    struct Line {
        QJsonValue json;
        std::vector<Slot> slots;
        std::optional<QJsonObject> settings; ///< set if it is a wave that can take more enemies of just these
        bool isChanged = false;
    };

    struct List {
        Item owner;
        std::vector<Line> lines;
        bool hasPlacedDrawn = false;
    };

    List& listOf(const Item& item);
    Line lineOf(const Item& item, const QJsonValue& json) const;
    /// Null if it is not there.
    std::pair<Line*, Slot*> find(const Item& item);
    QJsonArray written(const List& list, Items& selected) const;

    const Arrangement& m_now;
    QJsonObject m_document;
    std::map<Item, List> m_lists;
    std::optional<std::vector<EnemyInTime>> m_enemies;
};

} // namespace throughline
