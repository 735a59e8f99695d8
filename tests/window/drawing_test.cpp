// Drawing on a block field's map, with the real mouse.
#include "editor_fixture.h"
#include "level/field/course.h"

#include <QListWidget>

namespace throughline {

using namespace testing;

class DrawingTest : public QObject {
    Q_OBJECT

    /// The cave is rows 3 to 12 of 16, and a beat is four columns.
    static QJsonObject hall()
    {
        return objectOf("'format': 2, 'mode': 'blocks', 'field': {'rows': 16, 'pace': 'song'}, "
                        "'stages': [{'bars': 8, 'width': 10, 'roughness': 0, 'wander': 0, 'pickups': 0}]");
    }

    static QPointF cell(Editor& editor, double column, double row)
    {
        const std::vector<ShownLane>& lanes = editor.timeline().view().lanes();
        const QRectF map = std::ranges::find_if(lanes, [](const ShownLane& lane) { return lane.plan.isMap; })->area;
        return {editor.timeline().view().axis().x((column + 0.5) / 8), map.bottom() - (row + 0.5) * map.height() / 16};
    }

    static void startDrawing(Editor& editor)
    {
        editor.click("Draw");
        QTest::qWait(200);
        editor.settle();
    }

    static void stroke(Editor& editor, const QPointF& from, const QPointF& to, bool release = true)
    {
        Editor::drag(editor.lanes(), cell(editor, from.x(), from.y()), cell(editor, to.x(), to.y()), {}, release);
    }

    /// From the floor up.
    static QString drawn(Editor& editor, ColumnIndex column)
    {
        const DrawnColumn* found = inColumn(editor.document().level().course->drawing.columns, column);
        return found != nullptr ? QString::fromStdString(found->inks).trimmed() : QString();
    }

private Q_SLOTS:
    void aSlalomAndAGateTakeFiveActionsAndCanBeFlown()
    {
        Editor editor(hall());
        startDrawing(editor);
        stroke(editor, {16, 3}, {16, 8});
        stroke(editor, {28, 12}, {28, 7});
        stroke(editor, {40, 3}, {40, 8});
        editor.clickLanes(editor.inLane("Gates", 6.5));
        QCOMPARE(drawn(editor, 16), "########??????");
        QCOMPARE(drawn(editor, 28), "??????########");
        QCOMPARE(editor.value({"pieces"}).toObject().keys(), {"drawing"});
        QCOMPARE(editor.value({"stages", 0, "gates", 0, "at"}), 13);
        QCOMPARE(editor.document().history().count(), 4);
        QVERIFY(editor.document().diagnostics().empty());

        editor.session().setBot(Skill::Perfect);
        editor.session().transport().seek(7);
        editor.settle();
        const RunState& run = editor.session().simulation().game().runState();
        QCOMPARE(run.total.damage, 0);
        QCOMPARE(run.lastTick(Event::Kind::Gate), tickOf(6.5));
    }

    void aWallAcrossTheCaveIsRedWhileTheBrushIsDown()
    {
        Editor editor(hall());
        startDrawing(editor);
        const auto shown = [&] { return editor.lanes()->grab().toImage().pixelColor(cell(editor, 20, 6).toPoint()); };
        stroke(editor, {20, 3}, {20, 9}, false);
        QVERIFY(shown().red() < shown().blue());
        Editor::press(Qt::Key_Escape);
        stroke(editor, {20, 3}, {20, 12}, false);
        QVERIFY2(shown().red() > 2 * shown().blue(), qPrintable(shown().name()));
        QVERIFY(editor.value({"pieces"}).isUndefined());
        QTest::mouseRelease(editor.lanes(), Qt::LeftButton, {}, cell(editor, 20, 12).toPoint());
        VERIFY_CONTAINS(editor.document().diagnostics().at(0).message, "Column 20");
    }

