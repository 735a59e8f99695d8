#include "core/staging.h"

#include "core/spelling.h"

#include <QDir>

#include <filesystem>

namespace throughline {
namespace {

/// Unlike QFile::rename, it replaces a file in one step.
Result<void> moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (error)
        return failure(cannotWrite(to, QString::fromLocal8Bit(error.message().c_str())));
    return {};
}

} // namespace

QString cannotWrite(const QString& path, const QString& why)
{
    return tr("%1 can't be written: %2.").arg(quote(QDir::toNativeSeparators(path)), why);
}

bool isReadOnly(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() && (!file.isWritable() || !file.permissions().testAnyFlags(
                                                       QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

QString unusedPath(const QString& wanted)
{
    QString path = wanted;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = wanted + u'-' + QString::number(number);
    return path;
}

Staging::Staging(QString target)
    : m_target(std::move(target)),
      m_folder((QFileInfo(m_target).isDir() ? m_target : QFileInfo(m_target).path()) + "/.throughline-XXXXXX")
{
}

Result<Staging> Staging::beside(const QString& target)
{
    const QFileInfo info(QDir::cleanPath(QDir().absoluteFilePath(target)));
    if (info.isDir() && !QDir(info.filePath()).isEmpty())
        return failure(cannotWrite(target, tr("it is a folder that holds files already. Name a new one")));
    Staging staging(info.filePath());
    if (!staging.m_folder.isValid())
        return failure(cannotWrite(target, staging.m_folder.errorString()));
    return staging;
}

QString Staging::path() const
{
    return m_folder.filePath(QFileInfo(m_target).fileName());
}

Result<void> Staging::commit() const
{
    if (!QFileInfo(m_target).isDir() || !QFileInfo(path()).isDir())
        return moveOver(path(), m_target);
    // A folder that is there already stays the same folder: a shell or a file manager may have it open.
    for (const QFileInfo& made : QDir(path()).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (auto moved = moveOver(made.filePath(), m_target + u'/' + made.fileName()); !moved)
            return moved;
    }
    return {};
}

} // namespace throughline
