// Enter and Esc destroy nothing, a question takes no key from someone who is typing, and no file is lost unasked.
#include "editor_fixture.h"
#include "pack/pack.h"
#include "player/player_window.h"
#include "run/run_folder.h"
#include "session/settings.h"

namespace throughline {

using namespace testing;

class QuestionsTest : public QObject {
    Q_OBJECT

    /// Presses the key in the next question.
    template <class Window>
    static void answerWith(Worked<Window>& window, Qt::Key key)
    {
        window.template inNext<QMessageBox>([&window, key](QMessageBox& box) {
            window.question = box.text();
            QTest::keyClick(box.focusWidget(), key);
        });
    }

    static Run ownRun()
    {
        Run run = botRun(*levelOf(example("flat")), {1}, Skill::Idle, 10);
        run.bot.clear();
        return run;
    }

    static void addKeys()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("Enter") << Qt::Key_Return;
        QTest::newRow("Esc") << Qt::Key_Escape;
    }

private Q_SLOTS:
    void init()
    {
        Settings().clear();
        QDir(runFolder()).removeRecursively();
    }

    void cleanupTestCase() { Settings().clear(); }

    void theEditorKeepsRunsFilesAndMaterials_data() { addKeys(); }
    void theEditorKeepsRunsFilesAndMaterials()
    {
        QFETCH(const Qt::Key, key);
        Run noted = ownRun();
        noted.notes = {{1, "Keep me"}};
        QVERIFY(storeRun(noted));
        Editor editor(example("flat"));
        editor.bringUp("runs");
        editor.clickRow("Runs", "Keep me");
        answerWith(editor, key);
        editor.click("Delete the run");
        QCOMPARE(editor.library().runs().size(), 1U);

        editor.refocus();
        editor.bench().selection.select({"materials", "wall"});
        editor.bringUp("outline");
        answerWith(editor, key);
        Editor::press(Qt::Key_Delete);
        VERIFY_CONTAINS(editor.question, "is used by");
        QVERIFY(!editor.document().isModified());

        const QByteArray other = writeLevel(example("blocks"));
        writeBytes(editor.path("other.level.json"), other);
        editor.chooseFile(editor.path("other"));
        answerWith(editor, key);
        QVERIFY(!editor.files().saveAs());
        QCOMPARE(readBytes(editor.path("other.level.json")), other);
    }

    void thePlayerReducesFlashingAndLeavesTheMicrophoneShut_data() { addKeys(); }
    void thePlayerReducesFlashingAndLeavesTheMicrophoneShut()
    {
        QFETCH(const Qt::Key, key);
        Settings().setValue("player/fullScreen", false);
        Worked<PlayerWindow> player;
        player.show();
        answerWith(player, key);
        player.start();
        QVERIFY(Preferences::load().reduceFlashing);
        QCOMPARE(Settings().value("player/warnedOfFlashing").toBool(), key == Qt::Key_Return);

        Settings().setValue("player/warnedOfFlashing", true);
        answerWith(player, key);
        player.start(sourcePath("tests/data/flashing/mic-only.level.json"));
        VERIFY_CONTAINS(player.question, "microphone");
        QVERIFY(player.session().audio().microphone() == nullptr);
    }

    void aChangeOutsideWaitsForAPauseInTheTypingAndThenTakesNoKey()
    {
        Editor editor(example("flat"));
        editor.typeInto({"name"}, "a");
        QVERIFY(saveLevelFile(editor.path(), with(example("flat"), {"name"}, "Theirs")));
        // Keys come from a timer, since the question blocks. After a stall of the machine it may open among them.
        int typed = 1;
        int typedIntoQuestion = 0;
        double longestPause = 0;
        QElapsedTimer sinceKey;
        sinceKey.start();
        QTimer keys;
        connect(&keys, &QTimer::timeout, [&] {
            longestPause = std::max(longestPause, static_cast<double>(sinceKey.restart()) / 1000);
            typedIntoQuestion += QApplication::activeModalWidget() != nullptr ? 1 : 0;
            Editor::type(typed % 2 == 0 ? "a" : " ");
            if (++typed == 21)
                keys.stop();
        });
        keys.start(50);
        bool staysOpen = false;
        editor.inNext<QMessageBox>([&](QMessageBox& box) {
            std::ignore = QTest::qWaitFor([&] { return !keys.isActive(); });
            Editor::type("on ");
            Editor::press(Qt::Key_Return);
            staysOpen = box.isVisible();
            editor.question = box.text();
            box.reject();
        });
        QTRY_VERIFY_WITH_TIMEOUT(!editor.question.isEmpty(), 20000);
        QVERIFY(staysOpen && (typedIntoQuestion == 0 || longestPause > 0.9));
        QCOMPARE(editor.document().level().name, QString("a ").repeated(10) + "aon ");
    }

    void noExportReplacesAFileOfTheLevels()
    {
        Editor editor(with(example("flat"), {"materials", "wall", "properties", "_MainTex"}, "wall.png"));
        QImage texture(4, 4, QImage::Format_RGB32);
        texture.fill(Qt::white);
        QVERIFY(texture.save(editor.path("wall.png")));
        editor.chooseFile(editor.path("wall"));
        editor.inNext<QMessageBox>([&](QMessageBox& box) {
            editor.question = box.text();
            editor.inNext<QFileDialog>([](QFileDialog& dialog) { static_cast<QDialog&>(dialog).reject(); });
            QTest::mouseClick(box.buttons().front(), Qt::LeftButton);
        });
        Editor::press(Qt::Key_F12);
        QCOMPARE(QImage(editor.path("wall.png")).width(), 4);
        VERIFY_CONTAINS(editor.question, "one of its files");
    }

    void aPackThatIsDamagedInTheCacheWhileItIsOpenIsExportedWhole()
    {
        Editor editor(example("flat"));
        const QString stored = sourcePath("tests/data/stored/pack-1.tlpack");
        QVERIFY(editor.files().open(stored));
        const QString words =
            resolveAsset(editor.document().contents().folder, editor.document().level().words.at("own").file);
        writeBytes(words, readBytes(words).replace("kite", "bite"));
        editor.refocus();
        editor.chooseFile(editor.path("again"));
        editor.exportPack();
        QCOMPARE(readBytes(editor.path("again.tlpack")), readBytes(stored));
    }

    void aFileOfManyRunsPushesOutNoneOfOnesOwnAndNoneOfItsOwn()
    {
        std::vector<Run> theirs;
        for (int count = 0; count < runsKept + 10; ++count)
            theirs.push_back(ownRun());
        for (int count = 0; count < 3; ++count)
            QVERIFY(storeRun(ownRun()));
        Editor editor(example("flat"));
        writeBytes(editor.path("many.tlrun"), writeRuns(theirs));
        editor.library().import(editor.path("many.tlrun"));
        editor.refocus();
        Editor::press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().time() > 0.1, 30000);
        editor.library().takeInLastRun();
        QCOMPARE(storedRuns().size(), theirs.size() + 4);
        QCOMPARE(editor.library().runs().size(), theirs.size() + 4);
    }
};

THROUGHLINE_TEST(QuestionsTest)

} // namespace throughline

#include "questions_test.moc"