    void cellsAreSelectedMovedFlippedAndErased()
    {
        Editor editor(hall());
        startDrawing(editor);
        editor.click("Island");
        editor.click("Rectangle");
        stroke(editor, {20, 5}, {21, 6});
        editor.click("Pickup");
        editor.click("Line");
        stroke(editor, {20, 7}, {22, 9});
        QCOMPARE(drawn(editor, 21), "????oo?*??????");
        editor.click("Select cells");
        stroke(editor, {20, 5}, {22, 9});
        stroke(editor, {21, 6}, {31, 7});
        QCOMPARE(drawn(editor, 21), "??????????????");
        QCOMPARE(drawn(editor, 31), "?????oo?*?????");
        editor.click("Turn upside down");
        QCOMPARE(drawn(editor, 31), "??????*?oo????");
        editor.timeline().view().setFocus();
        Editor::press(Qt::Key_Delete);
        QCOMPARE(editor.document().json(), with(hall(), {"id"}, editor.value({"id"})));
    }

    void aPathPointIsAddedDraggedAndWidened()
    {
        Editor editor(hall());
        QTest::mouseDClick(editor.lanes(), Qt::LeftButton, {}, cell(editor, 31.5, 7.5).toPoint());
        QCOMPARE(editor.value({"stages", 0, "path", 0, "at"}), 8);
        startDrawing(editor);
        editor.click("Path");
        const double before = editor.value({"stages", 0, "path", 0, "centre"}).toDouble();
        const QPointF up = cell(editor, 8, 1) - cell(editor, 0, 0);
        Editor::drag(editor.lanes(), editor.markOf(Item::Kind::PathPoint), editor.markOf(Item::Kind::PathPoint) + up);
        QCOMPARE(editor.value({"stages", 0, "path", 0, "at"}), 10);
        QVERIFY(std::abs(editor.value({"stages", 0, "path", 0, "centre"}).toDouble() - before - 0.25) < 0.03);
        const QPointF grip = editor.markOf(Item::Kind::PathPoint) + QPointF(0, 5 * up.y());
        Editor::drag(editor.lanes(), grip, grip - QPointF(0, 2 * up.y()));
        QCOMPARE(editor.value({"stages", 0, "path", 0, "width"}), 6);
    }

    void aBuiltInPieceAndADroppedPictureArePlacedAtThePlayhead()
    {
        Editor editor(hall());
        editor.session().transport().seek(2);
        editor.inNext<QDialog>([](QDialog& dialog) {
            const auto* list = dialog.findChild<QListWidget*>();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(1)).center());
        });
        editor.command("Place a piece");
        QCOMPARE(editor.value({"stages", 0, "pieces", 0}), objectOf("'piece': 'fork', 'at': 4, 'row': 1"));

        QImage picture(5, 1, QImage::Format_ARGB32);
        int column = 0;
        for (const Qt::GlobalColor colour : {Qt::black, Qt::white, Qt::yellow, Qt::blue, Qt::transparent})
            picture.setPixelColor(column++, 0, colour);
        QVERIFY(picture.save(editor.path("bar.png")));
        editor.session().transport().seek(12);
        editor.drop(editor.path("bar.png"));
        QCOMPARE(editor.value({"pieces", "bar", "rows"}), QJsonArray{"#.*o?"});
        QCOMPARE(editor.value({"stages", 0, "pieces", 1, "at"}), 24);
    }

    void oneCommandConvertsAFieldAndAnotherGatesAStage()
    {
        Editor editor(fieldWith("'stages': [{'length': 80}, {'length': 60}]"));
        editor.command("Keep time with the song");
        QCOMPARE(editor.value({"format"}), 2);
        QCOMPARE(editor.timeline().view().lanes().front().plan.title, "Bar");
        editor.bench().selection.select({"stages", 1});
        editor.command("Put a gate on each bar line");
        QCOMPARE(editor.value({"stages", 1, "gates"}).toArray(),
                 (QJsonArray{objectOf("'at': 0"), objectOf("'at': 4"), objectOf("'at': 8")}));
    }
};

THROUGHLINE_TEST(DrawingTest)

} // namespace throughline

#include "drawing_test.moc"
