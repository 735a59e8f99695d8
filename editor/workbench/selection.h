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

    /// Selects the entity that holds the path, such as a material, and points at the path within it.
    void select(const JsonPath& path);
    void setItems(Items items);

Q_SIGNALS:
    void changed(const throughline::JsonPath& focus);

private:
    void follow();
    void takeEntityFromItems();

    Document& m_document;
    JsonPath m_entity;
    Items m_items;

    /// The state of the document that they refer to.
    QJsonObject m_json;
    std::shared_ptr<const Level> m_level;
    int m_revision = 0;
    /// What was selected when each revision was left, which undo and redo bring back.
    QHash<int, Items> m_earlier;
};

} // namespace throughline
