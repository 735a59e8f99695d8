// The song's sections, attacks and other grids, on the timeline.
#include "editor_fixture.h"
#include "support/synthesis.h"

#include <QComboBox>
#include <QToolButton>

namespace throughline {

using namespace testing;

class SongShapeTest : public QObject {
    Q_OBJECT

    static void dropSong(Editor& editor, const synthesis::Samples& song)
    {
        writeBytes(editor.path("song.wav"), synthesis::wavBytes(song));
        editor.dropSong(editor.path("song.wav"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.value({"music", "grid"}).isArray(), 30000);
        editor.settle();
    }

    static QPointF centreOfHandle(Editor& editor, const QString& tip)
    {
        const std::vector<Handle>& handles = editor.timeline().view().handles();
        const auto found = std::ranges::find_if(handles, [&](const Handle& each) { return each.tip.contains(tip); });
        return found != handles.end() ? found->area.center() : QPointF();
    }

private Q_SLOTS:
    void stagesSnapToSectionsAndAreFittedToThem()
    {
        Editor editor(tunnelWith("'stages': [{'name': 'Calm', 'bars': 4}, {'name': 'Rush', 'bars': 200}]"));
        dropSong(editor, synthesis::songInParts("acac"));
        editor.clickLanes(editor.inLane("Sections", 40));
        COMPARE_NEAR(editor.session().time(), 32.5, 0.02);

        // A bar is a few pixels here, so the section's start pulls harder than the nearest bar line.
        const QPointF edge = centreOfHandle(editor, "Drag to change the length");
        Editor::drag(editor.lanes(), edge, {editor.timeline().view().axis().x(30.8), edge.y()});
        COMPARE_NEAR(editor.bench().arrangement().edges()[1], 32.5, 0.02);

        editor.command("Fit the stages");
        const Arrangement now = editor.bench().arrangement();
        QCOMPARE(now.axis->stageCount(), 4);
        COMPARE_NEAR(now.edges()[3], 48.5, 0.02);
        QCOMPARE(editor.value({"stages", 2, "repeats"}), "Calm");
        QCOMPARE(editor.value({"stages", 3, "repeats"}), "Rush");
    }

    void anEnemySnapsToAnAttackThatIsOffTheGrid()
    {
        Editor editor(tunnelWith("'stages': [{'bars': 8, 'enemies': [{'at': [1]}]}]"));
        synthesis::Samples song = synthesis::louder(synthesis::band(17, synthesis::beatsAt(0.5, 17, 120)), -18);
        synthesis::mixInto(song, synthesis::clap(), 8.7);
        dropSong(editor, song);
        auto* snap = editor.named<QComboBox>("Snap");
        QTest::keyClick(snap, Qt::Key_End);
        QCOMPARE(snap->currentText(), "Attacks");
        const QPoint mark = editor.markOf(Item::Kind::Enemy);
        Editor::drag(editor.lanes(), mark, {editor.timeline().view().axis().x(8.74), static_cast<double>(mark.y())});
        COMPARE_NEAR(editor.value({"stages", 0, "enemies", 0, "at", 0}).toDouble(), 16.4, 0.02);
    }

    void otherGridsAreAClickAwayAndAStoredOneStays()
    {
        Editor editor(tunnelWith("'stages': [{'bars': 8}]"));
        synthesis::Samples clicks = synthesis::silence(20);
        for (const double beat : synthesis::beatsAt(0.3, 20, 120))
            synthesis::mixInto(clicks, synthesis::clap(), beat);
        dropSong(editor, clicks);
        const double first = editor.value({"music", "grid", 0, "at"}).toDouble();
        const auto choose = [](const QString& entry) {
            QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
            Editor::clickInMenu(*qobject_cast<QMenu*>(QApplication::activePopupWidget()), entry);
        };
        editor.clickLanes(centreOfHandle(editor, "Turn the metronome on").toPoint());
        choose("Bars start 1 beat later");
        const double moved = editor.value({"music", "grid", 0, "at"}).toDouble() - first;
        COMPARE_NEAR(std::remainder(moved - 0.5, 0.5 * editor.value({"music", "grid", 0, "beatsPerBar"}).toInt(4)), 0,
                     0.005);

        auto* detect = editor.named<QToolButton>("Detect");
        QTimer::singleShot(200, &editor, [&] { choose("60 BPM"); });
        QTest::mouseClick(detect, Qt::LeftButton, {}, {detect->width() - 4, detect->height() / 2});
        QTRY_COMPARE(editor.value({"music", "grid", 0, "bpm"}), 60);

        const QJsonValue stored = editor.value({"music", "grid"});
        QVERIFY(editor.files().save() && editor.files().open(editor.path()));
        QTRY_VERIFY(editor.bench().song() != nullptr);
        editor.settle();
        QCOMPARE(editor.value({"music", "grid"}), stored);
    }
};

THROUGHLINE_TEST(SongShapeTest)

} // namespace throughline

#include "song_shape_test.moc"
