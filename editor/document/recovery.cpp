#include "document/recovery.h"

#include "level/text_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QUuid>

namespace throughline {
namespace {

constexpr int recoveryFormat = 1;

QString lockFor(const QString& file)
{
    return file + ".lock";
}

/// By whether a program holds its lock open, and not by what the lock says: a power cut can leave that empty, and a
/// computer can change its name. Nothing is written, since the disk may be full.
bool isInUse(const QString& file)
{
    return QFileInfo::exists(lockFor(file)) && !QLockFile(lockFor(file)).removeStaleLockFile();
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document),
      m_file(folder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      m_lock(lockFor(m_file))
{
    QDir().mkpath(folder());
    m_lock.tryLock();
    m_writer.setMaxThreadCount(1);
    connect(&document.history(), &QUndoStack::indexChanged, this, &Recovery::keep);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::keep);
}

Recovery::~Recovery()
{
    m_writer.clear();
    m_writer.waitForDone();
    QFile::remove(m_file);
}

bool Recovery::flush()
{
    keep();
    m_writer.waitForDone();
    return !m_hasFailed;
}

QString Recovery::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/throughline/recovery";
}

void Recovery::keep()
{
    // Only the newest of those still waiting is worth writing.
    m_writer.clear();
    m_writer.start([this, modified = m_document.isModified(), contents = m_document.contents()] {
        if (!modified) {
            QFile::remove(m_file);
            return;
        }
        const QJsonObject copy{{"recovery", recoveryFormat},
                               {"path", contents.path},
                               {"folder", contents.folder},
                               {"digest", contents.digest},
                               {"imported", QJsonArray::fromStringList(contents.imported.values())},
                               {"level", contents.json}};
        const auto written = writeAtomically(m_file, QJsonDocument(copy).toJson(QJsonDocument::Compact));
        m_hasFailed = !written;
        if (!written)
            Q_EMIT failed(tr("No recovery copy is being kept. %1").arg(written.error()));
    });
}

std::vector<Recovered> Recovery::leftBehind()
{
    std::vector<Recovered> found;
    for (const QFileInfo& info : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QFile file(info.filePath());
        if (isInUse(info.filePath()) || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject copy = QJsonDocument::fromJson(file.readAll()).object();
        const QStringList imported = copy["imported"].toVariant().toStringList();
        if (copy["recovery"] == recoveryFormat) {
            found.push_back({info.filePath(),
                             info.lastModified(),
                             {copy["level"].toObject(),
                              copy["path"].toString(),
                              copy["folder"].toString(),
                              {imported.begin(), imported.end()},
                              copy["digest"].toString()}});
        }
    }
    return found;
}

} // namespace throughline
