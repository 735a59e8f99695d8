#include "level/outside_files.h"

#include "core/result.h"

#include <QDir>

namespace throughline {

QString realPlace(const QString& path)
{
    QFileInfo existing(QDir::cleanPath(QDir().absoluteFilePath(path)));
    QString rest;
    while (!existing.exists() && existing.path() != existing.filePath()) {
        rest.prepend(u'/' + existing.fileName());
        existing.setFile(existing.path());
    }
    return QDir::cleanPath(existing.canonicalFilePath() + rest);
}

bool liesInside(const QString& folder, const QString& path)
{
    return staysInside(QDir(realPlace(folder)).relativeFilePath(realPlace(path)));
}

QStringList outsideFiles(const std::vector<AssetUse>& uses, const QString& folder, const AllowedFiles& allowed)
{
    QStringList files;
    for (const AssetUse& use : uses) {
        if (const QString place = realPlace(resolveAsset(folder, use.file));
            !liesInside(folder, place) && !allowed.contains(place))
            files << place;
    }
    files.removeDuplicates();
    return files;
}

QString outsideMessage(const QStringList& files)
{
    return tr("The level names these files outside its own folder, and they may be private:") + "\n  " +
           QDir::toNativeSeparators(files.join("\n  "));
}

} // namespace throughline
