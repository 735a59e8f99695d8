#include "audio/song_cache.h"

#include "audio/song_file.h"
#include "core/digest.h"

#include <QDateTime>
#include <QDir>

namespace throughline {

QString songCacheName(QIODevice& soundFile, const ProgressCallback& progress)
{
    const QString digest = digestOf(soundFile, progress);
    return digest.isEmpty() ? digest : QString("%1-%2.decoded-song").arg(digest).arg(songFileVersion);
}

std::unique_ptr<QFile> openCacheEntry(const QString& folder, const QString& name)
{
    auto file = std::make_unique<QFile>(QDir(folder).filePath(name));
    if (folder.isEmpty() || !file->open(QIODevice::ReadOnly))
        return nullptr;
    // Windows sets times only on a file that is open for writing.
    if (QFile touched(file->fileName()); touched.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        touched.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return file;
}

std::unique_ptr<QTemporaryFile> startCacheEntry(const QString& folder)
{
    auto file = std::make_unique<QTemporaryFile>(QDir(folder).absoluteFilePath("XXXXXX.decoding-song"));
    if (folder.isEmpty() || !QDir().mkpath(folder) || !file->open())
        return nullptr;
    return file;
}

bool publishCacheEntry(std::unique_ptr<QTemporaryFile> file, const QString& folder, const QString& name)
{
    const bool renamed = file->rename(QDir(folder).absoluteFilePath(name));
    file->setAutoRemove(!renamed);
    return renamed;
}

void pruneSongCache(const QString& folder, qint64 mostBytes)
{
    const QDir cache(folder);
    qint64 newerBytes = 0;
    for (const QFileInfo& entry : cache.entryInfoList({"*.decoded-song"}, QDir::Files, QDir::Time)) {
        if (newerBytes > 0 && newerBytes + entry.size() > mostBytes)
            QFile::remove(entry.filePath());
        newerBytes += entry.size();
    }
    for (const QFileInfo& entry : cache.entryInfoList({"*.decoding-song"}, QDir::Files)) {
        if (entry.lastModified() < QDateTime::currentDateTimeUtc().addDays(-1))
            QFile::remove(entry.filePath());
    }
}

} // namespace throughline
