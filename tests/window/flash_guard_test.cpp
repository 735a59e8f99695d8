// The editor and the player as they come, filmed from the screen while a level strobes.
#include "editor_fixture.h"
#include "player/player_window.h"
#include "session/settings.h"
#include "support/sound_server.h"

#include <QJsonArray>
#include <QLabel>

namespace throughline {

using namespace testing;

class FlashGuardTest : public QObject {
    Q_OBJECT

    static QString flashingLevel(const QString& name)
    {
        return sourcePath("tests/data/flashing/" + name + ".level.json");
    }

    static int runToEnd(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        std::ignore = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 120000);
        return process.exitCode();
    }

    /// Films the widget from before `begin` until `isDone`, and gives the exit status of `flashes` on the film.
    /// It is -1 if the film shows no change of light at all.
    static int screenFilm(QWidget& widget, const std::function<void()>& begin, const std::function<bool()>& isDone)
    {
        const QTemporaryDir frames;
        const QPoint corner = widget.mapToGlobal(QPoint());
        QProcess camera;
        camera.start("ffmpeg", QString("-v error -f x11grab -draw_mouse 0 -framerate 30 -video_size %1x%2 -i %3+%4,%5 "
                                       "-vf scale=240:135:flags=neighbor -fps_mode cfr -r 30")
                                       .arg(widget.width())
                                       .arg(widget.height())
                                       .arg(qEnvironmentVariable("DISPLAY"))
                                       .arg(corner.x())
                                       .arg(corner.y())
                                       .split(u' ')
                                   << frames.filePath("%04d.png"));
        std::ignore = QTest::qWaitFor([&] { return QFile::exists(frames.filePath("0002.png")); }, 30000);
        begin();
        std::ignore = QTest::qWaitFor(isDone, 60000);
        camera.write("q");
        camera.waitForFinished();

        QList<int> reds;
        for (const QFileInfo& frame : QDir(frames.path()).entryInfoList(QDir::Files))
            reds << QImage(frame.filePath())
                        .copy(24, 80, 192, 50)
                        .scaled(1, 1, {}, Qt::SmoothTransformation)
                        .pixelColor(0, 0)
                        .red();
        if (reds.isEmpty() || std::ranges::max(reds) - std::ranges::min(reds) < 20)
            return -1;
        return runToEnd(QCoreApplication::applicationDirPath() + "/throughline-cli",
                        {"flashes", frames.path(), "--fps", "30"});
    }

    static void addStrobes()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<double>("seconds");
        for (const char* name : {"strobe-8hz", "strobe-30hz", "red-strobe", "mic-only"})
            QTest::newRow(name) << flashingLevel(name) << 3.0;
        QTest::newRow("cue-strobe") << flashingLevel("cue-strobe") << 5.0;
    }

    static QString guardText(Editor& editor)
    {
        const auto* label = editor.findChild<QLabel*>("flash guard");
        return label != nullptr && label->isVisible() ? label->text() : QString();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        synthesis::Samples claps = synthesis::silence(60);
        for (const double time : synthesis::beatsAt(0, 60, 330))
            synthesis::mixInto(claps, synthesis::clap(), time);
        writeBytes(m_folder.filePath("claps.wav"), synthesis::wavBytes(claps));
    }

    void init() { Settings().clear(); }
    void cleanupTestCase() { Settings().clear(); }

    void theEditorShowsNoStrobe_data() { addStrobes(); }
    /// It draws as it would with a graphics card. The player, below, copies its frames in.
    void theEditorShowsNoStrobe()
    {
        QFETCH(const QString, level);
        QFETCH(const double, seconds);
        qputenv("THROUGHLINE_COPY_FRAMES", "0");
        Editor editor(with(example("flat"), {"materials", "wall", "properties", "_TintColor"}, QJsonArray{0, 0, 0}));
        qunsetenv("THROUGHLINE_COPY_FRAMES");
        const Playing room(m_folder.filePath("claps.wav"));
        const auto open = [&] {
            editor.files().open(level);
            if (editor.document().level().music.microphone)
                editor.session().audio().setSource(SoundSource::Microphone);
        };
        QCOMPARE(screenFilm(editor.viewport(), open, [&] { return editor.session().time() > seconds; }), 0);
    }

    void thePlayerShowsNoStrobe_data() { addStrobes(); }
    void thePlayerShowsNoStrobe()
    {
        QFETCH(const QString, level);
        QFETCH(const double, seconds);
        Settings().setValue("player/fullScreen", false);
        Worked<PlayerWindow> player;
        player.session().transport().setPausesOnStall(false);
        player.move(0, 0);
        player.show();
        player.refocus();
        const Playing room(m_folder.filePath("claps.wav"));
        const auto open = [&] {
            player.answer("Go on without");
            player.answer("Use the microphone");
            player.start(level);
            player.refocus();
            player.session().transport().play();
        };
        QCOMPARE(screenFilm(player, open, [&] { return player.session().time() > seconds; }), 0);
        QVERIFY(!player.session().preferences().reduceFlashing);
    }

    void theEditorSaysSoLeadsToTheCauseAndLetsTheDesignerLiftTheGuard()
    {
        Editor editor(readLevelFile(flashingLevel("strobe-8hz")).value().document);
        QCOMPARE(guardText(editor), "");
        editor.session().transport().play();
        QTRY_VERIFY_WITH_TIMEOUT(guardText(editor).contains("is dimming"), 20000);
        editor.click("Show the cause");
        QCOMPARE(editor.bench().selection.entity().text(), "materials.wall");

        editor.answer("Lift the guard");
        editor.click("Lift it…");
        VERIFY_CONTAINS(guardText(editor), "lifted");
        const double from = editor.session().time();
        QCOMPARE(screenFilm(editor.viewport(), [] {}, [&] { return editor.session().time() > from + 5; }), 1);

        QVERIFY(editor.files().open(flashingLevel("cue-strobe")));
        QCOMPARE(guardText(editor), "");
        QTRY_VERIFY_WITH_TIMEOUT(guardText(editor).contains("is dimming"), 40000);
        QTRY_VERIFY_WITH_TIMEOUT(guardText(editor).contains("dimmed the picture at"), 20000);
        editor.click("Show the cause");
        QCOMPARE(editor.bench().selection.entity().text(), "stages[0]");
    }
};

THROUGHLINE_TEST(FlashGuardTest)

} // namespace throughline

#include "flash_guard_test.moc"
