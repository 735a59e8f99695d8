#include "authoring/item.h"

#include "authoring/anchor.h"

#include <QHash>

namespace throughline {
namespace {

/// Compares each list once, however many of its items are asked for.
class ListFollower {
public:
    ListFollower(const Level& before, const Level& after) : m_before(before.document), m_after(after.document) {}

    int indexIn(const JsonPath& oldList, const JsonPath& newList, int index)
    {
        auto known = m_lists.find(oldList.text());
        if (known == m_lists.end())
            known = m_lists.insert(
                oldList.text(), followItems(valueAt(m_before, oldList).toArray(), valueAt(m_after, newList).toArray()));
        return index < std::ssize(*known) ? (*known)[index] : -1;
    }

private:
    QJsonObject m_before;
    QJsonObject m_after;
    QHash<QString, std::vector<int>> m_lists;
};

/// On the same beat, or else at the same rank if the wave has as many as before.
std::optional<int> placeIn(const Wave& before, const Wave& after, int place)
{
    if (place < 0)
        return after.weight.given ? std::optional(place) : std::nullopt;
    const std::vector<double> old = before.beats();
    const std::vector<double> now = after.beats();
    if (place >= std::ssize(old))
        return {};
    if (const auto same = std::ranges::find(now, old[place]); old != now && same != now.end())
        return static_cast<int>(same - now.begin());
    return old.size() == now.size() ? std::optional(place) : std::nullopt;
}

} // namespace

JsonPath Item::path() const
{
    switch (kind) {
    case Kind::Enemy: return {&Level::stages, stage, &Stage::enemies, index};
    case Kind::Cue: return {&Level::stages, stage, &Stage::cues, index};
    case Kind::Key: return {&Level::ownSignals, signal, &OwnSignal::keys, index};
    case Kind::Stage: break;
    }
    return {&Level::stages, stage};
}

Items followed(const Items& items, const Level& before, const Level& after)
{
    ListFollower lists(before, after);
    Items kept;
    for (const Item& old : items) {
        Item item = old;
        if (old.kind != Item::Kind::Key)
            item.stage = lists.indexIn({&Level::stages}, {&Level::stages}, old.stage);
        if (item.stage >= 0 && old.kind != Item::Kind::Stage)
            item.index = lists.indexIn(old.path().parent(), item.path().parent(), old.index);
        if (item.stage < 0 || item.index < 0)
            continue;
        if (old.kind == Item::Kind::Enemy) {
            const std::optional<int> place = placeIn(before.stages[old.stage].enemies[old.index],
                                                     after.stages[item.stage].enemies[item.index], old.place);
            if (!place)
                continue;
            item.place = *place;
        }
        kept.insert(item);
    }
    return kept;
}

} // namespace throughline
