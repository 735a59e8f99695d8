// For paths that are only text, such as a zip's entries, where QFileInfo would put "." for no folder.
#pragma once

#include <QString>

namespace throughline {

/// Up to and with the last slash; empty if there is none.
inline QString folderPart(const QString& path)
{
    return path.left(path.lastIndexOf(u'/') + 1);
}

} // namespace throughline
