#include "editor_fixture.h"

#include <QLabel>

namespace throughline {

using namespace testing;

class SafetyTest : public QObject {
    Q_OBJECT

    /// Runs one of the tests below in a process with other surroundings.
    static void runWith(const QString& variable, const QString& value, const QString& function)
    {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment() << variable + u'=' + value);
        process.start(QCoreApplication::applicationFilePath(), {"safety_test", function});
        process.waitForFinished(60000);
        QVERIFY2(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                 process.readAllStandardOutput());
    }

private Q_SLOTS:
    void workIsOfferedBackAfterAKill()
    {
        QProcess killed;
        killed.start(QCoreApplication::applicationDirPath() + "/../bin/throughline", QStringList());
        xdotool({"search", "--sync", "--name", "Night Shift", "windowfocus", "--sync", "sleep", "1", "key", "space",
                 "key", "ctrl+r", "sleep", "0.5", "key", "ctrl+b"});
        const auto hasTheEdit = [](const QFileInfo& file) { return readBytes(file.filePath()).contains("variation"); };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(QDir(Recovery::folder()).entryInfoList({"*.json"}), hasTheEdit),
                                 20000);
        QVERIFY(Recovery::leftBehind().empty());
        killed.kill();
        killed.waitForFinished();

        Editor editor(example("flat"));
        editor.answer("Recover");
        editor.start();
        VERIFY_CONTAINS(editor.question, "Night Shift");
        QVERIFY(editor.value({"stages", 0, "variation"}).isString());
        QVERIFY(editor.isWindowModified());
        QVERIFY(editor.bench().problems.open().empty());
    }

    void aRecoveryFileAndSettingsOfTheFirstFormatOpen()
    {
        writeBytes(Recovery::folder() + "/old.json", readBytes(sourcePath("tests/data/stored/recovery-1.json")));
        QCOMPARE(Recovery::leftBehind().at(0).contents.json["name"], "Unsaved");
        QFile::remove(Recovery::folder() + "/old.json");
        const QString settings = qEnvironmentVariable("XDG_CONFIG_HOME") + "/throughline/throughline.ini";
        writeBytes(settings, readBytes(sourcePath("tests/data/stored/settings-1.ini")));
        QCOMPARE(Preferences::load(), (Preferences{0.5, 0.25, true, "headphones", 0.12, "desk", -6}));
        QFile::remove(settings);
    }

    void aChangeOutsideReloadsUndoablyAndAsksIfThereAreEdits()
    {
        Editor editor(example("flat"));
        QVERIFY(saveLevelFile(editor.path(), with(example("flat"), {"name"}, "Theirs")));
        QTRY_COMPARE(editor.document().level().name, "Theirs");
        QVERIFY(!editor.isWindowModified());
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.document().level().name, "Flat colour");

        editor.answer("Keep mine");
        QVERIFY(saveLevelFile(editor.path(), with(example("flat"), {"name"}, "Theirs again")));
        QTRY_VERIFY(editor.question.contains("unsaved edits"));
        QCOMPARE(editor.document().level().name, "Flat colour");
    }

    void aTextureChangedOutsideIsDrawnAnew()
    {
        Editor editor(example("flat"));
        for (const int blue : {100, 200}) {
            QImage texture(4, 4, QImage::Format_RGB32);
            texture.fill(QColor(0, 0, blue));
            QVERIFY(texture.save(editor.path("wall.png")));
            editor.document().set({"materials", "wall", "properties", "_MainTex", "texture"}, "wall.png", {});
            QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, blue));
        }
    }

    void closingAsksBeforeDiscarding()
    {
        Editor editor(example("flat"));
        editor.typeInto({"name"}, "Mine");
        editor.answer("Cancel");
        QVERIFY(!editor.close());
        editor.answer("Save");
        QVERIFY(editor.close());
        VERIFY_CONTAINS(readBytes(editor.path()), "Mine");
    }

    void aClickLandsOnWhatIsUnderThePointer()
    {
        Editor editor(with(example("flat"), {"props", "speck"},
                           objectOf("'every': 0, 'everywhere': true, 'position': [2, 1, 5], 'scale': 0.3")));
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 255));
        const QPoint corner = editor.viewport().mapToGlobal(QPoint());
        const QImage shown =
            editor.screen()
                ->grabWindow(0, corner.x(), corner.y(), editor.viewport().width(), editor.viewport().height())
                .toImage();
        QRect speck;
        for (int y = shown.height() / 4; y < shown.height() / 2 - 10; ++y) {
            for (int x = shown.width() / 2 + 10; x < shown.width(); ++x)
                speck |= qRed(shown.pixel(x, y)) > 100 ? QRect(x, y, 1, 1) : QRect();
        }
        const QPoint middle = corner * editor.devicePixelRatio() + speck.center();
        for (const auto& [offset, entity] :
             {std::pair(0, JsonPath{"props", "speck"}), std::pair(speck.width(), JsonPath{"materials", "wall"})}) {
            xdotool({"mousemove", QString::number(middle.x() + offset), QString::number(middle.y()), "click", "1"});
            QCOMPARE(editor.bench().selection.entity().text(), entity.text());
        }
    }

    void clicksLandAtOtherDisplayScales()
    {
        for (const char* scale : {"1.25", "2"})
            runWith("QT_SCALE_FACTOR", scale, "aClickLandsOnWhatIsUnderThePointer");
    }

    void itSaysWhatTheMachineLacksAndGoesOn()
    {
        Editor editor(example("flat"));
        QCOMPARE(editor.findChild<QLabel*>("no graphics") != nullptr,
                 qEnvironmentVariableIsSet("MESA_GL_VERSION_OVERRIDE"));
        QTRY_COMPARE(editor.findChild<QLabel*>("sound problem")->text().contains("no sound device"),
                     qEnvironmentVariable("PULSE_SERVER") == u"unix:/nowhere");
        Editor::press(Qt::Key_Space);
        QTRY_VERIFY(editor.session().time() > 0.3);
        editor.typeInto({"name"}, "Mine");
        QVERIFY(editor.files().save());
    }

    void withoutOpenGlOrSoundTheRestWorks()
    {
        runWith("MESA_GL_VERSION_OVERRIDE", "2.1", "itSaysWhatTheMachineLacksAndGoesOn");
        runWith("PULSE_SERVER", "unix:/nowhere", "itSaysWhatTheMachineLacksAndGoesOn");
    }
};

THROUGHLINE_TEST(SafetyTest)

} // namespace throughline

#include "safety_test.moc"
