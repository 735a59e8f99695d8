// A tester's half hour, and the designer's answer to it.
#include "editor_fixture.h"
#include "playtest/chart.h"
#include "playtest/run_panel.h"
#include "run/run_folder.h"
#include "support/sound_server.h"
#include "timeline/timeline.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QTableWidget>

namespace throughline {

using namespace testing;

class PlaytestingTest : public QObject {
    Q_OBJECT

    static QJsonObject twoWords()
    {
        return tunnelWith("'name': 'Two', 'look': {'bloom': 0}, 'enemies': {'e': {'approach': 30}}, 'stages': "
                          "[{'seconds': 1, 'enemies': [{'type': 'e', 'word': 'first'}]}, "
                          "{'seconds': 1, 'enemies': [{'type': 'e', 'word': 'second'}]}]");
    }

    static void playUntil(Editor& editor, double seconds)
    {
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().isInRun() && editor.session().time() > seconds, 30000);
    }

    static const RunState& runState(Editor& editor) { return editor.session().simulation().game().runState(); }

    static Run leaveAndTakeRun(Editor& editor)
    {
        editor.session().backToPreview();
        editor.library().takeInLastRun();
        return editor.library().runs().at(0)->whole();
    }

    static QString hashInAnotherProcess(const Run& run)
    {
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/throughline-cli", {"replay", pathOfRun(run)});
        cli.waitForFinished();
        return cli.exitCode() == 0 ? QJsonDocument::fromJson(cli.readAllStandardOutput())[u"hash"].toString()
                                   : cli.readAllStandardError();
    }

    static QString label(Editor& editor, const char* name) { return editor.findChild<QLabel*>(name)->text(); }

private Q_SLOTS:
    void init() { QDir(runFolder()).removeRecursively(); }

    void aRunOfRealKeysReplaysElsewhereWithoutItsLevel()
    {
        Run run;
        std::uint64_t hash = 0;
        {
            Editor editor(tunnelWith(
                "'enemies': {'e': {'approach': 30}}, 'stages': [{'seconds': 1, 'enemies': [{'type': 'e'}]}]"));
            writeBytes(editor.path("own.txt"), "quartz\n");
            editor.drop(editor.path("own.txt"));
            editor.document().set({"enemies", "e", "words"}, "own", {});
            xdotool({"key", "F5"});
            playUntil(editor, 0.1);
            xdotool({"type", "--delay", "40", "quxartz"});
            QTRY_COMPARE(runState(editor).outcome, Outcome::Won);
            hash = runState(editor).hash;
            run = leaveAndTakeRun(editor);
        }
        QVERIFY(!QFileInfo::exists(run.folder));
        QCOMPARE(run.inputs.size(), 7U);
        QCOMPARE(hashInAnotherProcess(run), hashName(hash));
    }

    void aRunOfTheRealMouseFromTheMiddleReplaysElsewhereWithoutItsLevel()
    {
        Run run;
        std::uint64_t hash = 0;
        {
            Editor editor(with(example("blocks"), {"player", "health"}, 20));
            editor.session().setBot(Skill::Average);
            editor.settle();
            editor.session().transport().seek(9.87);
            xdotool({"key", "F5"});
            playUntil(editor, 10);
            QCOMPARE(runState(editor).health, 20);
            for (int step = 0; step < 12; ++step) {
                const QPoint place = editor.viewport().mapToGlobal(QPoint(100 + 40 * step, 150 + 60 * (step % 4)));
                xdotool({"mousemove", QString::number(place.x()), QString::number(place.y())});
                playUntil(editor, 10.1 + 0.05 * step);
            }
            xdotool({"key", "Return"});
            hash = runState(editor).hash;
            run = leaveAndTakeRun(editor);
        }
        QVERIFY(run.setup.firstColumn > 50 &&
                std::ranges::count(run.inputs, Input::Kind::Aim,
                                   [](const TimedInput& each) { return each.input.kind; }) > 3);
        QCOMPARE(hashInAnotherProcess(run), hashName(hash));
    }

