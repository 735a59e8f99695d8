#include "console.h"

#include "arguments.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace throughline::cli {
namespace {

std::atomic<bool> isCancelled = false;

[[noreturn]] void failToWrite()
{
    throw Problem{tr("The output can't be written: %1.").arg(qt_error_string(errno))};
}

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    _setmode(fileno(stdout), _O_BINARY);
    // The console outlives this program, so its code page is put back.
    static const UINT before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
#endif
}

void print(const QByteArray& bytes)
{
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != static_cast<size_t>(bytes.size()))
        failToWrite();
}

void printLine(const QString& line)
{
    print(line.toUtf8() + '\n');
}

void flushOutput()
{
    if (std::fflush(stdout) != 0)
        failToWrite();
}

void tell(const QString& message)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    std::fflush(stderr);
}

void cancelOnSignals()
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { isCancelled = true; });
}

void cancelWhenInputEnds()
{
#ifdef SIGPIPE
    // Progress is still written to the other program's pipe after that has gone.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    std::thread([] {
        char ignored = 0;
        while (read(fileno(stdin), &ignored, 1) > 0) {
        }
        isCancelled = true;
    }).detach();
}

ProgressBar::ProgressBar(QString task, bool forScripts) : m_task(std::move(task)), m_forScripts(forScripts)
{
    m_sinceShown.start();
}

ProgressBar::~ProgressBar()
{
    clear();
}

bool ProgressBar::show(double share)
{
    constexpr int width = 30;
    if (m_forScripts) {
        if (const int percent = static_cast<int>(100 * share); std::exchange(m_percent, percent) != percent)
            tell(QString::number(percent) + u'%');
    } else if (m_sinceShown.hasExpired(200) && isatty(fileno(stderr)) != 0) {
        const QString bar =
            QString(static_cast<int>(std::clamp(share, 0.0, 1.0) * width), u'#').leftJustified(width, u'.');
        std::fprintf(stderr, "\r%s [%s] %3d%%", qUtf8Printable(m_task), qUtf8Printable(bar),
                     static_cast<int>(100 * share));
        m_visible = true;
        m_sinceShown.start();
    }
    return !isCancelled;
}

void ProgressBar::clear()
{
    if (std::exchange(m_visible, false))
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(m_task.size()) + 40, "");
}

} // namespace throughline::cli
