// Opens the files that a level names, to see whether they can be used. It is slow, so keep it off the UI thread.
#pragma once

#include "core/progress.h"
#include "level/assets.h"
#include "level/diagnostic.h"

namespace throughline {

/// The limits on what a level's pictures and shapes come to together. Past one, the level is not played.
Diagnostics checkAssetLimits(const Level& level, const std::vector<AssetUse>& uses);

/// Those limits first, and if they are kept, each file. Files that are missing are left to the compiler.
Diagnostics checkAssets(const Level& level, const std::vector<AssetUse>& uses, const ProgressCallback& progress = {});

} // namespace throughline