    void aKilledEditorLeavesItsRun()
    {
        QProcess killed;
        killed.start(QCoreApplication::applicationDirPath() + "/throughline", {examplePath("flat")});
        xdotool({"search", "--sync", "--name", "flat.level", "windowfocus", "--sync", "sleep", "1", "key", "shift+F5"});
        // A stall of the machine pauses the run, and a click on the game goes on with it.
        for (int clicks = 0; clicks < 60 && storedRuns().empty(); ++clicks)
            xdotool({"search", "--name", "flat.level", "mousemove", "--window", "%1", "600", "200", "click", "1",
                     "sleep", "0.5"});
        killed.kill();
        killed.waitForFinished();
        QCOMPARE(storedRuns().size(), 1U);
        const Run run = storedRuns().front();
        QVERIFY(!run.result && run.lastTick() > 0 && !replay(run).divergence);
    }

    void oneKeyRetriesTheStageAndFullScreenComesBack()
    {
        Editor editor(twoWords());
        // Qt 6.8 restores no window that leaves no room for a title bar.
        editor.setGeometry(0, 40, 1400, 800);
        editor.settle();
        const QSize size = editor.viewport().size();
        xdotool({"key", "F5"});
        playUntil(editor, 1.2);
        xdotool({"key", "F11"});
        QTRY_VERIFY(editor.viewport().size() == editor.size());
        editor.refocus();
        xdotool({"key", "F6"});
        QCOMPARE(editor.session().simulation().game().setup().firstTick, ticksPerSecond);
        playUntil(editor, 1.1);
        QCOMPARE(editor.viewport().frame().labels.size(), 1U);
        xdotool({"key", "Escape"});
        QVERIFY(!editor.session().isInRun());
        QTRY_COMPARE(editor.viewport().size(), size);
    }

    void losingTheFocusPauses()
    {
        Editor editor(twoWords());
        xdotool({"key", "F5"});
        playUntil(editor, 0.1);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(editor.session().isInRun() && !editor.session().transport().isPlaying());
    }

    void notesTravelInAReportAndLeadToTheirTicks()
    {
        const QTemporaryDir mail;
        const QString report = mail.filePath("sam.tlrun");
        Tick noted = 0;
        {
            Editor tester(with(twoWords(), {"music", "file"}, "theirs.ogg"));
            xdotool({"key", "F5"});
            playUntil(tester, 0.1);
            xdotool({"type", "fix"});
            xdotool({"key", "F7"});
            QVERIFY(tester.session().transport().isPlaying());
            playUntil(tester, 1.3);
            tester.inNext<QDialog>([&](QDialog&) {
                noted = runState(tester).tick;
                Editor::type("<b>Too</b> sudden");
                Editor::press(Qt::Key_Return);
            });
            Editor::press(Qt::Key_F8);
            QVERIFY(noted > 0 && !tester.session().transport().isPlaying());
            tester.session().backToPreview();

            tester.inNext<QDialog>([&](QDialog&) {
                Editor::type("Sam");
                tester.chooseFile(report);
                Editor::press(Qt::Key_Return);
            });
            tester.command("Save a report");
        }
        init();

        Editor designer(twoWords());
        designer.drop(report);
        designer.clickRow("Runs", "<b>Too</b> sudden");
        QTRY_COMPARE(runState(designer).tick, noted);
        QCOMPARE(runState(designer).total.misses, 1);
        VERIFY_CONTAINS(label(designer, "watched"), "a run by Sam");
        VERIFY_CONTAINS(label(designer, "watched"), "missing: theirs.ogg");
        QCOMPARE(QImage::fromData(designer.session().currentReplay()->run->notes.at(1).picture).width(), 640);
        designer.settle();
        TimelineView& timeline = designer.timeline().view();
        QCOMPARE(std::ranges::count_if(timeline.handles(),
                                       [](const Handle& handle) { return handle.tip.endsWith(u"A miss"); }),
                 1);
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, {qRound(timeline.axis().x(0.02)), 50});
        QCOMPARE(runState(designer).total.hits, 0);

