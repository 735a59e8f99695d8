// Files that a level names outside its own folder. A stranger's level can name any file on this computer, so one of
// those goes into a pack, a run or a report only if the user has named it too.
#pragma once

#include "level/assets.h"

#include <QSet>

namespace throughline {

/// The real places of the files that the user has chosen, ticked or allowed.
using AllowedFiles = QSet<QString>;

/// An absolute path with no link in it. The file need not exist.
QString realPlace(const QString& path);
/// By the real places of both.
bool liesInside(const QString& folder, const QString& path);

/// The real places of those that lie outside the folder and are not allowed, each once.
QStringList outsideFiles(const std::vector<AssetUse>& uses, const QString& folder, const AllowedFiles& allowed = {});
/// Says that they are outside the level's folder, and lists them a line each.
QString outsideMessage(const QStringList& files);

} // namespace throughline
