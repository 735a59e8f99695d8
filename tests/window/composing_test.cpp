#include "editor_fixture.h"
#include "support/synthesis.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace throughline {

using namespace testing;

/// At 120 beats a minute, so a bar lasts two seconds.
class ComposingTest : public QObject {
    Q_OBJECT

    static QJsonObject songWith(const QString& stages)
    {
        return tunnelWith("'enemies': {'dart': {'approach': 2}, 'tank': {'approach': 4}}, 'stages': [" + stages + "]");
    }

    /// Such as "1.5 dart", or with the word if one was typed in.
    static QStringList enemies(Editor& editor)
    {
        const Level& level = editor.document().level();
        std::vector<EnemyInTime> all = enemiesOf(level);
        std::ranges::stable_sort(all, {}, &EnemyInTime::appears);
        QStringList texts;
        for (const auto& [item, appears, type] : all)
            texts << QString("%1 %2 %3")
                         .arg(appears)
                         .arg(type, level.stages[item.stage].enemies[item.index].word)
                         .trimmed();
        return texts;
    }

    static void box(Editor& editor, double from, double to)
    {
        Editor::drag(editor.lanes(), editor.inLane("dart", from), editor.inLane("Cues", to));
    }

    static void choose(QComboBox* box, const QString& text)
    {
        box->setFocus();
        while (box->currentText() != text)
            QTest::keyClick(box, box->currentIndex() < box->findText(text) ? Qt::Key_Down : Qt::Key_Up);
    }

private Q_SLOTS:
    void aTappedVerseIsCopiedShiftedAndRetypedInSixActions()
    {
        Editor editor(
            songWith("{'name': 'Intro', 'bars': 2}, {'name': 'Verse', 'bars': 16}, {'name': 'Chorus', 'bars': 8}, "
                     "{'name': 'Verse 2', 'bars': 16}"));
        QStringList verse;
        QStringList pasted;
        QStringList shifted;
        QStringList retyped;
        for (int tap = 0; tap < 21; ++tap) {
            const double time = 4 + 1.5 * tap;
            editor.session().transport().seek(time + (tap % 2 == 0 ? 0.06 : -0.08));
            Editor::press(tap % 3 == 0 ? Qt::Key_1 : Qt::Key_E);
            verse << QString("%1 dart").arg(time);
            pasted << QString("%1 dart").arg(time + 48);
            shifted << QString("%1 dart").arg(time + 48.25);
            retyped << QString("%1 tank").arg(time + 48.25);
        }
        QCOMPARE(enemies(editor), verse);

        box(editor, 2, 38);
        Editor::press(Qt::Key_C, Qt::ControlModifier);
        editor.clickLanes(editor.inLane("Bar", 52));
        Editor::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(enemies(editor), verse + pasted);
        Editor::press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(enemies(editor), verse + shifted);
        Editor::press(Qt::Key_Down);
        QCOMPARE(enemies(editor), verse + retyped);
        for (const QStringList& second : {shifted, pasted, QStringList()}) {
            Editor::press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(enemies(editor), verse + second);
            QCOMPARE(editor.bench().selection.count(Item::Kind::Enemy), 21);
        }
    }

    void oneEditChangesThreeLinkedChoruses()
    {
        Editor editor(songWith(
            "{'name': 'Chorus', 'bars': 4, 'enemies': [{'type': 'dart', 'at': [2]}]}, {'name': 'Verse', 'bars': 4}, "
            "{'name': 'Chorus 2', 'bars': 4}, {'name': 'Chorus 3', 'bars': 4}"));
        editor.clickLanes(editor.markOf(Item::Kind::Stage, 0));
        for (const int stage : {2, 3})
            editor.clickLanes(editor.markOf(Item::Kind::Stage, stage), Qt::ControlModifier);
        Editor::press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(enemies(editor), (QStringList{"1 dart", "17 dart", "25 dart"}));
        QCOMPARE(editor.value({"format"}), 2);

        Editor::drag(editor.lanes(), editor.markOf(Item::Kind::Enemy, 1), editor.inLane("tank", 19));
        QCOMPARE(enemies(editor), (QStringList{"3 tank", "19 tank", "27 tank"}));
        editor.clickLanes(editor.markOf(Item::Kind::Stage, 3));
        Editor::press(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        editor.clickLanes(editor.markOf(Item::Kind::Enemy, 0));
        Editor::press(Qt::Key_Delete);
        QCOMPARE(enemies(editor), QStringList{"27 tank"});
        QCOMPARE(editor.document().level().stages.size(), 4);
        Editor::press(Qt::Key_Delete);
        QCOMPARE(editor.document().level().stages.size(), 4);
    }

    void clicksPlaceOnTheSnapAndByArrival()
    {
        Editor editor(songWith("{'bars': 2}, {'bars': 2}"));
        editor.clickLanes(editor.inLane("tank", 1.2));
        choose(editor.named<QComboBox>("Snap"), "1/3 triplet");
        editor.clickLanes(editor.inLane("dart", 2.2));
        choose(editor.named<QComboBox>("Snap"), "Bar");
        editor.click("Place by arrival");
        editor.clickLanes(editor.inLane("tank", 6.7));
        QCOMPARE(enemies(editor), (QStringList{"1.25 tank", "2 tank", "2.16667 dart"}));
        QCOMPARE(editor.value({"stages", 1, "enemies", 0, "arrivesAt"}), QJsonArray{4});
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.value({"format"}), 1);
    }

