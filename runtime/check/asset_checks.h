// Opens the files that a level names, to see whether they can be used. It is slow, so keep it off the UI thread.
#pragma once

#include "level/assets.h"
#include "level/diagnostic.h"

namespace throughline {

/// Files that are missing are left to the compiler.
Diagnostics checkAssets(const std::vector<AssetUse>& uses, const QString& folder);

} // namespace throughline
