// Making a level's parts, and getting them in and out.
#include "authoring/built_in_content.h"
#include "editor_fixture.h"
#include "forms/entity_summary.h"
#include "gallery/picture_grid.h"
#include "graph/graph_view.h"
#include "graph/node_item.h"
#include "level/material_bank.h"
#include "session/settings.h"
#include "window/start_screen.h"

#include <QComboBox>
#include <QDockWidget>
#include <QJsonArray>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace throughline {

using namespace testing;

class MakingTest : public QObject {
    Q_OBJECT

    static void writePicture(const QString& path, const QColor& colour)
    {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(colour);
        QDir().mkpath(QFileInfo(path).path());
        picture.save(path);
    }

    /// Opens a button's menu, and chooses from it.
    static void chooseFromMenu(QToolButton* button, const QString& text)
    {
        QTimer::singleShot(100, [text] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> actions = menu->actions();
            menu->setActiveAction(*std::ranges::find(actions, text, &QAction::text));
            QTest::keyClick(menu, Qt::Key_Return);
        });
        QTest::mouseClick(button, Qt::LeftButton);
    }

    /// Waits until the grid's tiles all show different pictures, and one of them has moved, and then clicks that one.
    static void clickTile(PictureGrid& grid, int tile)
    {
        auto* list = grid.findChild<QListWidget*>();
        const auto pictureOf = [&](int row) { return list->item(row)->icon().pixmap(list->iconSize()).toImage(); };
        const auto allDiffer = [&] {
            QList<QImage> seen;
            for (int row = 0; row < list->count() && !seen.contains(pictureOf(row)); ++row)
                seen << pictureOf(row);
            return seen.size() == list->count();
        };
        QTRY_VERIFY_WITH_TIMEOUT(allDiffer(), 60000);
        const QImage first = pictureOf(tile);
        QTRY_VERIFY_WITH_TIMEOUT(pictureOf(tile) != first, 20000);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(tile)).center());
    }

    const JsonPath m_wall{"materials", "wall"};