    void theFormShowsMixedValuesAndEditsAllThatIsSelected()
    {
        Editor editor(songWith("{'bars': 4, 'speed': 9, 'enemies': [{'type': 'dart', 'at': [1, 4, 12]}, {'type': "
                               "'tank', 'at': [6]}]}, {'bars': 4}"));
        editor.clickLanes(editor.markOf(Item::Kind::Enemy, 0));
        editor.clickLanes(editor.markOf(Item::Kind::Enemy, 2), Qt::ShiftModifier);
        QTRY_COMPARE(editor.named<QComboBox>("Type")->currentIndex(), -1);
        editor.named<QLineEdit>("Word")->setFocus();
        Editor::type("oak");
        QCOMPARE(enemies(editor), (QStringList{"0.5 dart oak", "2 dart oak", "3 tank oak", "6 dart"}));
        QCOMPARE(editor.document().history().count(), 1);

        editor.lanes()->setFocus();
        Editor::press(Qt::Key_Return);
        QTRY_VERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        Editor::type("ash - elm");
        Editor::press(Qt::Key_Return);
        QCOMPARE(enemies(editor), (QStringList{"0.5 dart ash", "2 dart oak", "3 tank elm", "6 dart"}));
        QCOMPARE(editor.document().history().count(), 2);

        editor.command("Select all stages");
        QTRY_COMPARE(editor.named<QLineEdit>("Speed")->placeholderText(), "mixed");
        editor.refocus();
        editor.named<QLineEdit>("Speed")->setFocus();
        Editor::type("25");
        QVERIFY(editor.value({"stages", 0, "speed"}) == 25 && editor.value({"stages", 1, "speed"}) == 25);
    }

    void typingGoesOnWhileTheFormGainsAndLosesRows()
    {
        Editor editor(songWith("{'name': 'a', 'bars': 2, 'enemies': [{'type': 'dart', 'weight': 1}]}"));
        editor.clickLanes(editor.markOf(Item::Kind::Enemy, 1));
        editor.settle();
        editor.named<QLineEdit>("Word")->setFocus();
        Editor::type("hello");
        QCOMPARE(enemies(editor), (QStringList{"0 dart", "2 dart hello"}));
        QCOMPARE(editor.document().history().count(), 1);
    }

