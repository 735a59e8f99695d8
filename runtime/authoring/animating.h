// Makes a value follow keys on the timeline.
#pragma once

#include "authoring/entities.h"

namespace throughline {

/// Adds a signal with one key at that beat, which changes nothing yet. It takes the place of a plain number, and is
/// added to an expression. The result's item is the key.
Changed animated(const QJsonObject& document, const JsonPath& expression, double beat, const KeySpec& schema);

/// The values that a keyed signal's lane shows: those of its keys, and the usual ones of any key that is just this
/// signal.
Range keyRangeOf(const Level& level, const QString& signal);

} // namespace throughline
