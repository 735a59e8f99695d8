// Copy and paste, also between levels: an entity or some items, with all that they refer to.
#pragma once

#include "authoring/placed.h"

namespace throughline {

/// Its paths to files are absolute.
QJsonObject clippingOf(const QJsonObject& document, const QString& folder, const JsonPath& entity);
Result<QJsonObject> clippingOf(const Arrangement& now, const QString& folder, const Items& items);
bool holdsItems(const QJsonObject& clipping);
/// Whether the first of its items is a stage.
bool startsWithStage(const QJsonObject& clipping);

/// The key under which a clipping has its entities, in the form of a level.
inline constexpr QLatin1String clippedEntities("things");

struct Imported {
    QJsonObject document;
    QJsonObject part; ///< with the names that its entities now have
    JsonPath main;
};

/// Adds the named entities of `part`. What the level already has just so is shared, except for `main`; anything else
/// comes in under a free name.
Imported withEntitiesOf(const QJsonObject& document, QJsonObject part, JsonPath main = {});

/// Pastes an entity.
Result<Changed> withClipping(const QJsonObject& document, const QJsonObject& clipping, const JsonPath& after);

struct Unclipped {
    QJsonObject document; ///< with what the items refer to
    std::vector<Placed> items;
    double stageStart = 0; ///< the step at which the stage of the first of them began
};

Result<Unclipped> unclipped(const QJsonObject& document, const QJsonObject& clipping);

} // namespace throughline
