// The real editor window in a program of a benchmark's own, with settings that are nobody's.
#pragma once

#include "style/theme.h"
#include "view/graphics.h"
#include "window/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

namespace throughline {

class EditorProgram {
public:
    EditorProgram(int& argc, char** argv)
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
            qputenv(variable, m_home.filePath(variable).toLocal8Bit());
        if (const auto display = prepareGraphics(); !display)
            qFatal("%s", qPrintable(display.error()));
        theme::apply(m_application.emplace(argc, argv));
    }

private:
    QTemporaryDir m_home;
    std::optional<QApplication> m_application;
};

inline void waitFor(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void catchUp(Workbench& bench)
{
    while (bench.session.isCatchingUp() || bench.session.audio().songLoader().isLoading())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

inline QString samplePath(const QString& name)
{
    return SOURCE_FOLDER "/levels/" + name + ".level.json";
}

} // namespace throughline
