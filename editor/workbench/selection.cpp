#include "workbench/selection.h"

namespace throughline {

Selection::Selection(Document& document)
    : m_document(document), m_json(document.json()), m_level(document.sharedLevel())
{
    connect(&document, &Document::opened, this, [this] {
        m_json = m_document.json();
        m_level = m_document.sharedLevel();
        m_revision = m_newestRevision = m_document.revision();
        m_beforeEdit.clear();
        m_afterEdit.clear();
        select({});
    });
    connect(&document, &Document::changed, this, &Selection::follow);
}

void Selection::select(const JsonPath& path)
{
    m_entity = nearestEntity(m_document.json(), path);
    m_items.clear();
    if (const int stage = m_entity.index(1); stage >= 0 && stage < std::ssize(m_level->stages))
        m_items.insert({Item::Kind::Stage, stage});
    Q_EMIT changed(path);
}

void Selection::setItems(Items items)
{
    m_items = std::move(items);
    takeEntityFromItems();
    Q_EMIT changed(m_entity);
}

void Selection::toggle(const Item& item)
{
    Items items = m_items;
    if (items.erase(item) == 0)
        items.insert(item);
    setItems(items);
}

std::vector<JsonPath> Selection::placesOf(Item::Kind kind, const JsonPath& within) const
{
    std::vector<JsonPath> places;
    const Item* last = nullptr;
    for (const Item& item : m_items) {
        if (item.kind != kind)
            continue;
        // The enemies of one wave are next to each other.
        if (kind != Item::Kind::Enemy || last == nullptr || last->stage != item.stage || last->index != item.index)
            places.push_back(item.path(*m_level) + within);
        last = &item;
    }
    return places;
}

std::optional<JsonPath> Selection::firstPlaceOf(Item::Kind kind) const
{
    const auto first = std::ranges::find(m_items, kind, &Item::kind);
    return first == m_items.end() ? std::nullopt : std::optional(first->path(*m_level));
}

Items Selection::itemsAfterChange()
{
    const int revision = m_document.revision();
    if (revision <= m_newestRevision) {
        const QHash<int, Items>& known = revision < m_revision ? m_beforeEdit : m_afterEdit;
        return revision != m_revision && known.contains(revision) ? known[revision]
                                                                  : followed(m_items, *m_level, m_document.level());
    }
    m_newestRevision = revision;
    const std::optional<Items>& edited = m_document.editedItems();
    const Items after = edited ? *edited : followed(m_items, *m_level, m_document.level());
    m_beforeEdit.remove(m_revision);
    if (edited || after != m_items) {
        m_beforeEdit.insert(m_revision, m_items);
        m_afterEdit.insert(revision, after);
    }
    return after;
}

void Selection::takeEntityFromItems()
{
    if (!m_items.empty())
        m_entity = nearestEntity(m_document.json(), m_items.begin()->path(*m_level));
    // Otherwise a second Delete would remove the stage of what the first removed, or the one that took its place.
    if (m_items.empty() && m_entity.index(1) >= 0 && m_entity.index(1) < std::ssize(m_level->stages))
        m_entity = m_entity.parent();
}

void Selection::follow()
{
    const JsonPath entity = m_entity;
    const Items items = m_items;
    const QJsonObject& json = m_document.json();
    m_entity = nearestEntity(json, Anchor(m_json, entity).in(json).value_or(entity));
    m_items = itemsAfterChange();
    m_json = json;
    m_level = m_document.sharedLevel();
    m_revision = m_document.revision();
    takeEntityFromItems();
    if (entity != m_entity || items != m_items)
        Q_EMIT changed(m_entity);
}

} // namespace throughline