        QTRY_VERIFY(label(designer, "run verdict").contains("still holds"));
        designer.document().set({"look", "fog"}, 0.1, {});
        QTest::qWait(400);
        QTRY_VERIFY(label(designer, "run verdict").contains("still holds"));
        designer.document().set({"stages", 1, "enemies", 0, "word"}, "2nd", {});
        QTRY_VERIFY(label(designer, "run verdict").contains("(tick 120)"));
        designer.click("Show where the two part");
        QCOMPARE(runState(designer).tick, 120);
        QTRY_VERIFY(std::ranges::count(designer.viewport().frame().labels, "2nd", &Label::text) == 1);

        designer.named<QTreeWidget>("Runs")->setFocus();
        QTest::keyClick(designer.named<QTreeWidget>("Runs"), Qt::Key_Select);
        designer.clickRow("Runs", "not yet written up");
        designer.named<QLineEdit>("The note's text")->setFocus();
        Editor::type("A slip");
        Editor::press(Qt::Key_Return);
        designer.library().takeInLastRun();
        const std::vector<Note> notes = storedRuns().at(0).notes;
        QVERIFY(notes.at(0).text == u"A slip" && !notes.at(0).done && notes.at(1).done);

        designer.click("Play from just before here");
        QVERIFY(designer.session().isInRun() &&
                designer.session().simulation().level().stages[1].enemies[0].word == u"2nd");
    }

    void aRunKeepsTheMicrophonesBeatAndShowsItAgain()
    {
        Editor editor(with(example("flat"), {"materials", "wall", "properties", "_TintColor"},
                           QJsonArray{"{eq-b} > 0.05", 0, 0}));
        writeBytes(editor.path("room.wav"), synthesis::wavBytes(synthesis::band(40, synthesis::beatsAt(0, 40, 120))));
        Run run;
        {
            const Playing room(editor.path("room.wav"));
            editor.session().audio().setSource(SoundSource::Microphone);
            xdotool({"key", "F5"});
            playUntil(editor, 2);
            run = leaveAndTakeRun(editor);
        }
        editor.session().audio().setSource(SoundSource::Silence);
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 0));
        editor.library().watch(run,
                               std::ranges::max(run.heard, {}, [](const HeardSample& each) { return each.beat; }).tick,
                               RunLibrary::On::OwnLevel);
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 0));
        QVERIFY(QFileInfo(pathOfRun(run)).size() < 4000 * secondsOf(run.lastTick()) + 2000);
    }

    void theBotsKeepUpWithEditsAndEveryFigureLeadsToARun()
    {
        Editor editor(tunnelWith("'player': {'health': 2}, 'enemies': {'e': {'approach': 30}}, 'stages': [{'seconds': "
                                 "8}, {'seconds': 6, 'enemies': [{'type': 'e', 'count': 3, 'word': 'lengthy'}]}]"));
        editor.bringUp("bots");
        const auto* table = editor.named<QTableWidget>("Wins by skill");
        const auto novicesWin = [&] { return table->rowCount() == 4 ? table->item(3, 1)->text() : QString(); };
        QTRY_COMPARE_WITH_TIMEOUT(novicesWin(), "100% (98–100)", 60000);
        editor.document().set({"enemies", "e", "approach"}, 1, {});
        QTRY_COMPARE_WITH_TIMEOUT(novicesWin(), "0% (0–2)", 60000);

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(3, 2)).center());
        QTRY_VERIFY(editor.session().currentReplay() && editor.session().transport().isPlaying());
        QCOMPARE("seed " + QString::number(editor.session().simulation().game().setup().seed),
                 table->item(3, 2)->text());
        QVERIFY(editor.session().time() > 4 && editor.session().currentReplay()->end.outcome == Outcome::Lost);
        for (const char* name : {"Still alive", "Damage in each stage"}) {
            editor.session().backToPreview();
            auto* chart = static_cast<Chart*>(editor.named<QWidget>(name));
            QTest::mouseClick(chart, Qt::LeftButton, {}, chart->marks().front().area.center().toPoint());
            QVERIFY(editor.session().currentReplay()->end.total.damage > 0 && editor.session().time() > 4);
        }
        editor.chooseFile(editor.path("bots.csv"));
        editor.click("Export CSV…");
        QCOMPARE(readBytes(editor.path("bots.csv")).count("\nnovice,"), seedsStudied);

        editor.bringUp("problems");
        editor.clickRow("Problems", "novice bots");
        QVERIFY(!editor.session().currentReplay() && editor.bench().selection.entity() == (JsonPath{"stages", 1}));
        QVERIFY(editor.session().time() >= 8);
    }

    void aProblemIsFixedOrMarkedAsIntended()
    {
        Editor editor(
            with(with(example("flat"), {"materials", "spare"}, QJsonObject()), {"look", "vignette"}, "5 + {eq-b}"));
        editor.bringUp("problems");
        editor.clickRow("Problems", "never below");
        editor.click("Make it 1");
        QCOMPARE(editor.value({"look", "vignette"}), 1);
        editor.clickRow("Problems", "Nothing uses");
        editor.click("Mark as intended");
        QTRY_VERIFY(editor.bench().problems.open().empty());
        editor.bench().rename(editor.document().anchor({"materials", "spare"}), "later");
        QTRY_VERIFY(editor.bench().problems.intended().size() == 1 &&
                    editor.bench().problems.intended()[0].path.key(1) == u"later");
        QVERIFY(editor.bench().problems.open().empty() && editor.files().save());
        QCOMPARE(QProcess::execute(QCoreApplication::applicationDirPath() + "/throughline-cli",
                                   {"check", "--strict", editor.path()}),
                 0);
    }

    void aFlashingStretchIsListedShownOnTheTimelineAndCannotBeMarked()
    {
        const QString blink = "{game-time} > 2 && fract({game-time} * 5) < 0.5";
        Editor editor(with(
            with(example("flat"), {"materials", "wall", "properties", "_TintColor"}, QJsonArray{blink, blink, blink}),
            {"stages"}, QJsonArray{objectOf("'seconds': 3.5")}));
        editor.bringUp("problems");
        editor.clickRow("Problems", "Fails flash screening");
        QCOMPARE(editor.bench().selection.entity(), (JsonPath{"materials", "wall"}));
        COMPARE_NEAR(editor.session().time(), 2, 0.1);
        QVERIFY(!editor.named<QAbstractButton>("Intended")->isEnabled());
        VERIFY_CONTAINS(label(editor, "flash state"), "not certification");
        editor.bringUp("timeline");
        editor.settle();
        QVERIFY(std::ranges::any_of(editor.timeline().view().handles(),
                                    [](const Handle& handle) { return handle.tip.contains(u"flash screening"); }));
        editor.bench().set({"look", "fog"}, 0.01, {});
        VERIFY_CONTAINS(editor.bench().problems.open().at(0).message,
                        "Before your last changes: Fails flash screening");
    }

    void openGlCanDrawStraightIntoTheViewport()
    {
        qputenv("THROUGHLINE_COPY_FRAMES", "0");
        Editor editor(example("flat"));
        qunsetenv("THROUGHLINE_COPY_FRAMES");
        editor.session().setPins({{"eq-b", 1}, {"in-m", 1}});
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 0));
    }

    void whatThePlayerHasChosenIsNotUndoneByTheOpenEditor()
    {
        Editor editor(example("flat"));
        Preferences{.reduceFlashing = true}.save();
        editor.session().changePreferences([](Preferences& preferences) { preferences.quality = "low"; });
        QVERIFY(Preferences::load() == (Preferences{.reduceFlashing = true, .quality = "low"}));

        Preferences().save();
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_VERIFY(editor.session().preferences() == Preferences());
    }

    void reduceFlashingIsRememberedAndTamesTheViewport()
    {
        Editor editor(example("flat"));
        editor.command("Reduce flashing");
        QVERIFY(Preferences::load().reduceFlashing);
        editor.session().setPins({{"eq-b", 1}, {"in-m", 1}});
        QTRY_VERIFY(editor.wallPixel().red() > 240 && editor.wallPixel().green() > 100);
        editor.command("Reduce flashing");
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 0));
    }
};

THROUGHLINE_TEST(PlaytestingTest)

} // namespace throughline

#include "playtesting_test.moc"
