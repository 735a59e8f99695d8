#include "authoring/anchor.h"

#include "level/key_spec.h"

#include <QJsonArray>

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
            shared += member.key() == u"name" ? ofName : 1;
    }
    return shared;
}

std::optional<int> followItem(const QJsonArray& before, const QJsonArray& after, int index)
{
    if (before == after)
        return index;
    // Items that have not changed are paired first: those at both ends in order, and then those that have moved.
    const int shorter = static_cast<int>(std::min(before.size(), after.size()));
    const int growth = static_cast<int>(after.size() - before.size());
    int head = 0;
    while (head < shorter && before[head] == after[head])
        ++head;
    int tail = 0;
    while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    if (index < head)
        return index;
    if (index >= before.size() - tail)
        return index + growth;

    std::vector<int> unpairedAfter(after.size() - head - tail);
    std::iota(unpairedAfter.begin(), unpairedAfter.end(), head);
    std::vector<int> unpairedBefore;
    for (int old = head; old < before.size() - tail; ++old) {
        const auto same = std::ranges::find_if(unpairedAfter, [&](int now) { return after[now] == before[old]; });
        if (same == unpairedAfter.end())
            unpairedBefore.push_back(old);
        else if (old == index)
            return *same;
        else
            unpairedAfter.erase(same);
    }

    // The item has changed or gone. If as many have come as have gone, they were edited where they stood.
    const auto likenessOf = [&](int old, int now) { return likeness(before[old].toObject(), after[now].toObject()); };
    const auto best = std::ranges::max_element(unpairedAfter, {}, [&](int now) { return likenessOf(index, now); });
    const bool isClearlyIt = best != unpairedAfter.end() && likenessOf(index, *best) > 0 &&
                             std::ranges::none_of(unpairedBefore, [&](int old) {
                                 return old != index && likenessOf(old, *best) >= likenessOf(index, *best);
                             });
    if (isClearlyIt)
        return *best;
    if (unpairedBefore.size() == unpairedAfter.size())
        return unpairedAfter[std::ranges::find(unpairedBefore, index) - unpairedBefore.begin()];
    return {};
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

std::optional<JsonPath> Anchor::in(const QJsonObject& document) const
{
    JsonPath path;
    for (int at = 0; at < m_path.size(); ++at) {
        const KeySpec* holder = specAt(m_document, m_path.first(at));
        const QJsonValue before = valueAt(m_document, m_path.first(at));
        const QJsonValue after = valueAt(document, path);
        std::optional<JsonPath::Step> step = m_path.step(at);
        if (holder != nullptr && holder->type == KeySpec::Type::List)
            step = followItem(before.toArray(), after.toArray(), m_path.index(at));
        else if (holder != nullptr && holder->type == KeySpec::Type::Map)
            step = followName(before.toObject(), after.toObject(), m_path.key(at));
        if (!step)
            return {};
        path.push(*step);
    }
    return path;
}

} // namespace throughline
