// Results to standard output, and messages and progress to standard error.
#pragma once

#include <QElapsedTimer>
#include <QString>

namespace throughline::cli {

/// Text is UTF-8 with LF on every system.
void prepareConsole();

/// Throws Problem if it can't be written.
void print(const QByteArray& bytes);
void printLine(const QString& line);
void flushOutput();

void tell(const QString& message);

/// From now on, Ctrl+C and a request to terminate cancel the work, which can then clear up after itself.
void cancelOnSignals();
/// So does the end of standard input, which is how a program that has started this one says so, even if it is killed.
void cancelWhenInputEnds();

/// Shows only on a terminal, and only for work that takes a while.
class ProgressBar {
public:
    /// With `forScripts` it tells each new percentage on a line of its own, wherever standard error goes.
    explicit ProgressBar(QString task, bool forScripts = false);
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// False once the work is cancelled, so that it serves as a ProgressCallback.
    bool show(double share);
    /// Makes way for a result on the same terminal.
    void clear();

private:
    QString m_task;
    QElapsedTimer m_sinceShown;
    bool m_forScripts;
    int m_percent = -1;
    bool m_visible = false;
};

} // namespace throughline::cli
