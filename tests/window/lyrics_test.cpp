#include "editor_fixture.h"
#include "support/synthesis.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace throughline {

using namespace testing;

class LyricsTest : public QObject {
    Q_OBJECT

    /// Accepts the next import, once its preview has come.
    static void acceptImport(Editor& editor, QString& preview)
    {
        editor.inNext<QDialog>([&](QDialog&) {
            const auto* list = editor.named<QListWidget>("What will be taken");
            std::ignore = QTest::qWaitFor([list] { return list->count() > 0; }, 30000);
            for (int row = 0; row < list->count(); ++row)
                preview += list->item(row)->text() + u'\n';
            editor.click("Import");
        });
    }

private Q_SLOTS:
    void droppedLyricsBringTheirSongAndAreTypedWithRealKeys()
    {
        Editor editor(tunnelWith("'name': 'Sung'"));
        const QTemporaryDir elsewhere;
        writeBytes(elsewhere.filePath("kite.wav"), synthesis::wavBytes(synthesis::silence(20)));
        writeBytes(elsewhere.filePath("kite.txt"),
                   readBytes(sourcePath("tests/data/timed/kite.txt")).replace("Hold", "Don’t"));
        QString preview;
        acceptImport(editor, preview);
        editor.drop(elsewhere.filePath("kite.txt"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.document().history().count(), 1, 30000);
        VERIFY_CONTAINS(preview, "The song \"kite.wav\"");
        editor.settle();
        QVERIFY(editor.session().audio().songLoader().song());
        editor.session().transport().seek(7);
        QTRY_COMPARE(editor.viewport().frame().hud->cue.text, "Don’t the paper kite,");

        editor.refocus();
        editor.session().startRun(2);
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().time() > 2.5, 30000);
        Editor::type("don't");
        QCOMPARE(editor.session().simulation().game().runState().total.hits, 5);
    }

    void choosingASongOffersTheFileBesideIt()
    {
        Editor editor(tunnelWith("'name': 'Sung'"));
        writeBytes(editor.path("kite.wav"), synthesis::wavBytes(synthesis::silence(20)));
        writeBytes(editor.path("kite.lrc"), readBytes(sourcePath("tests/data/timed/kite.lrc")));
        editor.dropSong(editor.path("kite.wav"));
        editor.settle();
        QString preview;
        acceptImport(editor, preview);
        editor.click("Import it…");
        VERIFY_CONTAINS(preview, "too early to be typed: Too, soon.");
        QVERIFY(editor.document().level().enemies.contains("sung"));
    }

    void aBrokenFileSaysWhereAndIsNotTakenForAWordList()
    {
        Editor editor(tunnelWith("'name': 'Sung'"));
        writeBytes(editor.path("song.txt"), "#BPM:200\n: 0 1 0 one\n: 4 two\n");
        editor.answer("OK");
        editor.drop(editor.path("song.txt"));
        QTRY_VERIFY(editor.question.contains("song.txt, line 3"));
        QVERIFY(!editor.document().isModified());
    }

    void pastedLinesAreTappedAsTheSongPlays()
    {
        Editor editor(tunnelWith("'stages': [{'bars': 20}]"));
        QString preview;
        editor.inNext<QDialog>([&](QDialog&) {
            editor.named<QPlainTextEdit>("Lyrics")->setPlainText("[Verse]\nalpha\n\nbravo\nnever");
            editor.click("Play, and tap");
            editor.session().transport().pause();
            for (const double time : {6.0, 9.0, 12.0}) {
                editor.session().transport().seek(time);
                Editor::press(Qt::Key_Space);
            }
            Editor::press(Qt::Key_Backspace);
            acceptImport(editor, preview);
            editor.click("Done");
        });
        editor.command("Tap the lyrics");
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().isModified(), 30000);
        VERIFY_CONTAINS(preview, "not tapped: 1");
        QCOMPARE(editor.value({"stages", 0, "enemies", 1}),
                 objectOf("'type': 'sung', 'arrivesAt': [18], 'word': 'bravo'"));
    }
};

THROUGHLINE_TEST(LyricsTest)

} // namespace throughline

#include "lyrics_test.moc"
