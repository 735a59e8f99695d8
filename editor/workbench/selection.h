// What is selected in the document. It stays on the same things while the level changes around them.
#pragma once

#include "authoring/item.h"
#include "document/document.h"

namespace throughline {

class Selection : public QObject {
    Q_OBJECT
public:
    explicit Selection(Document& document);

    /// What the outline and the graph show. If there are items, it holds the first.
    const JsonPath& entity() const { return m_entity; }
    /// What the timeline's commands act on.
    const Items& items() const { return m_items; }
    bool contains(const Item& item) const { return m_items.contains(item); }
    void toggle(const Item& item);
    ItemsAnchor anchor() const { return {m_level, m_items}; }
    int count(Item::Kind kind) const { return static_cast<int>(std::ranges::count(m_items, kind, &Item::kind)); }
    /// Where the selected items of a kind have that key, each place once.
    std::vector<JsonPath> placesOf(Item::Kind kind, const JsonPath& within) const;
    std::optional<JsonPath> firstPlaceOf(Item::Kind kind) const;
    /// Whether it is an entity, as the outline has them, and not some items. One stage is both.
    bool isEntity() const
    {
        return m_items.empty() || (m_items.size() == 1 && m_items.begin()->kind == Item::Kind::Stage);
    }

    /// Selects the entity that holds the path, such as a material, and points at the path within it.
    void select(const JsonPath& path);
    void setItems(Items items);

Q_SIGNALS:
    void changed(const throughline::JsonPath& focus);

private:
    void follow();
    Items itemsAfterChange();
    void takeEntityFromItems();

    Document& m_document;
    JsonPath m_entity;
    Items m_items;

    /// The state of the document that they refer to.
    QJsonObject m_json;
    std::shared_ptr<const Level> m_level;
    int m_revision = 0;
    int m_newestRevision = 0;
    /// By revision: what was selected before an edit left it, and after one reached it, if that changed the selection.
    QHash<int, Items> m_beforeEdit;
    QHash<int, Items> m_afterEdit;
};

} // namespace throughline
