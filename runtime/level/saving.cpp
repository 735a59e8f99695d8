#include "level/saving.h"

#include "core/digest.h"
#include "core/spelling.h"
#include "level/assets.h"
#include "level/level_file.h"
#include "level/shader_file.h"
#include "level/text_file.h"
#include "level/writer.h"

#include <QDir>
#include <QSaveFile>
#include <QUuid>

namespace throughline {
namespace {

constexpr qint64 blockBytes = 1 << 20;

bool haveSameBytes(const QString& onePath, const QString& otherPath)
{
    QFile one(onePath);
    QFile other(otherPath);
    if (!one.open(QIODevice::ReadOnly) || !other.open(QIODevice::ReadOnly) || one.size() != other.size())
        return false;
    while (!one.atEnd()) {
        if (const QByteArray block = one.read(blockBytes); block.isEmpty() || block != other.read(blockBytes))
            return false;
    }
    return true;
}

/// Gives the copy's path from the folder. It never replaces another file.
Result<QString> copyInto(const QDir& folder, const QString& wanted, const QString& source,
                         const ProgressCallback& progress)
{
    const QFileInfo name(wanted);
    QString relative = asFileName(wanted);
    for (int number = 2; folder.exists(relative); ++number) {
        if (haveSameBytes(source, folder.filePath(relative)))
            return relative;
        relative = QDir::cleanPath(name.path() + u'/' + name.completeBaseName() + u'-' + QString::number(number) +
                                   u'.' + name.suffix());
    }
    folder.mkpath(name.path());
    QFile from(source);
    QSaveFile to(folder.filePath(relative));
    bool good = from.open(QIODevice::ReadOnly) && to.open(QIODevice::WriteOnly);
    while (good && !from.atEnd()) {
        if (progress && !progress(static_cast<double>(from.pos()) / static_cast<double>(from.size())))
            return failure(tr("Saving was cancelled."));
        good = to.write(from.read(blockBytes)) > 0;
    }
    if (good && to.flush() && to.commit())
        return relative;
    return failure(tr("%1 can't be copied beside the level: %2.")
                       .arg(quote(source), from.error() != QFile::NoError ? from.errorString() : to.errorString()));
}

/// A shader finds its vertex shader and its pictures by their names. If any of those is taken, all go into a new
/// folder.
Result<QString> copyWithCompanions(const QDir& folder, QString wanted, const AssetUse& use, const QString& oldFolder,
                                   const ProgressCallback& progress)
{
    const QString source = resolveAsset(oldFolder, use.file);
    const std::vector<ShaderCompanion> companions = companionsOf(use, oldFolder);
    const auto isTaken = [&](const QString& copy, const QString& file) {
        return folder.exists(copy) && !haveSameBytes(file, folder.filePath(copy));
    };
    const auto isAnyTaken = [&] {
        return isTaken(wanted, source) || std::ranges::any_of(companions, [&](const ShaderCompanion& companion) {
                   return isTaken(companion.besideCopy(wanted), companion.path);
               });
    };
    for (int number = 2; !companions.empty() && isAnyTaken(); ++number)
        wanted = QString("shader-%1/").arg(number) + QFileInfo(source).fileName();
    for (const ShaderCompanion& companion : companions) {
        if (auto copied = copyInto(folder, companion.besideCopy(wanted), companion.path, progress); !copied)
            return copied;
    }
    return copyInto(folder, wanted, source, progress);
}

} // namespace

bool LevelContents::hasChangedOnDisk() const
{
    return QFileInfo::exists(path) && digestOf(readLimited(path).value_or(QByteArray())) != digest;
}

QString newLevelId()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

Result<Saved> saveWithAssets(const LevelContents& contents, const QString& path, const ProgressCallback& progress)
{
    const bool isInPlace = !contents.path.isEmpty() && realPlace(path) == realPlace(contents.path);
    const QDir folder(isInPlace ? contents.folder : QFileInfo(realPlace(path)).path());
    Relocation relocation{contents.folder, folder.path()};
    if (!contents.path.isEmpty() && !isInPlace)
        relocation.newId = newLevelId();
    for (const AssetUse& use : assetsOf(contents.json)) {
        const QString source = resolveAsset(contents.folder, use.file);
        const bool wasInside = staysInside(use.file) && liesInside(contents.folder, source);
        const bool isImported = contents.imported.contains(use.file);
        const bool isLeftBehind = wasInside && folder != QDir(contents.folder);
        if (!QFileInfo(source).isFile()) {
            // A missing file keeps its name, so that putting it beside the level mends the level.
            if (isLeftBehind)
                relocation.renamed[use.file] = use.file;
        } else if (isImported || isLeftBehind) {
            const QString fromFolder = folder.relativeFilePath(source);
            // An untitled copy's files belong to an install or a cache, which may well lie under the same home folder.
            const bool isThere = staysInside(fromFolder) && (isImported || !contents.path.isEmpty());
            const QString wanted = isThere ? fromFolder : (isImported ? QFileInfo(source).fileName() : use.file);
            const auto copy = copyWithCompanions(folder, wanted, use, contents.folder, progress);
            if (!copy)
                return failure(copy.error());
            relocation.renamed[use.file] = *copy;
        }
    }
    const QJsonObject json = relocation.appliedTo(contents.json);
    return saveLevelFile(path, json).map([&](const QString& copy) {
        return Saved{
            {json, QFileInfo(path).absoluteFilePath(), folder.path(), contents.imported, digestOf(writeLevel(json))},
            relocation,
            copy};
    });
}

QStringList outsideFilesAdopted(const LevelContents& contents, const QString& path, const AllowedFiles& allowed)
{
    QStringList files = outsideFiles(assetsOf(contents.json), contents.folder, allowed);
    files.removeIf([&](const QString& file) { return !liesInside(QFileInfo(path).absolutePath(), file); });
    return files;
}

} // namespace throughline
