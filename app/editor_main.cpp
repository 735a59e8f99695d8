// throughline [FILE]: the editor.
#include "start_up.h"
#include "window/main_window.h"

namespace throughline {
namespace {

int edit(const QString& path)
{
    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(path); });
    return QApplication::exec();
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    return throughline::startUp(argc, argv, "throughline", "A level editor with the game running live inside it.",
                                "A level, a pack or a report to open. With none, a sample opens.", throughline::edit);
}
