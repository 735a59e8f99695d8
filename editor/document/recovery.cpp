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

void Recovery::flush()
{
    keep();
    m_writer.waitForDone();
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
                               {"imported", QJsonArray::fromStringList(contents.imported.values())},
                               {"level", contents.json}};
        if (const auto written = writeAtomically(m_file, QJsonDocument(copy).toJson(QJsonDocument::Compact)); !written)
            Q_EMIT failed(tr("No recovery copy is being kept. %1").arg(written.error()));
    });
}

std::vector<Recovered> Recovery::leftBehind()
{
    std::vector<Recovered> found;
    for (const QFileInfo& info : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockFor(info.filePath()));
        lock.setStaleLockTime(0);
        QFile file(info.filePath());
        if (!lock.tryLock() || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject copy = QJsonDocument::fromJson(file.readAll()).object();
        const QStringList imported = copy["imported"].toVariant().toStringList();
        if (copy["recovery"] == recoveryFormat) {
            found.push_back({info.filePath(),
                             info.lastModified(),
                             {copy["level"].toObject(),
                              copy["path"].toString(),
                              copy["folder"].toString(),
                              {imported.begin(), imported.end()}}});
        }
    }
    return found;
}

} // namespace throughline
