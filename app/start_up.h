// What the editor and the player both do before their windows open.
#pragma once

#include "style/theme.h"
#include "view/graphics.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

#include <csignal>
#include <cstdio>

namespace throughline {

/// Calls `run` with the file that was named, or with nothing, and returns the exit status.
inline int startUp(int argc, char** argv, const QString& program, const char* description, const char* aboutFile,
                   int (*run)(const QString& path))
{
#ifdef SIGXFSZ
    // Over a file size limit, a write should fail with a message, and not kill the process.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (const auto display = prepareGraphics(); !display) {
        std::fprintf(stderr, "%s\n%s\n", qUtf8Printable(display.error()),
                     qUtf8Printable(tr("throughline-cli checks, formats and simulates levels without one.")));
        return 1;
    }
    QApplication application(argc, argv);
    QApplication::setApplicationVersion(THROUGHLINE_VERSION);
    QApplication::setDesktopFileName(program);
    QApplication::setWindowIcon(QIcon(":/icons/" + program + "-256.png"));
    QCommandLineParser parser;
    parser.setApplicationDescription(tr(description));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", tr(aboutFile), "[FILE]");
    parser.process(application);
    theme::apply(application);
    return run(parser.positionalArguments().value(0));
}

} // namespace throughline
