// What is installed along with the editor and the player. The build tree has the same layout.
#pragma once

#include <QStringList>

namespace throughline {

/// The paths of the levels that come with Throughline. `first` is the one to put first, such as "night-shift".
QStringList sampleLevels(const QString& first);
bool isSample(const QString& path);

/// Where throughline-cli is.
QString toolPath();

} // namespace throughline
