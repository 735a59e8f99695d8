#include "authoring/grid_edits.h"
#include "authoring/stage_edits.h"
#include "editor_fixture.h"
#include "support/sound_server.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QStatusBar>

namespace throughline {

using namespace testing;

class TimelineTest : public QObject {
    Q_OBJECT

    static QPointF handleFor(Editor& editor, const QString& label)
    {
        editor.settle();
        for (const Handle& handle : editor.timeline().view().handles()) {
            if (handle.label == label)
                return {handle.area.left() + 3, handle.area.center().y()};
        }
        qFatal("No handle for %s", qPrintable(label));
    }

    static void dragBy(Editor& editor, const QPointF& from, double positions, Qt::KeyboardModifiers modifiers = {})
    {
        Editor::drag(editor.timeline().view().viewport(), from,
                     from + QPointF(positions * editor.timeline().view().axis().pixelsEach, 0), modifiers);
    }

    static QList<Tick> spawnTicks(const QJsonObject& document)
    {
        const Rules rules = rulesOf(*levelOf(document));
        QList<Tick> ticks;
        for (const Spawn& spawn : scheduleOf(*rules.tunnel(), 0).spawns)
            ticks << spawn.appears;
        return ticks;
    }

private Q_SLOTS:
    void aDroppedSongGetsItsGridAndTheWallFlashesOnIt()
    {
        Editor editor(example("flat"));
        writeBytes(editor.path("песня.wav"),
                   synthesis::wavBytes(synthesis::band(20, synthesis::beatsAt(0.4, 20, 104))));
        editor.dropSong(editor.path("песня.wav"));
        QTRY_COMPARE(editor.value({"music", "grid", 0, "bpm"}), 104);
        const double first = editor.value({"music", "grid", 0, "at"}).toDouble();
        COMPARE_NEAR(first, 0.4, 0.01);
        QCOMPARE(editor.document().history().count(), 1);
        editor.settle();
        editor.session().transport().seek(first + 4 * 60.0 / 104);
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 255, 255));
        editor.session().transport().seek(first + 4.9 * 60.0 / 104);
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 255));
    }

    void aSongInTheRoomMovesThePixels()
    {
        Editor editor(example("flat"));
        writeBytes(editor.path("room.wav"), synthesis::wavBytes(synthesis::band(30, synthesis::beatsAt(0, 30, 120))));
        QTest::keyClick(editor.named<QComboBox>("Sound"), Qt::Key_Down);
        QTRY_VERIFY(editor.findChild<QLabel*>("listening")->isVisible());
        QTest::qWait(500);
        QCOMPARE(editor.wallPixel(), QColor(0, 0, 255));
        const Playing song(editor.path("room.wav"));
        for (int beat = 0; beat < 3; ++beat) {
            QVERIFY(QTest::qWaitFor([&] { return editor.wallPixel().red() > 140; }, 10000));
            QVERIFY(QTest::qWaitFor([&] { return editor.wallPixel().red() < 40; }, 10000));
        }
        const Unplugged unplugged("source_name=mic");
        QTRY_VERIFY(editor.findChild<QLabel*>("sound problem")->text().contains("unplugged"));
        QTRY_VERIFY(!editor.findChild<QLabel*>("listening")->isVisible());
    }

    void theGridBarCorrectsTheGrid()
    {
        Editor editor(example("flat"));
        const auto grid = [&] { return editor.document().level().music.grid; };
        editor.named<QLineEdit>("Tempo")->setFocus();
        Editor::press(Qt::Key_A, Qt::ControlModifier);
        Editor::type("50");
        for (const char* button : {"×2", "×2", "½", "Nudge later", "Nudge later", "Nudge earlier"})
            editor.click(button);
        QCOMPARE(grid(), (std::vector<GridPoint>{{0.005, 100, 4}}));
        editor.session().transport().seek(5.5);
        editor.click("Bar line");
        editor.click("New tempo");
        QCOMPARE(grid(), (std::vector<GridPoint>{{0.605, 100, 4}, {5.405, 100, 4}}));
        editor.click("×2");
        QCOMPARE(grid()[1].bpm, 200.0);

        const GridPoint tapped = *fitTaps({1.01, 1.39, 1.81, 2.19, 2.61});
        COMPARE_NEAR(tapped.bpm, 150, 0.01);
        COMPARE_NEAR(tapped.at, 2.6, 0.005);
    }

    void stageEdgesAndEnemiesAreDraggedInOneStepEach()
    {
        Editor editor(example("tunnel"));
        const double bar = 4 * 60.0 / 124;
        dragBy(editor, handleFor(editor, "Move a stage's end"), 2.1 * bar);
        QCOMPARE(editor.value({"stages", 0, "bars"}), 10);
        QCOMPARE(editor.value({"stages", 1, "bars"}), 14);
        dragBy(editor, handleFor(editor, "Move a stage's end"), -bar, Qt::ShiftModifier);
        QCOMPARE(editor.value({"stages", 0, "bars"}), 9);
        QCOMPARE(editor.value({"stages", 1, "bars"}), 14);
        dragBy(editor, editor.markOf(Item::Kind::Enemy, 1), bar / 4);
        QCOMPARE(editor.value({"stages", 0, "enemies", 0, "at"}), (QJsonArray{4, 9, 12, 16, 20, 24}));
        QCOMPARE(editor.document().history().count(), 3);

        editor.session().transport().seek(0.5 * bar + 0.05);
        Editor::press(Qt::Key_E);
        QCOMPARE(editor.value({"stages", 0, "enemies", 0, "at", 0}), 2);
    }

    void cuesAndKeysAreAddedAndDragged()
    {
        Editor editor(tunnelWith("'signals': {'s': {'keys': [{'beat': 4, 'value': 1}]}}, 'stages': [{'bars': 8}]"));
        TimelineView& view = editor.timeline().view();
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, editor.inLane("Cues", 3));
        QCOMPARE(editor.value({"stages", 0, "cues", 0, "at"}), 6);
        dragBy(editor, editor.markOf(Item::Kind::Cue), 2);
        QCOMPARE(editor.value({"stages", 0, "cues", 0, "at"}), 10);

        const QPointF key = editor.markOf(Item::Kind::Key);
        Editor::drag(view.viewport(), key, key + QPointF(4 * view.axis().pixelsEach, 30));
        QCOMPARE(editor.value({"signals", "s", "keys", 0}), objectOf("'beat': 12, 'value': 0.5"));
        QCOMPARE(editor.document().history().count(), 3);
        QCOMPARE(editor.bench().valueOf("{my-s}"), 0.5);
    }

    void scrubbingMovesTheGameAndALoopComesRound()
    {
        Editor editor(example("flat"));
        const auto onRuler = [&](double time) { return QPointF(editor.timeline().view().axis().x(time), 6); };
        dragBy(editor, onRuler(3), 7);
        COMPARE_NEAR(editor.session().time(), 10, 0.1);
        dragBy(editor, onRuler(2), 2, Qt::ShiftModifier);
        QCOMPARE(editor.session().transport().loop(), (Loop{2, 4}));
        editor.session().transport().seek(3.5);
        Editor::press(Qt::Key_Space);
        QTRY_VERIFY(editor.session().time() > 2 && editor.session().time() < 3.4);
    }

    void splittingAndMergingMoveNoEnemy()
    {
        const QJsonObject whole = example("tunnel");
        const QJsonObject split = *withStageSplitAt({whole, levelOf(whole)}, 3 * 4 * 60.0 / 124);
        QCOMPARE(valueAt(split, {"stages", 1, "bars"}), 5);
        QCOMPARE(spawnTicks(split), spawnTicks(whole));
        const QJsonObject merged = *withStageMergedWithNext({split, levelOf(split)}, 0);
        QCOMPARE(valueAt(merged, {"stages", 0, "bars"}), 8);
        QCOMPARE(spawnTicks(merged), spawnTicks(whole));
        QCOMPARE(valueAt(withStagesFittedTo({whole, levelOf(whole)}, 93), {"stages", 1, "bars"}), 32);
    }

    void authoredEnemiesKeepTheirPlaceWhenAnEdgePassesThem()
    {
        const QJsonObject level =
            tunnelWith("'stages': [{'bars': 4, 'enemies': [{'count': 4}]}, {'bars': 4, 'enemies': [{'at': [1, 9]}]}]");
        for (const double edge : {2.0, 6.0, 10.0, 14.0})
            QCOMPARE(spawnTicks(withStageEndAt({level, levelOf(level)}, 0, edge, false)), spawnTicks(level));
    }

    void aFileThatIsNoSongIsRefusedAndTheSongCanBeHeardBeyondTheStages()
    {
        Editor editor(with(example("flat"), {"stages", 0, "seconds"}, 1));
        writeBytes(editor.path("song.wav"), synthesis::wavBytes(synthesis::band(20, synthesis::beatsAt(0, 20, 120))));
        writeBytes(editor.path("text.ogg"), "This is no music.");
        for (const char* file : {"song.wav", "text.ogg"}) {
            editor.bench().chooseSong(editor.path(file));
            editor.settle();
        }
        QCOMPARE(editor.value({"music", "file"}), "song.wav");
        VERIFY_CONTAINS(editor.statusBar()->currentMessage(), "text.ogg");
        editor.session().transport().seek(12);
        editor.session().transport().play();
        QTRY_VERIFY(editor.session().time() > 12.3);
    }

    void theMapFollowsADraggedNumberItsGripsAndANewSeed()
    {
        Editor editor(example("blocks"));
        QWidget* lanes = editor.timeline().view().viewport();
        editor.bench().selection.select({"stages", 0});
        editor.settle();
        const QImage before = lanes->grab().toImage();
        Editor::drag(editor.form().editorAt({"stages", 0, "roughness"})->findChild<QSlider*>(), {10, 5}, {60, 5}, {},
                     false);
        const QImage dragged = lanes->grab().toImage();
        QVERIFY(dragged != before);
        editor.click("Roll another seed");
        QVERIFY(editor.value({"seed"}) != 3 && lanes->grab().toImage() != dragged);
        const QPointF grip = handleFor(editor, "Change the width");
        Editor::drag(lanes, grip, grip - QPointF(0, 300));
        QCOMPARE(editor.value({"stages", 0, "width"}), 22);
    }
};

THROUGHLINE_TEST(TimelineTest)

} // namespace throughline

#include "timeline_test.moc"
