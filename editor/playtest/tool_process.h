// throughline-cli at work on a copy of the open level. Qt3D draws on the main thread, so long drawing is done there.
#pragma once

#include "document/document.h"

#include <QProcess>
#include <QTemporaryDir>

namespace throughline {

class ToolProcess : public QObject {
    Q_OBJECT

public:
    ~ToolProcess() override;

    /// Runs `COMMAND LEVEL ARGUMENTS... --progress`, in place of any that is running.
    void start(const Document& document, const QString& command, const QStringList& arguments);
    /// It clears up after itself, and then `finished` comes. The same happens if the editor is killed.
    void askToStop();
    /// It is killed, and no more is heard of it.
    void cancel();
    bool isRunning() const { return m_process != nullptr; }

Q_SIGNALS:
    void progressed(int percent);
    /// `status` is -1 if it crashed or didn't start. `message` is the last that it said besides its progress.
    void finished(int status, const QByteArray& output, const QString& message);

private:
    void readMessages();
    void finish(int status);

    QTemporaryDir m_folder;
    QProcess* m_process = nullptr;
    QString m_message;
};

} // namespace throughline
