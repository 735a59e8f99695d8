#include "editor_fixture.h"
#include "playtest/tune_dialog.h"
#include "support/synthesis.h"
#include "window/draft_bar.h"
#include "window/start_screen.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>

namespace throughline {

using namespace testing;

class FromASongTest : public QObject {
    Q_OBJECT

    QString song() const { return m_folder.filePath("Песня.wav"); }

    /// Answers the next draft dialog, and then does something at once when the draft is open.
    static void orderDraft(Editor& editor, const QString& game, const std::function<void()>& meanwhile = {})
    {
        editor.inNext<DraftDialog>([&editor, game](DraftDialog&) {
            editor.click(game);
            QTest::keyClick(editor.named<QSlider>("How hard"), Qt::Key_Right);
            editor.click("Make the level");
        });
        if (meanwhile)
            connect(&editor.document(), &Document::opened, &editor, meanwhile,
                    static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    }

    static QString statusOf(Editor& editor) { return editor.findChild<QLabel*>("draft")->text(); }

    static void awaitTuning(Editor& editor)
    {
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(editor).contains("Simulated players who win"), 120000);
        editor.refocus();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() { writeBytes(song(), synthesis::wavBytes(synthesis::songInParts("abcb"))); }

    void aSongDroppedOnTheStartScreenPlaysAndIsTunedBehind()
    {
        Editor editor(example("flat"));
        bool playsWhileTuning = false;
        orderDraft(editor, "Block field", [&] {
            playsWhileTuning = editor.session().transport().isPlaying() && editor.draftBar().isTuning();
        });
        editor.inNext<StartScreen>([&](StartScreen& screen) { Editor::dropOn(screen, song()); });
        Editor::press(Qt::Key_N, Qt::ControlModifier);
        awaitTuning(editor);
        QVERIFY(playsWhileTuning && editor.document().isModified());
        QCOMPARE(editor.document().level().mode, Mode::Blocks);
        QCOMPARE(editor.document().level().stages.size(), 4);
        COMPARE_NEAR(statusOf(editor).section("Normal ", 1).section(u'%', 0, 0).toInt(), 55, 5);
        QVERIFY(editor.files().saveTo(editor.path("new.level.json")));
        QVERIFY(QFile::exists(editor.path("Песня.wav")));
    }

    void enterMakesTheLevel()
    {
        Editor editor(example("flat"));
        editor.inNext<DraftDialog>([](DraftDialog&) { Editor::press(Qt::Key_Return); });
        editor.drop(song());
        QTRY_COMPARE_WITH_TIMEOUT(editor.document().level().name, "Песня", 60000);
    }

    void anEditMadeWhileItIsTunedIsKept()
    {
        Editor editor(example("flat"));
        orderDraft(editor, "Tunnel", [&] { editor.bench().set({"stages", 1, "enemies"}, QJsonArray()); });
        editor.drop(song());
        awaitTuning(editor);
        QVERIFY(editor.document().level().stages[1].enemies.empty());
    }

    void tuningWaitsForATestPlayToEnd()
    {
        Editor editor(example("flat"));
        orderDraft(editor, "Tunnel", [&] { editor.session().startRun(0, true); });
        editor.drop(song());
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().isInRun(), 60000);
        QTRY_COMPARE_WITH_TIMEOUT(editor.named<QWidget>("Tuning")->property("value").toInt(), 100, 120000);
        QVERIFY(editor.session().isInRun() && editor.document().history().count() == 0);
        editor.session().backToPreview();
        awaitTuning(editor);
    }

    void tuningCanBeStopped()
    {
        Editor editor(example("flat"));
        orderDraft(editor, "Block field", [&] { editor.click("Stop tuning"); });
        editor.drop(song());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(editor).contains("only roughly"), 60000);
        QVERIFY(!editor.draftBar().isTuning());
        QCOMPARE(editor.document().history().count(), 0);
    }

    void draftingTheOpenLevelKeepsItsGridAndIsOneUndoStep()
    {
        const QJsonObject level =
            with(tunnelWith("'music': {'grid': [{'at': 1, 'bpm': 60}]}"), {"music", "file"}, song());
        Editor editor(level);
        orderDraft(editor, "Tunnel");
        Editor::press(Qt::Key_G, Qt::ControlModifier);
        awaitTuning(editor);
        QCOMPARE(editor.value({"music"}), level["music"]);

        const QJsonObject drafted = editor.document().json();
        editor.inMenuAt(editor.markOf(Item::Kind::Stage, 2),
                        [](QMenu& menu) { Editor::clickInMenu(menu, "Draft this stage again"); });
        QVERIFY(editor.value({"stages", 2, "enemies"}) != valueAt(drafted, {"stages", 2, "enemies"}));
        QCOMPARE(editor.value({"stages", 1}), valueAt(drafted, {"stages", 1}));
        QVERIFY(editor.draftBar().isHidden());
        editor.document().history().undo();
        QCOMPARE(editor.document().json(), drafted);
        editor.document().history().undo();
        QCOMPARE(editor.document().json(), level);
    }

    void silenceGivesAReasonAndLeavesTheLevel()
    {
        Editor editor(example("flat"));
        writeBytes(editor.path("quiet.wav"), synthesis::wavBytes(synthesis::silence(20)));
        orderDraft(editor, "Tunnel");
        editor.answer("OK");
        editor.drop(editor.path("quiet.wav"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.question.contains("silent"), 30000);
        QCOMPARE(editor.document().json(), example("flat"));
    }

    void tuneShowsItsChangesAndAppliesThemAsOneStep()
    {
        const QJsonObject level = tunnelWith("'stages': [{'bars': 20, 'enemies': [{'count': 36, 'every': 2}]}]");
        Editor editor(level);
        QString shown;
        editor.inNext<TuneDialog>([&](TuneDialog& dialog) {
            Editor::type("25\t");
            QTRY_VERIFY_WITH_TIMEOUT(editor.named<QPushButton>("Apply")->isEnabled(), 60000);
            shown = dialog.findChild<QLabel*>("verdict")->text() +
                    editor.named<QListWidget>("What would change")->item(0)->text();
            QCOMPARE(editor.document().json(), level);
            editor.click("Apply");
        });
        Editor::press(Qt::Key_U, Qt::ControlModifier);
        VERIFY_CONTAINS(shown, "Letters in a word");
        COMPARE_NEAR(shown.section("and ", 1).section(u'%', 0, 0).toInt(), 25, 3);
        QVERIFY(editor.value({"tunnel", "wordLength"}).toDouble() > 1);
        editor.document().history().undo();
        QCOMPARE(editor.document().json(), level);
    }
};

THROUGHLINE_TEST(FromASongTest)

} // namespace throughline

#include "from_a_song_test.moc"
