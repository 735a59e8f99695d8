#include "level/relocation.h"

#include "level/assets.h"

#include <QDir>

namespace throughline {

QJsonObject Relocation::appliedTo(const QJsonObject& document) const
{
    const bool isMoved = QDir(oldFolder) != QDir(newFolder);
    QJsonValue moved = newId.isEmpty() ? document : withValue(document, {&Level::id}, newId);
    for (const AssetUse& use : assetsOf(document)) {
        if (renamed.contains(use.file))
            moved = withValue(moved, use.path, renamed[use.file]);
        else if (isMoved && QDir::isRelativePath(use.file))
            moved = withValue(moved, use.path,
                              asFileName(QDir(newFolder).relativeFilePath(resolveAsset(oldFolder, use.file))));
    }
    return moved.toObject();
}

} // namespace throughline
