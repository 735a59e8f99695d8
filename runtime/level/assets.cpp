#include "level/assets.h"

#include "level/outside_files.h"

#include <QDir>
#include <QJsonObject>

namespace throughline {

bool namesFile(const QString& value, const KeySpec& spec)
{
    if (spec.asset == Asset::None || value.isEmpty())
        return false;
    return spec.choices.isEmpty() || value.contains(u'.') || value.contains(u'/');
}

QString asFileName(const QString& path)
{
    return path.contains(u'.') || path.contains(u'/') ? path : "./" + path;
}

bool staysInside(const QString& path)
{
    return QDir::isRelativePath(path) && QDir::cleanPath(path).section(u'/', 0, 0) != u"..";
}

std::vector<AssetUse> assetsOf(const QJsonValue& document)
{
    std::vector<AssetUse> uses;
    forEachValue(document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
        if (spec.asset != Asset::None && namesFile(value.toString(), spec))
            uses.push_back({path, spec.asset, value.toString()});
    });
    return uses;
}

QString resolveAsset(const QString& folder, const QString& file)
{
    QString exact = QDir::cleanPath(QDir(folder).absoluteFilePath(file));
    if (QFileInfo::exists(exact) || QDir::isAbsolutePath(file))
        return exact;
    const auto loosely = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    QString found = QDir(folder).absolutePath();
    for (const QString& part : file.split(u'/', Qt::SkipEmptyParts)) {
        const QStringList entries = QDir(found).entryList(QDir::AllEntries | QDir::Hidden);
        const auto match = std::ranges::find(entries, loosely(part), loosely);
        if (match == entries.end())
            return exact;
        found += u'/' + (entries.contains(part) ? part : *match);
    }
    return QDir::cleanPath(found);
}

QString folderOfLevel(const QString& path, const QJsonValue& document)
{
    const QFileInfo file(path);
    QStringList folders{QFileInfo(realPlace(path)).path(), realPlace(file.absolutePath()), file.absolutePath()};
    folders.removeDuplicates();
    if (folders.size() == 1 || !file.isFile())
        return folders.back();
    return std::ranges::max(folders, {}, [&](const QString& folder) {
        return std::ranges::count_if(assetPaths(document, folder), qOverload<const QString&>(QFileInfo::exists));
    });
}

QStringList assetPaths(const QJsonValue& document, const QString& folder)
{
    QStringList paths;
    for (const AssetUse& use : assetsOf(document))
        paths << resolveAsset(folder, use.file);
    return paths;
}

} // namespace throughline
