// Edits that change how a level looks, all at once, and no rule.
#pragma once

#include "level/json_path.h"

#include <QJsonObject>

#include <set>

namespace throughline {

/// Keeps the properties that a built-in base material has too, and means the same by. A shader starts from its own
/// defaults, since a tint or texture that was chosen for another base would spoil its colours.
QJsonObject withBaseMaterial(const QJsonObject& document, const JsonPath& material, const QString& base);

/// Puts one of the gallery's looks in place of the level's materials, props, look and sounds, and of the stages'
/// overrides of them. Keyed signals stay, and so do the props that cues place. docs/looks.md has the form of a look.
QJsonObject withLook(QJsonObject document, QJsonObject look);
/// The same for some stages, as their overrides. The others look as they did, except those that repeat these.
QJsonObject withLookInStages(QJsonObject document, QJsonObject look, const std::set<int>& stages);

} // namespace throughline