    void aWaveOffersOnlyTheKeysOfItsTiming()
    {
        Editor editor(songWith("{'name': 'a', 'bars': 4, 'enemies': [{'count': 3, 'every': 2}]}"));
        const JsonPath wave{"stages", 0, "enemies", 0};
        editor.bench().selection.select({"stages", 0});
        QVERIFY(editor.form().editorAt(wave / "at") == nullptr &&
                !editor.form().editorAt({"stages", 0, "spawnEvery"})->isEnabled());
        QTest::keyClick(editor.form().editorAt(wave)->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(editor.value(wave), objectOf("'at': [0, 2, 4]"));
        QVERIFY(editor.form().editorAt(wave / "count") == nullptr);
        QTest::keyClick(editor.form().editorAt(wave)->findChild<QComboBox*>(), Qt::Key_Down);
        QVERIFY(editor.form().editorAt({"stages", 0, "spawnEvery"})->isEnabled());
        editor.settle();
        editor.click("Make editable");
        QCOMPARE(editor.value(wave), objectOf("'at': [0, 4, 8, 12]"));
    }

    void halvingTheTempoAndTypingALengthLeaveEnemiesOnTheSong()
    {
        Editor editor(songWith("{'name': 'a', 'bars': 4, 'enemies': [{'type': 'dart', 'at': [3, 14]}]}, "
                               "{'name': 'b', 'bars': 14, 'enemies': [{'type': 'dart', 'at': [2]}]}"));
        writeBytes(editor.path("song.wav"), synthesis::wavBytes(synthesis::silence(2)));
        editor.document().set({"music"}, objectOf("'file': 'song.wav', 'grid': [{'at': 0, 'bpm': 120}]"), {});
        const QStringList placed{"1.5 dart", "7 dart", "9 dart"};
        editor.typeInto({"stages", 0, "bars"}, "12");
        QCOMPARE(editor.value({"stages", 1, "bars"}), 6);
        QCOMPARE(enemies(editor), placed);
        editor.click("½");
        QCOMPARE(editor.value({"stages", 0, "bars"}), 6);
        QCOMPARE(enemies(editor), placed);
        editor.click("Stay on the music");
        editor.click("×2");
        QCOMPARE(enemies(editor).back(), "4.5 dart");
    }

    void bookmarksAreJumpedTo()
    {
        Editor editor(songWith("{'bars': 16}"));
        for (const double time : {20.05, 8.0}) {
            editor.session().transport().seek(time);
            Editor::press(Qt::Key_B);
        }
        Editor::press(Qt::Key_BracketRight);
        QCOMPARE(editor.session().time(), 20.0);
        Editor::press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(editor.session().time(), 8.0);
        QCOMPARE(editor.value({"format"}), 1);
    }

    void animateThisMakesALaneWhoseKeysMoveTheValue()
    {
        Editor editor(with(songWith("{'bars': 8}"), {"look", "bloom"}, 0.25));
        editor.bench().selection.select({"look"});
        editor.settle();
        auto* more = editor.form().editorAt({"look", "bloom"})->findChild<QToolButton*>();
        QTimer::singleShot(50, &editor, [more] { Editor::clickInMenu(*more->menu(), "Animate this"); });
        QTest::mouseClick(more, Qt::LeftButton);
        editor.settle();
        const QString signal = editor.document().level().ownSignals.begin()->first;
        const ShownLane lane = editor.timeline().view().lanes().back();
        QVERIFY(lane.area.height() > 60 && lane.area.bottom() <= editor.lanes()->height());
        QTest::mouseDClick(editor.lanes(), Qt::LeftButton, {},
                           QPoint(editor.inLane(signal, 8).x(), qRound(lane.area.top()) + 2));
        editor.session().transport().seek(4);
        editor.settle();
        QCOMPARE(editor.bench().valueOf(editor.value({"look", "bloom"})), (0.25 + lane.plan.values[1]) / 2);

        editor.inMenuAt(editor.markOf(Item::Kind::Key), [](QMenu& menu) {
            menu.findChild<QMenu*>()->actions().back()->trigger();
            menu.close();
        });
        QCOMPARE(editor.value({"signals", signal, "keys", 0, "ease"}), specOf(&SignalKey::ease).choices.back());
    }

    void aPropIsDraggedInThePreviewAndKeepsItsMotion()
    {
        Editor editor(with(example("flat"), {"props", "ball"},
                           objectOf("'everywhere': true, 'every': 0, 'scale': 2, 'position': ['{in-m}', 0, 6]")));
        editor.settle();
        const QPoint middle = editor.viewport().rect().center();
        Editor::drag(&editor.viewport(), middle, middle + QPoint(70, -50));
        editor.settle();
        VERIFY_CONTAINS(editor.value({"props", "ball", "position", 0}).toString(), "{in-m} + ");
        QCOMPARE(editor.document().history().count(), 1);
        const QSizeF size = editor.viewport().size();
        const Frame& frame = editor.viewport().frame();
        const auto ball = std::ranges::find(frame.batches, JsonPath{"props", "ball"}, &Batch::source);
        const QVector3D nearFace = ball->instances.front().position + QVector3D(0, 0, 1);
        const QVector3D seen =
            (frame.camera.projection(static_cast<float>(size.width() / size.height())) * frame.camera.view)
                .map(nearFace);
        COMPARE_NEAR(seen.x() * size.width() / 2, 70, 6);
        COMPARE_NEAR(seen.y() * size.height() / 2, 50, 6);
    }

    void aMaterialThatNothingUsesIsShown()
    {
        Editor editor(with(example("flat"), {"materials", "spare"},
                           objectOf("'materialName': 'Unlit', 'properties': {'_TintColor': [0, 1, 0, 1]}")));
        const auto showsGreen = [&] {
            return std::ranges::any_of(editor.viewport().frame().batches, [](const Batch& batch) {
                return batch.instances.front().tint == QVector4D(0, 1, 0, 1);
            });
        };
        editor.bench().selection.select({"materials", "spare"});
        QTRY_VERIFY(showsGreen());
        editor.bench().selection.select({"look"});
        QTRY_VERIFY(!showsGreen());
    }

    void theTableCopiesPastesAndClearsRanges()
    {
        Editor editor(
            songWith("{'name': 'a', 'enemies': [{'type': 'tank', 'count': 2}, {'type': 'dart', 'count': 3}]}"));
        editor.bench().selection.select({"stages", 0});
        editor.bringUp("table");
        auto* table = editor.named<QTableView>("Table");
        const auto clickCell = [&](int row, int column, Qt::KeyboardModifiers modifiers = {}) {
            QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers,
                              table->visualRect(table->model()->index(row, column)).center());
        };
        clickCell(0, 0);
        clickCell(1, 1, Qt::ShiftModifier);
        Editor::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "tank\t2\ndart\t3");
        clickCell(1, 0);
        Editor::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(
            editor.value({"stages", 0, "enemies"}),
            objectOf("'a': [{'type': 'tank', 'count': 2}, {'type': 'tank', 'count': 2}, {'type': 'dart', 'count': 3}]")
                ["a"]);
        clickCell(0, 1);
        clickCell(2, 1, Qt::ShiftModifier);
        Editor::press(Qt::Key_Delete);
        QCOMPARE(enemies(editor).size(), 3);
        QCOMPARE(editor.document().history().count(), 2);

