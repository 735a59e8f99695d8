// Nothing that a designer has done, here or in another program, is lost without a question.
#include "editor_fixture.h"
#include "graph/graph_view.h"
#include "run/run_folder.h"
#include "support/synthesis.h"
#include "timeline/timeline.h"
#include "window/export_dialog.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QTableView>

namespace throughline {

using namespace testing;

class LostWorkTest : public QObject {
    Q_OBJECT

    static QJsonObject onDisk(const QString& path) { return readLevelFile(path).value().document; }

    static void changeOutside(Editor& editor, const QJsonObject& level)
    {
        QVERIFY(saveLevelFile(editor.path(), level));
        QTRY_COMPARE_WITH_TIMEOUT(editor.document().json(), level, 20000);
    }

    static QString songIn(const QString& folder, double bpm)
    {
        QString path = QDir(folder).filePath("song.wav");
        writeBytes(path, synthesis::wavBytes(synthesis::band(20, synthesis::beatsAt(0.4, 20, bpm))));
        return path;
    }

    /// What a crash would have left of an edit to the level at the path, with a lock that says this.
    static QString leaveRecovery(const QString& path, const QByteArray& lock)
    {
        QString file = Recovery::folder() + "/left.json";
        const QJsonObject copy{{"recovery", 1},
                               {"path", path},
                               {"folder", QFileInfo(path).path()},
                               {"level", with(example("flat"), {"name"}, "Recovered")}};
        writeBytes(file, QJsonDocument(copy).toJson());
        writeBytes(file + ".lock", lock);
        return file;
    }

    static Run playBriefly(Editor& editor)
    {
        editor.session().startRun(0);
        std::ignore = QTest::qWaitFor([&] { return editor.session().time() > 0.05; }, 30000);
        editor.library().takeInLastRun();
        return editor.library().runs().at(0)->whole();
    }

private Q_SLOTS:
    void init()
    {
        QDir(runFolder()).removeRecursively();
        QDir(Recovery::folder()).removeRecursively();
    }

    void aStagesOwnValueHoldsAfterTheLevelsHasChanged()
    {
        Editor editor(tunnelWith("'stages': [{'name': 'a'}]"));
        editor.typeInto({"tunnel", "speed"}, "20");
        editor.typeInto({"stages", 0, "speed"}, "12");
        QCOMPARE(editor.value({"stages", 0, "speed"}), 12);
    }

    void aDragShowsAGhostAndKeepsAChangeThatArrivesMeanwhile()
    {
        const QJsonObject level = tunnelWith("'stages': [{'name': 'a', 'cues': [{'at': 4, 'text': 'Dragged'}]}]");
        Editor editor(level);
        TimelineView& view = editor.timeline().view();
        const QPointF from = editor.markOf(Item::Kind::Cue);
        const QPointF to = from + QPointF(2 * view.axis().pixelsEach, 0);
        Editor::drag(view.viewport(), from, to, {}, false);
        QVERIFY(!editor.document().isModified());
        const QImage shown = view.viewport()->grab().toImage();
        QVERIFY(shown.pixelColor(to.toPoint()).lightness() > 150 &&
                shown.pixelColor(to.toPoint() + QPoint(60, 0)).lightness() < 100);

        changeOutside(editor, with(level, {"stages", 0, "cues"},
                                   QJsonArray{objectOf("'at': 1"), valueAt(level, {"stages", 0, "cues", 0})}));
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, to.toPoint());
        QCOMPARE(editor.value({"stages", 0, "cues"}),
                 (QJsonArray{objectOf("'at': 1"), objectOf("'at': 8, 'text': 'Dragged'")}));

