// Checks each value of a document against its field.
#pragma once

#include "level/diagnostic.h"
#include "level/formula_cache.h"

#include <QJsonObject>

namespace throughline {

/// The document without its faults: each bad value is replaced by that of `lastGood`, or else left out.
QJsonObject validated(const QJsonObject& document, const QJsonObject& lastGood, FormulaCache& formulas,
                      Diagnostics& diagnostics);

} // namespace throughline
