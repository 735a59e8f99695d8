// Linked stages: one that `repeats` an earlier one has all of its keys, but for those that it sets itself.
#pragma once

#include "level/diagnostic.h"

#include <QJsonArray>
#include <QJsonObject>

namespace throughline {

/// The nearest earlier stage of the name that it repeats, or -1.
int repeatedStage(const QJsonArray& stages, int stage);

/// What a stage comes to that repeats `source`. Within a look, materials or sounds, each key counts by itself.
QJsonObject laidOverStage(const QJsonObject& source, const QJsonObject& own);

/// With all the keys that it has through links.
QJsonValue resolvedStage(const QJsonArray& stages, int stage);
QJsonArray resolvedStages(const QJsonArray& stages);

/// Whether the key is about one stage alone, and so never comes through a link.
bool staysWithItsStage(const QString& key);

/// Fills in where each of the level's stages has its lists from, and reports names that lead nowhere.
void traceLinks(Level& level, Diagnostics& diagnostics);

} // namespace throughline