        const QJsonObject before = editor.document().json();
        const QPointF first = editor.markOf(Item::Kind::Cue);
        Editor::drag(view.viewport(), first, to, {}, false);
        QTest::keyClick(&view, Qt::Key_Escape);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, to.toPoint());
        QCOMPARE(editor.document().json(), before);
    }

    void removingAnEnemyWhoseStageHasGoneChangesNothing()
    {
        Editor editor(tunnelWith("'stages': [{'name': 'a'}, {'name': 'b', 'enemies': [{'at': [2]}]}]"));
        const QJsonObject shorter = tunnelWith("'stages': [{'name': 'a'}]");
        editor.inMenuAt(editor.markOf(Item::Kind::Enemy), [&](QMenu& menu) {
            changeOutside(editor, shorter);
            Editor::clickInMenu(menu, "Delete");
            menu.close();
        });
        QCOMPARE(editor.document().json(), shorter);
    }

    void aGraphsNumberBoxKeepsAChangeThatArrivesMeanwhile()
    {
        Editor editor(tunnelWith("'look': {'fog': '{eq-b} * 2'}"));
        editor.bench().selection.select({"look"});
        editor.bringUp("graph");
        editor.settle();
        GraphView& graph = editor.graph();
        QTRY_VERIFY(graph.height() > editor.height() / 3);
        QTest::mouseClick(graph.viewport(), Qt::LeftButton, {},
                          graph.mapFromScene(graph.item("{eq-b} * 2")->numberBox(1).center()));
        Editor::type("25");
        editor.document().set({"author"}, "Meanwhile", {});
        Editor::press(Qt::Key_Backspace);
        QCOMPARE(editor.document().json(), tunnelWith("'author': 'Meanwhile', 'look': {'fog': '{eq-b} * 2'}"));
    }

    void pickingAColourKeepsItsMotionAndCancelUndoesOnlyThat()
    {
        const QJsonObject level = tunnelWith("'look': {'background': ['0.06 + 0.25 * {in-m}', 0, 0]}");
        Editor editor(level);
        editor.bench().selection.select({"look"});
        QTest::mouseClick(editor.form().editorAt({"look", "background"})->findChild<QPushButton*>(), Qt::LeftButton);
        auto* dialog = editor.findChild<QColorDialog*>();
        dialog->setCurrentColor(Qt::white);
        QCOMPARE(editor.value({"look", "background"}), (QJsonArray{"1 + 0.25 * {in-m}", 1, 1, 1}));
        editor.document().set({"author"}, "Meanwhile", {});
        QTest::keyClick(dialog, Qt::Key_Escape);
        QCOMPARE(editor.document().json(), with(level, {"author"}, "Meanwhile"));
    }

    void wordsAreImportedIntoTheirListAfterAReloadUnderTheDialog()
    {
        const QJsonObject level = tunnelWith("'words': {'w': ['one']}");
        Editor editor(level);
        writeBytes(editor.path("more.txt"), "two\n");
        editor.bench().selection.select({"words", "w"});
        editor.inNext<QFileDialog>([&](QFileDialog& dialog) {
            changeOutside(editor, tunnelWith("'words': {'moved': ['one']}"));
            editor.bench().selection.select({});
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(editor.path("more.txt"));
            Editor::press(Qt::Key_Return);
        });
        QTest::qWait(50);
        editor.named<QPushButton>("Import a text file…")->animateClick();
        QTRY_COMPARE_WITH_TIMEOUT(editor.value({"words", "moved", "list"}), (QJsonArray{"one", "two"}), 30000);
    }

    void saveAsksBeforeItReplacesTextEditsThatCanNotBeRead()
    {
        Editor editor(example("flat"));
        const QByteArray slip = readBytes(editor.path()).replace("Flat colour\",", "An hour's work\"");
        writeBytes(editor.path(), slip);
        QTRY_VERIFY(editor.isWindowModified());
        editor.answer("Cancel");
        QVERIFY(!editor.files().save());
        QCOMPARE(readBytes(editor.path()), slip);
        editor.answer("Replace it");
        QVERIFY(editor.files().save() && editor.files().save());
        QCOMPARE(onDisk(editor.path()), example("flat"));
    }

    void aFolderThatIsRemovedAndComesBackIsStillWatched()
    {
        Editor editor(example("flat"));
        QDir(editor.path("")).removeRecursively();
        QTRY_VERIFY(editor.isWindowModified());
        QTRY_COMPARE(QDir(Recovery::folder()).entryList({"*.json"}).size(), 1);
        QDir().mkpath(editor.path(""));
        changeOutside(editor, with(example("flat"), {"name"}, "Another branch"));
        QVERIFY(!editor.isWindowModified());
    }

    void quittingAsksIfTheFileHasJustBeenDeleted()
    {
        Editor editor(example("flat"));
        QFile::remove(editor.path());
        editor.answer("Save");
        QVERIFY(editor.close());
        VERIFY_CONTAINS(editor.question, "only copy");
        QCOMPARE(onDisk(editor.path()), example("flat"));
    }

    void recoveryIsOfferedWhateverItsLockSays()
    {
        for (const char* lock : {"", "1\nthroughline\nanother-computer\n"}) {
            leaveRecovery("a.level.json", lock);
            QCOMPARE(Recovery::leftBehind().size(), 1U);
        }
    }

    void afterRecoverSaveAsksAndTheNamedFileOpens()
    {
        Editor editor(example("flat"));
        leaveRecovery(editor.path(), "");
        editor.answer("Recover");
        editor.start(editor.path());
        QCOMPARE(editor.document().level().name, "Recovered");
        editor.answer("Cancel");
        QVERIFY(!editor.files().save());

        leaveRecovery(editor.path(), "");
        editor.inNext<QMessageBox>([&](QMessageBox&) {
            editor.answer("Discard them");
            editor.click("Recover");
        });
        editor.start(examplePath("blocks"));
        QCOMPARE(editor.document().contents().path, examplePath("blocks"));
    }

    void theOldRecoveryCopyStaysIfTheNewOneCanNotBeWritten()
    {
        Editor editor(example("flat"));
        const QString ownLock = QDir(Recovery::folder()).entryInfoList({"*.lock"}).at(0).filePath();
        QVERIFY(QDir().mkpath(ownLock.chopped(5) + "/in the way"));
        const QString old = leaveRecovery(editor.path(), "");
        editor.answer("Recover");
        editor.start();
        QVERIFY(editor.document().level().name == u"Recovered" && QFile::exists(old));
    }

    void aSongThatIsSavedDuringItsAnalysisGetsItsOwnGrid()
    {
        Editor editor(example("flat"));
        const QTemporaryDir elsewhere;
        editor.bench().chooseSong(songIn(elsewhere.path(), 104));
        QVERIFY(editor.files().save());
        QVERIFY(valueAt(onDisk(editor.path()), {"music", "grid", 0, "bpm"}) != 120);
        QTRY_COMPARE_WITH_TIMEOUT(editor.value({"music", "grid", 0, "bpm"}), 104, 60000);
    }

    void aMissingSongThatIsChosenAgainKeepsWhatWasSetForIt()
    {
        const QJsonObject level = tunnelWith(
            "'music': {'file': 'gone.wav', 'credit': 'Me', 'start': 1, 'loopTo': 9, 'grid': [{'at': 0.3, 'bpm': 52}]}");
        Editor editor(level);
        editor.bench().chooseSong(songIn(editor.path(""), 104));
        editor.settle();
        QCOMPARE(editor.document().json(), with(level, {"music", "file"}, "song.wav"));
    }

    void copyingWithOnlyARowsNumberClickedIsHarmless()
    {
        Editor editor(example("tunnel"));
        editor.bringUp("table");
        auto* table = editor.named<QTableView>("Table");
        table->setCurrentIndex({});
        QTest::mouseClick(table->verticalHeader()->viewport(), Qt::LeftButton, {}, {5, 5});
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!editor.document().isModified());
    }

    void aHalfTypedCellOrNameIsSavedOnQuitting()
    {
        for (const bool isCell : {true, false}) {
            Editor editor(example("tunnel"));
            editor.bench().selection.select({"stages", 0});
            if (isCell) {
                editor.bench().selection.select({});
                editor.bringUp("table");
                auto* table = editor.named<QTableView>("Table");
                table->setCurrentIndex(table->model()->index(0, 0));
                table->setFocus();
            } else {
                QTest::qWait(50);
                editor.named<QLineEdit>("Name")->setFocus();
                Editor::press(Qt::Key_A, Qt::ControlModifier);
            }
            Editor::type("Half");
            editor.answer("Save");
            QVERIFY(editor.close());
            QCOMPARE(valueAt(onDisk(editor.path()), {"stages", 0, "name"}), "Half");
        }
    }

    void aLateStageOfALevelWithTooManyIsHarmless()
    {
        QJsonArray stages;
        while (stages.size() < 1001)
            stages.append(QJsonObject{{"bars", 1}});
        Editor editor(with(tunnelWith(""), {"stages"}, stages));
        editor.bench().selection.select({"stages", 1000});
        const Loop times = editor.timeline().stageTimes();
        QCOMPARE(times, (Loop{0, 16}));
        editor.command("Merge the stage");
        QVERIFY(!editor.document().isModified());
    }

    void runsStayWithTheirLevelThroughARenameAndNotWithItsTwin()
    {
        Editor editor(example("flat"));
        const Run withoutId = playBriefly(editor);
        editor.document().set({"name"}, "Renamed", {});
        QVERIFY(editor.library().isOfOpenLevel(withoutId) && editor.files().save());
        QVERIFY(!onDisk(editor.path()).contains("id"));

        QVERIFY(editor.files().openCopy(":/templates/tunnel.level.json"));
        QVERIFY(editor.files().saveTo(editor.path("first.level.json")));
        const Run first = playBriefly(editor);
        editor.document().set({"name"}, "Renamed too", {});
        QVERIFY(editor.library().isOfOpenLevel(first));
        QVERIFY(editor.files().saveTo(editor.path("copy.level.json")));
        editor.document().history().undo();
        QVERIFY(!editor.library().isOfOpenLevel(first) && editor.files().save());
        QVERIFY(editor.files().openCopy(":/templates/tunnel.level.json"));
        QVERIFY(!editor.library().isOfOpenLevel(first));
        QVERIFY(onDisk(editor.path("copy.level.json"))["id"] != onDisk(editor.path("first.level.json"))["id"]);
    }

    void aRunLosesNoTimeToAFrameThatIsExcused()
    {
        Editor editor(example("flat"));
        editor.session().startRun(0);
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().time() > 0.1, 30000);
        const double before = editor.session().time();
        QThread::sleep(3);
        editor.session().transport().excuseStall();
        editor.session().update();
        QVERIFY(editor.session().time() >= before && editor.session().time() < before + 1.5);
    }

    /// The editor that is killed is a second copy of this test, which is told where to export to.
    void anExportEndsAndLeavesNothingWhenTheEditorIsKilled()
    {
        constexpr const char* outputVariable = "THROUGHLINE_TEST_VIDEO";
        if (qEnvironmentVariableIsSet(outputVariable)) {
            Editor editor(tunnelWith("'stages': [{'seconds': 3000}]"));
            editor.inNext<ExportDialog>([&](ExportDialog&) {
                editor.chooseFile(qEnvironmentVariable(outputVariable));
                editor.click("Export…");
            });
            editor.command("Export a video");
            return;
        }
        const QTemporaryDir folder;
        const QTemporaryDir leftBehind;
        const auto entries = [&] {
            return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(outputVariable, folder.filePath("long.mp4"));
        environment.insert("TMPDIR", leftBehind.path());
        QProcess killed;
        killed.setProcessEnvironment(environment);
        killed.start(QCoreApplication::applicationFilePath(), {"lost_work_test", QTest::currentTestFunction()});
        // A file that only proves that the folder can be written to is gone again within the second.
        const auto isExporting = [&] {
            const QStringList before = entries();
            QTest::qWait(1000);
            return !before.isEmpty() && !entries().isEmpty();
        };
        QVERIFY(QTest::qWaitFor(isExporting, 90000));
        killed.kill();
        killed.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(entries(), QStringList(), 30000);
    }
};

THROUGHLINE_TEST(LostWorkTest)

} // namespace throughline

#include "lost_work_test.moc"
