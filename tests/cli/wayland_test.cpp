#include "shell.h"
#include "support/testing.h"

#include <QTemporaryDir>

namespace throughline {

using namespace testing;

/// Weston's screen is a window on the test's own X display, which is how xdotool's pointer and keys reach it.
class WaylandTest : public QObject {
    Q_OBJECT

    Ran underWeston(const QString& script) const
    {
        return runInShell(m_folder.path(), R"(
            weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config --socket=weston \
                --width=1280 --height=720 >weston.log 2>&1 &
            trap 'kill $(jobs -p); wait' EXIT
            for try in {1..400}; do [[ -S $XDG_RUNTIME_DIR/weston ]] || sleep 0.05; done
            export WAYLAND_DISPLAY=weston QT_QPA_PLATFORM=wayland XDG_DATA_HOME=$PWD/data XDG_CONFIG_HOME=$PWD/config
            )" + script);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        writeBytes(m_folder.filePath("a.level.json"),
                   R"({"format": 1, "mode": "blocks", "player": {"health": 1000}, "stages": [{"length": 9000}]})");
    }

    void theMouseReachesTheGame()
    {
        // The game covers where the pointer goes. An input of kind 2 is an aim. F5 is lost until the editor has opened.
        const Ran ran = underWeston(R"(
            xdotool mousemove 640 300
            "$0/throughline" a.level.json &
            for try in {1..300}; do
                [[ -d data/throughline/runs ]] || ((try % 40 != 10)) || xdotool key F5
                xdotool mousemove $((600 + try)) $((200 + try % 2 * 60)) sleep 0.3
                (($(cat data/throughline/runs/* | grep -oP '\[\d+,2,' | wc -l) > 4)) && echo steered && break
            done)");
        QVERIFY2(ran.out.contains("steered"), qPrintable(ran.err));
    }

    void openGlIsFoundWhereTheDriverIsNvidias()
    {
        writeBytes(m_folder.filePath("vendor.cpp"), R"(
            #include <dlfcn.h>
            extern "C" const char* eglQueryString(void* display, int name) {
                using Query = const char* (*)(void*, int);
                const auto real = reinterpret_cast<Query>(dlsym(dlopen("libEGL.so.1", RTLD_LAZY), "eglQueryString"));
                return name == 0x3053 ? "NVIDIA" : real(display, name);
            })");
        const Ran ran = underWeston(R"(g++ -shared -fPIC -o vendor.so vendor.cpp &&
            ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=$PWD/vendor.so \
                cli render a.level.json --at 1 --size 64x36 -o a.png && test -s a.png && echo drawn)");
        QVERIFY2(ran.out.contains("drawn"), qPrintable(ran.err));
    }
};

THROUGHLINE_TEST(WaylandTest)

} // namespace throughline

#include "wayland_test.moc"