private Q_SLOTS:
    void enemiesAreAddedWithImportedWordsAndTheDifficultyFollows()
    {
        Editor editor(tunnelWith("'stages': [{'bars': 8}]"));
        writeBytes(editor.path("слова.txt"), "\xef\xbb\xbf"
                                             "ёж\r\n\r\n кот \r\nлиса\r\n");
        editor.drop(editor.path("слова.txt"));
        writeBytes(editor.path("more.txt"), "сова\n");
        editor.chooseFile(editor.path("more.txt"));
        editor.click("Import a text file…");
        QCOMPARE(editor.document().level().words.at("слова").words, (QStringList{"сова", "ёж", "кот", "лиса"}));

        editor.refocus();
        chooseFromMenu(editor.named<QToolButton>("Add"), "Enemy");
        editor.bench().selection.select({"enemies", "enemy", "words"});
        for (int step = 0; step < 4; ++step)
            Editor::press(Qt::Key_Up);
        QCOMPARE(editor.value({"enemies", "enemy", "words"}), "слова");

        QCOMPARE(stageRating(editor.bench(), 0), 0.0);
        editor.bench().selection.select({"stages", 0});
        editor.settle();
        editor.click("Add to Enemies");
        editor.settle();
        QVERIFY(stageRating(editor.bench(), 0) > 0);
        editor.session().transport().seek(1);
        QTRY_COMPARE(editor.viewport().frame().labels.size(), 1U);
        QVERIFY(editor.document().level().words.at("слова").words.contains(editor.viewport().frame().labels[0].text));
    }

    void aReactionWritesAPlainExpressionAndCanBeTakenBack()
    {
        Editor editor(example("flat"));
        const JsonPath vignette{"look", "vignette"};
        editor.typeInto(vignette, "0.2");
        const auto more = [&] { return editor.form().editorAt(vignette)->findChildren<QToolButton*>().back(); };
        chooseFromMenu(more(), "Flash on a miss");
        QCOMPARE(editor.value(vignette), "0.2 + 0.5 * {in-m}");
        chooseFromMenu(more(), "Make it a plain number");
        QCOMPARE(editor.value(vignette), 0.2);
    }

    void droppedFilesShowAtOnceAndAreCopiedBesideTheLevelOnSave()
    {
        const QTemporaryDir elsewhere;
        writePicture(elsewhere.filePath("half.png"), QColor(0, 0, 128));
        writeBytes(elsewhere.filePath("shard.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Editor editor(example("flat"));
        editor.bench().selection.select(m_wall);
        editor.drop(elsewhere.filePath("half.png"));
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 128));
        editor.drop(elsewhere.filePath("shard.obj"));
        QTRY_VERIFY(std::ranges::count(editor.viewport().frame().batches, JsonPath{"props", "shard"}, &Batch::source) ==
                    1);

        Editor::press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(editor.value({"props", "shard", "shape"}), "shard.obj");
        QCOMPARE(readBytes(editor.path("half.png")), readBytes(elsewhere.filePath("half.png")));
    }

    void aMissingTextureIsLocated()
    {
        const JsonPath texture = m_wall / "properties" / "_MainTex" / "texture";
        Editor editor(with(example("flat"), texture, "moved.png"));
        writePicture(editor.path("art/moved.png"), QColor(0, 0, 64));
        editor.bench().selection.select(texture);
        editor.settle();
        editor.chooseFile(editor.path("art/moved.png"));
        editor.click("Locate…");
        QCOMPARE(editor.value(texture), "art/moved.png");
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 64));
    }

    void aStageIsPastedIntoAnotherLevelWithWhatItNeeds()
    {
        Editor editor(example("tunnel"));
        editor.bench().selection.select({"stages", 1});
        Editor::press(Qt::Key_1, Qt::ControlModifier);
        Editor::press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(editor.files().openCopy(examplePath("flat")));
        Editor::press(Qt::Key_1, Qt::ControlModifier);
        Editor::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.document().level().stages.back().name, "Kernel");
        QVERIFY(editor.document().level().enemies.contains("worm") && !hasErrors(editor.bench().problems.open()));
    }

    void aBoxSelectsNodesAndDeleteLeavesNumbers()
    {
        Editor editor(example("flat"));
        editor.bench().selection.select(m_wall);
        editor.bringUp("graph");
        editor.settle();
        GraphView& graph = editor.graph();
        QTRY_VERIFY(graph.height() > editor.height() / 3);
        const QRect box(graph.viewport()->mapToGlobal(QPoint(3, 3)), graph.viewport()->size() - QSize(6, 6));
        const auto to = [](const QPoint& point) {
            return QStringList{"mousemove", QString::number(point.x()), QString::number(point.y()), "sleep", "0.1"};
        };
        xdotool(to(box.topLeft()) + QStringList{"mousedown", "1"} + to(box.center()) + to(box.bottomRight()) +
                QStringList{"mouseup", "1"});
        QTRY_VERIFY(graph.scene()->selectedItems().size() >= 4);
        Editor::press(Qt::Key_Delete);
        for (const QJsonValue part : editor.value(m_wall / "properties" / "_TintColor" / "color").toArray())
            QVERIFY(part.isDouble());
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.document().json(), example("flat"));
    }

    void docksAreRememberedAndReset()
    {
        const auto signalDock = [](Editor& editor) { return editor.findChild<QDockWidget*>("signals"); };
        {
            Editor editor(example("flat"));
            QTest::mouseClick(signalDock(editor)->findChild<QAbstractButton*>("qt_dockwidget_closebutton"),
                              Qt::LeftButton);
            QVERIFY(editor.close());
        }
        Editor editor(example("flat"));
        QVERIFY(!signalDock(editor)->isVisible());
        editor.command("Reset the layout");
        QVERIFY(signalDock(editor)->isVisible());
        Settings().remove("editor");
    }

    void aPictureIsSavedAndSlowMotionHasItsSpeed()
    {
        Editor editor(example("flat"));
        editor.chooseFile(editor.path("shot"));
        Editor::press(Qt::Key_F12);
        const QImage picture(editor.path("shot.png"));
        QCOMPARE(picture.size(), QSize(1920, 1080));
        QCOMPARE(picture.pixelColor(100, 540), QColor(0, 0, 255));

        editor.session().transport().play();
        for (const int percent : {75, 50, 25}) {
            editor.command(QString("%1%").arg(percent));
            QTest::qWait(500);
            const double before = editor.session().transport().timeOf(0);
            const double began = steadySeconds();
            QTest::qWait(2000);
            COMPARE_NEAR((editor.session().transport().timeOf(0) - before) / (steadySeconds() - began), percent / 100.0,
                         0.08);
        }
        editor.refocus();
        Editor::press(Qt::Key_Period);
        const double stepped = editor.session().time();
        Editor::press(Qt::Key_Period);
        COMPARE_NEAR(editor.session().time() - stepped, 1.0 / 60, 1e-9);
    }

    void theStartScreenOpensATemplateAsACopy()
    {
        Editor editor(example("flat"));
        editor.inNext<StartScreen>([&](StartScreen&) { editor.click("Block field"); });
        Editor::press(Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE(editor.document().level().mode, Mode::Blocks);
        QVERIFY(editor.document().contents().path.isEmpty());
    }

    void aLookIsOneClickAndOneUndoStepAndChangesNoRule()
    {
        Editor editor(example("tunnel"));
        const Rules rules = rulesOf(editor.document().level());
        editor.inNext<PictureGrid>([](PictureGrid& grid) { clickTile(grid, 1); });
        Editor::press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(editor.value({"materials", "walls"}), valueAt(builtInLooks().at(1), {"materials", "walls"}));
        QVERIFY(rulesOf(editor.document().level()) == rules);
        editor.document().history().undo();
        QCOMPARE(editor.document().json(), example("tunnel"));
    }

    void aBaseMaterialIsPickedByItsMovingPicture()
    {
        Editor editor(with(example("flat"), m_wall,
                           objectOf("'materialName': 'Wireframe', 'properties': {'_TintColor': [0.3, 0.8, 1], "
                                    "'_Thickness': 3, '_Fill': 0.2}")));
        editor.bench().selection.select(m_wall);
        editor.settle();
        editor.inNext<PictureGrid>([](PictureGrid& grid) { clickTile(grid, 4); });
        editor.click("Browse…");
        QTRY_COMPARE_WITH_TIMEOUT(editor.value(m_wall),
                                  objectOf("'materialName': 'Neon', 'properties': {'_TintColor': [0.3, 0.8, 1]}"),
                                  90000);
    }
};

THROUGHLINE_TEST(MakingTest)

} // namespace throughline

#include "making_test.moc"
