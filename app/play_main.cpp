// throughline-play [FILE]: plays levels, with no editor around them.
#include "player/player_window.h"
#include "start_up.h"

#include <QTimer>

namespace throughline {
namespace {

int play(const QString& path)
{
    PlayerWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(path); });
    return QApplication::exec();
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    return throughline::startUp(argc, argv, "throughline-play", "Plays Throughline levels.",
                                "A pack or a level to play. With none, the list of levels opens.", throughline::play);
}
