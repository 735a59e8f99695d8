#include "workbench/selection.h"

namespace throughline {

Selection::Selection(Document& document)
    : m_document(document), m_json(document.json()), m_level(document.sharedLevel())
{
    connect(&document, &Document::opened, this, [this] {
        m_json = m_document.json();
        m_level = m_document.sharedLevel();
        m_revision = m_document.revision();
        m_earlier.clear();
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

void Selection::takeEntityFromItems()
{
    if (!m_items.empty())
        m_entity = nearestEntity(m_document.json(), m_items.begin()->path());
}

void Selection::follow()
{
    const JsonPath entity = m_entity;
    const Items items = m_items;
    const QJsonObject& json = m_document.json();
    m_entity = nearestEntity(json, Anchor(m_json, entity).in(json).value_or(entity));
    if (!items.empty()) {
        const auto earlier =
            m_document.revision() != m_revision ? m_earlier.constFind(m_document.revision()) : m_earlier.cend();
        m_items = earlier != m_earlier.cend() ? *earlier : followed(items, *m_level, m_document.level());
        if (items.begin()->kind != Item::Kind::Stage)
            m_earlier.insert(m_revision, items);
        takeEntityFromItems();
    }
    m_json = json;
    m_level = m_document.sharedLevel();
    m_revision = m_document.revision();
    if (entity != m_entity || items != m_items)
        Q_EMIT changed(m_entity);
}

} // namespace throughline
