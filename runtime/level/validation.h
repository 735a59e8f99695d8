// Checks each value of a document against the schema table.
#pragma once

#include "level/assets.h"
#include "level/diagnostic.h"
#include "level/formula_cache.h"

#include <QJsonObject>

namespace throughline {

struct Validated {
    QJsonObject document; ///< with each bad value replaced by that of `lastGood`, or else left out
    std::vector<AssetUse> assets;
};

Validated validated(const QJsonObject& document, const KeySpec& root, const QJsonObject& lastGood,
                    FormulaCache& formulas, Diagnostics& diagnostics);

/// The files that one material names. Nothing unless it is good as it stands, and gives no warning.
std::optional<std::vector<AssetUse>> assetsOfGoodMaterial(const QJsonObject& document, const QString& name,
                                                          const KeySpec& root, FormulaCache& formulas);

} // namespace throughline
