#include "playtest/tool_process.h"

#include "level/level_file.h"
#include "viewport/installed.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace throughline {

ToolProcess::~ToolProcess()
{
    cancel();
    for (QProcess* process : findChildren<QProcess*>())
        process->waitForFinished();
}

void ToolProcess::start(const Document& document, const QString& command, const QStringList& arguments)
{
    cancel();
    QJsonValue copy = document.jsonInUse();
    for (const AssetUse& use : assetsOf(copy))
        copy = withValue(copy, use.path, resolveAsset(document.contents().folder, use.file));
    const QString path = m_folder.filePath("copy.level.json");
    if (const auto saved = saveLevelFile(path, copy.toObject()); !saved) {
        Q_EMIT finished(-1, {}, saved.error());
        return;
    }

    m_message.clear();
    m_process = new QProcess(this);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("THROUGHLINE_ENDS_WITH_INPUT", "1");
    m_process->setProcessEnvironment(environment);
    m_process->setReadChannel(QProcess::StandardError);
#ifdef Q_OS_UNIX
    m_process->setChildProcessModifier([] { setpriority(PRIO_PROCESS, 0, 19); });
#endif
    connect(m_process, &QProcess::readyReadStandardError, this, &ToolProcess::readMessages);
    connect(m_process, &QProcess::finished, this,
            [this](int status, QProcess::ExitStatus how) { finish(how == QProcess::NormalExit ? status : -1); });
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        m_message = tr("throughline-cli, which should be beside the editor, failed: %1.").arg(m_process->errorString());
        if (error == QProcess::FailedToStart)
            finish(-1);
    });
    m_process->start(toolPath(), QStringList{command, path} + arguments + QStringList{"--progress"});
}

void ToolProcess::readMessages()
{
    while (m_process != nullptr && m_process->canReadLine()) {
        const QString line = QString::fromUtf8(m_process->readLine()).trimmed();
        bool isNumber = false;
        const int percent = line.endsWith(u'%') ? line.chopped(1).toInt(&isNumber) : 0;
        if (isNumber)
            Q_EMIT progressed(percent);
        else if (!line.isEmpty())
            m_message = line.startsWith(m_folder.path()) ? line.section(": ", 2) : line;
    }
}

void ToolProcess::finish(int status)
{
    readMessages();
    QProcess* process = std::exchange(m_process, nullptr);
    process->deleteLater();
    Q_EMIT finished(status, process->readAllStandardOutput(), m_message);
}

void ToolProcess::askToStop()
{
    if (m_process != nullptr)
        m_process->closeWriteChannel();
}

void ToolProcess::cancel()
{
    if (QProcess* process = std::exchange(m_process, nullptr)) {
        process->disconnect(this);
        connect(process, &QProcess::finished, process, &QObject::deleteLater);
        process->kill();
    }
}

} // namespace throughline
