// A place in a level that stays on the same entity while the level changes around it. Menus, dialogs and drags hold one
// in place of a path, since an enemy's index, or a material's name, may be another by the time that they act.
#pragma once

#include "level/key_spec.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace throughline {

class Anchor {
public:
    Anchor() = default;
    /// The path need not exist yet in the document.
    Anchor(QJsonObject document, JsonPath path, const KeySpec& schema = levelSpec())
        : m_document(std::move(document)), m_path(std::move(path)), m_schema(&schema)
    {
    }

    /// That of its level, which knows the defaults of the level's own shaders.
    const KeySpec& schema() const { return *m_schema; }

    /// Where it is in another state of the level. Nothing if a list item or a named entity that held it is gone.
    std::optional<JsonPath> in(const QJsonObject& document) const;

private:
    QJsonObject m_document;
    JsonPath m_path;
    const KeySpec* m_schema = &levelSpec();
};

/// For each item of a list, its index in another state of the list, or -1 if it is gone.
std::vector<int> followItems(const QJsonArray& before, const QJsonArray& after);

} // namespace throughline
