// throughline-play [FILE]: plays one level, with no editor around it.
#include "level/compiler.h"
#include "level/json_reader.h"
#include "level/level_file.h"
#include "start_up.h"
#include "style/controls.h"
#include "viewport/player_window.h"

#include <QFileDialog>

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

int play(const QString& given)
{
    const QString path =
        !given.isEmpty() ? given
                         : QFileDialog::getOpenFileName(nullptr, tr("Play a level"), sampleFolder(), "*.level.json");
    if (path.isEmpty())
        return 0;
    const auto level = playableLevel(path);
    if (!level) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(level.error()));
        tell(nullptr, tr("The level can't be played"), level.error());
        return 1;
    }
    PlayerWindow window(*level);
    window.show();
    window.start();
    return QApplication::exec();
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    return throughline::startUp(argc, argv, "Plays a Throughline level.", "The level to play.", throughline::play);
}