        Editor::press(Qt::Key_Insert);
        clickCell(3, 4);
        Editor::type("6");
        Editor::press(Qt::Key_Return);
        QTRY_COMPARE(enemies(editor).back(), "3 dart");
        QCOMPARE(enemies(editor).size(), 4);
    }

    void aLateWarningMovesNoRowAndStaysWithItsStage()
    {
        Editor editor(songWith("{'name': 'a'}, {'name': 'b'}"));
        editor.bench().selection.select({"stages", 1});
        editor.settle();
        const QWidget* below = editor.form().editorAt({"stages", 1, "speed"});
        const QPoint before = below->mapToGlobal(QPoint());
        editor.bench().problems.setFindings(Problems::Finder::Flashes,
                                            {finding("flashes", {"stages", 1, "bars"}, "Too much.")},
                                            editor.document().json());
        QTRY_VERIFY(editor.findChild<QLabel*>("late problems")->text().contains("Too much."));
        editor.settle();
        QCOMPARE(below->mapToGlobal(QPoint()), before);
        editor.bench().apply(edits::moveItem(editor.document().anchor({"stages", 1}), -1), {});
        QCOMPARE(std::ranges::find(editor.bench().problems.open(), "Too much.", &Diagnostic::message)->path,
                 (JsonPath{"stages", 0, "bars"}));
    }

    void thePageBeforeAPackShowsWhatIsOpenAndSetsTheCover()
    {
        Editor editor(songWith("{'bars': 8}"));
        writeBytes(editor.path("song.wav"), synthesis::wavBytes(synthesis::silence(2)));
        editor.document().set({"music", "file"}, "song.wav", {});
        QList<qsizetype> credits;
        editor.inNext<PublishPage>([&](PublishPage& page) {
            const auto count = [&] {
                credits << page.findChild<QListWidget*>()->findItems("no credit", Qt::MatchContains).size();
            };
            count();
            QTest::keyClicks(page.findChildren<QLineEdit*>().back(), "By us");
            count();
            QTest::keyClick(page.findChild<QSlider*>(), Qt::Key_Home);
            QTest::keyClick(page.findChild<QSlider*>(), Qt::Key_PageUp);
            QTest::keyClick(&page, Qt::Key_Escape);
        });
        Editor::press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(credits, (QList<qsizetype>{1, 0}));
        QCOMPARE(editor.value({"cover"}), 5);
    }
};

THROUGHLINE_TEST(ComposingTest)

} // namespace throughline

#include "composing_test.moc"
