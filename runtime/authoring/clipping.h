// Copy and paste between levels: an entity, with all that it refers to.
#pragma once

#include "authoring/entities.h"

namespace throughline {

/// Its paths to files are absolute.
QJsonObject clippingOf(const QJsonObject& document, const QString& folder, const JsonPath& entity);

/// The key under which a clipping has its entities, in the form of a level.
inline constexpr QLatin1String clippedEntities("things");

/// What the level already has just so is shared; anything else comes in under a free name.
Result<Changed> withClipping(const QJsonObject& document, const QJsonObject& clipping, const JsonPath& after);

} // namespace throughline
