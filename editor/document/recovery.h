// Keeps a copy of unsaved work after every edit, and finds the copies that a crash has left behind.
#pragma once

#include "document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>

namespace throughline {

struct Recovered {
    QString file;
    QDateTime when;
    LevelContents contents;
};

class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(Document& document);
    /// A clean end removes the copy.
    ~Recovery() override;

    /// Waits until the copy is up to date, and returns whether it could be written.
    bool flush();

    static QString folder();
    /// Those of editors that are no longer running, newest first.
    static std::vector<Recovered> leftBehind();

Q_SIGNALS:
    void failed(const QString& message);

private:
    void keep();

    Document& m_document;
    QString m_file;
    QLockFile m_lock;
    std::atomic<bool> m_hasFailed = false;
    QThreadPool m_writer;
};

} // namespace throughline
