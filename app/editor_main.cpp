// throughline [LEVEL]: the editor.
#include "style/theme.h"
#include "view/graphics.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <cstdio>

int main(int argc, char** argv)
{
    using namespace throughline;
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (const auto display = prepareGraphics(); !display) {
        std::fprintf(stderr, "%s\n%s\n", qUtf8Printable(display.error()),
                     qUtf8Printable(tr("throughline-cli checks, formats and simulates levels without one.")));
        return 1;
    }
    QApplication application(argc, argv);
    QApplication::setApplicationVersion(THROUGHLINE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("A level editor with the game running live inside it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("LEVEL", tr("The level to open. With none, a sample opens."), "[LEVEL]");
    parser.process(application);

    theme::apply(application);
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments().value(0)); });
    return QApplication::exec();
}
