// throughline-play LEVEL: plays one level, with no editor around it.
#include "level/compiler.h"
#include "level/json_reader.h"
#include "level/level_file.h"
#include "style/controls.h"
#include "style/icons.h"
#include "view/graphics.h"
#include "viewport/viewport.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileDialog>
#include <QShortcut>

#include <cstdio>

namespace throughline {
namespace {

Result<std::shared_ptr<const Level>> playableLevel(const QString& path)
{
    const auto file = readLevelFile(path);
    if (!file)
        return failure(file.error().text(path));
    CompiledLevel compiled = LevelCompiler().compile(file->document, QFileInfo(path).absolutePath());
    std::erase_if(compiled.diagnostics, [](const Diagnostic& problem) { return !problem.stopsPlay(); });
    locate(compiled.diagnostics, file->text);
    if (!compiled.diagnostics.empty())
        return failure(compiled.diagnostics.front().text(path));
    return compiled.level;
}

int play(const QString& path)
{
    const auto level = playableLevel(path);
    if (!level) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(level.error()));
        tell(nullptr, tr("The level can't be played"), level.error());
        return 1;
    }
    Session session(*level);
    Viewport viewport(session, tr("Esc: quit"));
    viewport.setWindowTitle((*level)->name.isEmpty() ? "Throughline" : (*level)->name);
    viewport.setWindowIcon(icon("throughline", theme::accent));
    new QShortcut(Qt::Key_Escape, &viewport, &viewport, &QWidget::close);
    new QShortcut(Qt::Key_F11, &viewport,
                  [&] { viewport.setWindowState(viewport.windowState() ^ Qt::WindowFullScreen); });
    viewport.resize(1280, 720);
    viewport.show();

    const auto begin = [&] {
        if (viewport.canDraw() && !session.songLoader().isLoading() && !session.isInRun())
            session.startRun(0);
    };
    QObject::connect(&session.songLoader(), &SongLoader::changed, &viewport, begin);
    begin();
    return QApplication::exec();
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    if (const auto display = prepareGraphics(); !display) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(display.error()));
        return 1;
    }
    QApplication application(argc, argv);
    QApplication::setApplicationVersion(THROUGHLINE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription(tr("Plays a Throughline level."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("LEVEL", tr("The level to play."), "[LEVEL]");
    parser.process(application);

    theme::apply(application);
    QString path = parser.positionalArguments().value(0);
    if (path.isEmpty())
        path = QFileDialog::getOpenFileName(nullptr, tr("Play a level"),
                                            QCoreApplication::applicationDirPath() + "/../share/throughline/levels",
                                            "*.level.json");
    return path.isEmpty() ? 0 : play(path);
}
