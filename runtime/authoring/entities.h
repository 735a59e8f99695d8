// The entities that a level is made of (stages, materials, props and so on), and the references between them.
#pragma once

#include "authoring/item.h"
#include "core/result.h"
#include "level/key_spec.h"

#include <QJsonObject>

namespace throughline {

/// Whether a top-level key holds entities: by name, or as the list of stages.
bool isSection(const QString& key);

/// "Material", for "materials".
QString entityKind(const QString& section);

/// The selectable entity that holds the path: one of a section, a top-level object, or the level. It always exists.
JsonPath nearestEntity(const QJsonObject& document, const JsonPath& path);

QString entityName(const QJsonObject& document, const JsonPath& entity);

/// Where a path is, in a designer's words: `Material "wall" › Tint › G`.
QString describePath(const QJsonObject& document, const JsonPath& path, const KeySpec& schema = levelSpec());

/// `wanted`, or that with a number after it if the section has such a name.
QString freeName(const QJsonObject& document, const QString& section, const QString& wanted);

/// The places that refer to a named entity, expressions included.
std::vector<JsonPath> usesOf(const QJsonObject& document, const JsonPath& entity);

/// Under `music`, those that mean nothing for another song.
QStringList keysOfOneSong();

struct Changed {
    QJsonObject document;
    JsonPath entity;            ///< that has been made or moved, if any
    std::optional<Items> items; ///< that are to be selected now, if the edit was of items
    QString remark;             ///< about anything else that it has had to change
};

/// The stage keeps its variation, and so its world, and links to it follow.
QJsonObject withStageNamed(const QJsonObject& document, int stage, const QString& name);
/// Every reference follows.
Result<Changed> renamed(const QJsonObject& document, const JsonPath& entity, const QString& name);

/// A stage goes in after `after`, if that is a stage.
Changed withNewEntity(const QJsonObject& document, const QString& section, const JsonPath& after = {});
Changed withDuplicate(const QJsonObject& document, const JsonPath& entity);
Changed withInserted(const QJsonObject& document, const QString& section, const QString& name, const QJsonValue& value,
                     const JsonPath& after = {});

/// References to it are removed too, but for those in expressions, which become problems.
QJsonObject without(const QJsonObject& document, const JsonPath& entity);

/// Moves an item of any list to another index.
QJsonObject withMoved(const QJsonObject& document, const JsonPath& item, int index);

/// Whether the path is in a material or a filter, whose properties are never overrides.
bool isWithinShading(const JsonPath& path);

} // namespace throughline
