#include "pack/pack.h"

#include "core/digest.h"
#include "pack/entry_names.h"
#include "pack/pack_reader.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace throughline {
namespace {

const QString usedSuffix = QStringLiteral(".used");

/// By age and not by size, since an editor or a recovery copy may still be using a folder.
void prunePackCache()
{
    constexpr int daysKept = 60;
    for (const QFileInfo& used : QDir(packCache()).entryInfoList({u'*' + usedSuffix}, QDir::Files)) {
        if (used.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept &&
            QDir(used.filePath().chopped(usedSuffix.size())).removeRecursively())
            QFile::remove(used.filePath());
    }
}

/// Where there is no cache to write to, as in some CI jobs, the folder lasts as long as the process.
QString cacheFolderFor(const QString& digest)
{
    if (QDir().mkpath(packCache()) && QFileInfo(packCache()).isWritable())
        return packCache() + u'/' + digest;
    static const QTemporaryDir passing;
    return passing.filePath(digest);
}

Result<FoundLevel, Diagnostic> readPack(const QString& path, const ProgressCallback& progress)
{
    const auto reader = PackReader::open(path);
    if (!reader)
        return failure(reader.error());
    QFile file(path);
    // It is quick beside the unpacking, whose progress is the one to show.
    const ProgressCallback goesOn = [&](double) { return !progress || progress(0); };
    const QString digest = file.open(QIODevice::ReadOnly) ? digestOf(file, goesOn) : QString();
    if (digest.isEmpty())
        return failure(errorAt({}, file.error() == QFile::NoError
                                       ? tr("Unpacking was cancelled.")
                                       : tr("The file can't be read: %1.").arg(file.errorString())));
    const QString folder = cacheFolderFor(digest);
    if (folder.isEmpty())
        return failure(errorAt(
            {}, tr("There is nowhere to unpack it: neither the cache nor the temporary folder can be written to.")));
    if (!reader->isUnpackedIn(folder, goesOn)) {
        if (!goesOn(0))
            return failure(errorAt({}, tr("Unpacking was cancelled.")));
        QDir(folder).removeRecursively();
        prunePackCache();
        // Another process may have been quicker.
        if (const auto unpacked = reader->unpackInto(folder, progress);
            !unpacked && !reader->isUnpackedIn(folder, goesOn))
            return failure(errorAt({}, unpacked.error()));
    }
    if (QFile used(folder + usedSuffix); used.open(QIODevice::WriteOnly))
        used.write("\n");
    FoundLevel found{reader->level(), QFileInfo(folder + u'/' + reader->levelName()).path(), reader->levelName()};
    for (const QString& name : reader->entryNames()) {
        if (name != found.levelEntry)
            found.otherEntries[name] = folder + u'/' + name;
    }
    return found;
}

} // namespace

QString packCache()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/throughline/packs";
}

bool isPack(const QString& path)
{
    QFile file(path);
    // A pipe can be read only once.
    return path.endsWith(packSuffix, Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "PK\3\4");
}

bool holdsPack(const QString& path)
{
    // Any zip with one level in it opens, but it may be someone's backup.
    if (path.endsWith(packSuffix, Qt::CaseInsensitive) && PackReader::open(path))
        return true;
    const auto zip = openZip(path, ZIP_RDONLY);
    return zip && zip_name_locate(zip->get(), qUtf8Printable(levelEntryName), 0) >= 0;
}

Result<QString, Diagnostic> unpack(const QString& path, const QString& folder, const ProgressCallback& progress)
{
    const auto reader = PackReader::open(path);
    if (!reader)
        return failure(reader.error());
    if (const auto unpacked = reader->unpackInto(folder, progress); !unpacked)
        return failure(errorAt({}, unpacked.error()));
    const QFileInfo level(QDir(folder).absoluteFilePath(reader->levelName()));
    const QString named = level.dir().filePath(QFileInfo(path).completeBaseName() + ".level.json");
    return QDir::cleanPath(QFile::rename(level.filePath(), named) ? named : level.filePath());
}

Result<FoundLevel, Diagnostic> readLevelOrPack(const QString& path, const ProgressCallback& progress)
{
    if (isPack(path))
        return readPack(path, progress);
    return readLevelFile(path).map(
        [&](const LevelFile& file) { return FoundLevel{file, folderOfLevel(path, file.document)}; });
}

} // namespace throughline
