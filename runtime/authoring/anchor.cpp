#include "authoring/anchor.h"

#include "level/key_spec.h"

#include <numeric>

namespace throughline {
namespace {

/// How many members two list items have in common. A name counts for more than all the rest.
int likeness(const QJsonObject& one, const QJsonObject& other)
{
    constexpr int ofName = 1000;
    int shared = 0;
    for (auto member = one.begin(); member != one.end(); ++member) {
        if (other.value(member.key()) == member.value())
            shared += member.key() == keyOf(&Stage::name) ? ofName : 1;
    }
    return shared;
}

std::optional<int> followIndex(const QJsonArray& before, const QJsonArray& after, int index)
{
    if (index < 0 || before == after)
        return index;
    if (index >= before.size())
        return index + static_cast<int>(after.size() - before.size());
    const int place = followItems(before, after)[index];
    return place >= 0 ? std::optional(place) : std::nullopt;
}

std::optional<QString> followName(const QJsonObject& before, const QJsonObject& after, const QString& name)
{
    if (after.contains(name) || !before.contains(name))
        return name;
    for (auto member = after.begin(); member != after.end(); ++member) {
        if (!before.contains(member.key()) && member.value() == before.value(name))
            return member.key();
    }
    return {};
}

} // namespace

std::vector<int> followItems(const QJsonArray& before, const QJsonArray& after)
{
    // Items that have not changed are paired first: those at both ends in order, and then those that have moved.
    std::vector<int> places(before.size(), -1);
    const int shorter = static_cast<int>(std::min(before.size(), after.size()));
    int head = 0;
    for (; head < shorter && before[head] == after[head]; ++head)
        places[head] = head;
    int tail = 0;
    for (; head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]; ++tail)
        places[before.size() - 1 - tail] = static_cast<int>(after.size()) - 1 - tail;

    std::vector<int> unpairedAfter(after.size() - head - tail);
    std::iota(unpairedAfter.begin(), unpairedAfter.end(), head);
    std::vector<int> unpairedBefore;
    for (int old = head; old < before.size() - tail; ++old) {
        const auto same = std::ranges::find_if(unpairedAfter, [&](int now) { return after[now] == before[old]; });
        if (same == unpairedAfter.end()) {
            unpairedBefore.push_back(old);
        } else {
            places[old] = *same;
            unpairedAfter.erase(same);
        }
    }

    // The rest have changed or gone. If as many have come as have gone, they were edited where they stood.
    const auto likenessOf = [&](int old, int now) { return likeness(before[old].toObject(), after[now].toObject()); };
    for (size_t rank = 0; rank < unpairedBefore.size(); ++rank) {
        const int index = unpairedBefore[rank];
        const auto best = std::ranges::max_element(unpairedAfter, {}, [&](int now) { return likenessOf(index, now); });
        const int bestLikeness = best != unpairedAfter.end() ? likenessOf(index, *best) : 0;
        const bool isClearlyIt = bestLikeness > 0 && std::ranges::none_of(unpairedBefore, [&](int old) {
                                     return old != index && likenessOf(old, *best) >= bestLikeness;
                                 });
        if (isClearlyIt)
            places[index] = *best;
        else if (unpairedBefore.size() == unpairedAfter.size())
            places[index] = unpairedAfter[rank];
    }
    return places;
}

std::optional<JsonPath> Anchor::in(const QJsonObject& document) const
{
    JsonPath path;
    for (int at = 0; at < m_path.size(); ++at) {
        const KeySpec* holder = specAt(m_document, m_path.first(at));
        const QJsonValue before = valueAt(m_document, m_path.first(at));
        const QJsonValue after = valueAt(document, path);
        std::optional<JsonPath::Step> step = m_path.step(at);
        if (holder != nullptr && holder->type == KeySpec::Type::List)
            step = followIndex(before.toArray(), after.toArray(), m_path.index(at));
        else if (holder != nullptr && holder->type == KeySpec::Type::Map)
            step = followName(before.toObject(), after.toObject(), m_path.key(at));
        if (!step)
            return {};
        path.push(*step);
    }
    return path;
}

} // namespace throughline
