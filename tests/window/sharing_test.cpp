// What leaves the editor, and what comes back into it.
#include "editor_fixture.h"
#include "pack/pack.h"
#include "window/export_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>

namespace throughline {

using namespace testing;

class SharingTest : public QObject {
    Q_OBJECT

    /// Exports the loop, and then chooses the file.
    static void exportLoop(Editor& editor, const QString& command, double seconds, const QString& file)
    {
        editor.session().transport().setLoop({1, 1 + seconds});
        editor.inNext<ExportDialog>([&](ExportDialog& dialog) {
            for (QComboBox* box : dialog.findChildren<QComboBox*>()) {
                if (box->accessibleName() == u"Size")
                    QTest::keyClick(box, Qt::Key_Home);
            }
            editor.chooseFile(file);
            editor.click("Export…");
        });
        editor.command(command);
    }

private Q_SLOTS:
    void aPackIsExportedOpenedAsACopyAndUnpackedWithItsEdits()
    {
        Editor editor(tunnelWith("'name': 'Sent'"));
        const QTemporaryDir elsewhere;
        writeBytes(elsewhere.filePath("own.txt"), "kite\n");
        editor.drop(elsewhere.filePath("own.txt"));
        editor.chooseFile(editor.path("gift"));
        editor.exportPack();
        const QByteArray sent = readBytes(editor.path("gift.tlpack"));
        QVERIFY(sent.contains("kite") && !sent.contains(elsewhere.path().toUtf8()));
        QFile::remove(elsewhere.filePath("own.txt"));

        editor.answer("Discard them");
        editor.drop(editor.path("gift.tlpack"));
        QTRY_VERIFY(editor.files().isPackOpen());
        QCOMPARE(editor.document().level().words.at("own").words, {"kite"});
        editor.refocus();
        editor.typeInto({"name"}, "Mine now");
        editor.chooseFile(elsewhere.path());
        editor.command("Unpack to a folder");
        QTRY_COMPARE(editor.document().contents().path, elsewhere.filePath("gift/gift.level.json"));
        QVERIFY(readBytes(elsewhere.filePath("gift/gift.level.json")).contains("Mine now"));
        QCOMPARE(QDir(elsewhere.filePath("gift/files")).entryList(QDir::Files), {"own.txt"});
        QCOMPARE(readBytes(editor.path("gift.tlpack")), sent);
        QVERIFY(!editor.files().isPackOpen() && !editor.document().isModified());
    }

    void aCopyThatIsSavedAboveItsSourceGetsFilesOfItsOwn()
    {
        Editor editor(example("flat"));
        const QString sample = editor.path("install/sample.level.json");
        writeBytes(sample, writeLevel(tunnelWith("'words': {'own': {'file': 'own.txt'}}")));
        writeBytes(editor.path("install/own.txt"), "kite\n");
        QVERIFY(editor.files().openCopy(sample));
        editor.typeInto({"name"}, "Mine");
        QVERIFY(editor.files().saveTo(editor.path("mine.level.json")));
        QDir(editor.path("install")).removeRecursively();
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.document().level().name, "");
        QCOMPARE(editor.document().level().words.at("own").words, {"kite"});
    }

    void aLevelWithAMissingFileIsNotSent()
    {
        Editor editor(tunnelWith("'music': {'file': 'gone.ogg'}"));
        editor.typeInto({"description"}, "With the keyboard still here");
        QString open;
        bool mayExport = true;
        editor.inNext<PublishPage>([&](PublishPage& page) {
            open = page.findChild<QListWidget*>()->findItems("gone.ogg", Qt::MatchContains).at(0)->text();
            mayExport = editor.named<QAbstractButton>("Export…")->isEnabled();
            QTest::keyClick(&page, Qt::Key_Escape);
        });
        Editor::press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(open.startsWith("Music") && !mayExport);
    }

    void aDescriptionHasLinesAndAVisitToItIsOneUndoStep()
    {
        Editor editor(tunnelWith("'description': 'Old'"));
        editor.typeInto({"description"}, "One");
        Editor::press(Qt::Key_Return);
        QApplication::clipboard()->setText("two\u00a0km");
        Editor::press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.value({"description"}), "One\ntwo\u00a0km");
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.form().editorAt({"description"})->findChild<QPlainTextEdit*>()->toPlainText(), "Old");
        QVERIFY(!editor.document().isModified());
    }

    void tabLeadsFromValueToValueAndAKeyResetsOne()
    {
        Editor editor(example("flat"));
        editor.typeInto({"name"}, "Mine");
        for (const char* text : {"Me", "Here"}) {
            Editor::press(Qt::Key_Tab);
            Editor::type(text);
        }
        QCOMPARE(editor.value({"author"}), "Me");
        QCOMPARE(editor.value({"description"}), "Here");
        Editor::press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.value({"description"}).isUndefined() && editor.value({"author"}) == "Me");
    }

    void aNameWithNoLettersStillSuggestsAFile()
    {
        Editor editor(example("flat"));
        QVERIFY(editor.files().openUntitled(tunnelWith("'name': '★★★'"), editor.path("")));
        editor.inNext<QFileDialog>([](QFileDialog&) { Editor::press(Qt::Key_Return); });
        Editor::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor.document().contents().path, editor.path("untitled.level.json"));
    }

    void signalsAndAVideoAreOfTheLoop()
    {
        Editor editor(example("flat"));
        exportLoop(editor, "Export signals", 0.5, editor.path("a.csv"));
        const QList<QByteArray> rows = readBytes(editor.path("a.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 1 + 31);
        QVERIFY(rows[0].contains("_TintColor") && rows[1].startsWith("1,") && rows[31].startsWith("1.5,"));

        exportLoop(editor, "Export a video", 0.2, editor.path("a.mp4"));
        QProcess probe;
        probe.start("ffprobe", {"-show_streams", editor.path("a.mp4")});
        probe.waitForFinished();
        const QByteArray streams = probe.readAllStandardOutput();
        for (const char* part : {"width=640", "nb_frames=6\n", "codec_type=audio"})
            VERIFY_CONTAINS(QString::fromUtf8(streams), part);
        VERIFY_CONTAINS(ExportDialog(ExportDialog::Kind::Video, editor.session(), nullptr).arguments().join(u' '),
                        "--size 640x360");
    }

    void aCancelledVideoLeavesNothing()
    {
        Editor editor(example("flat"));
        editor.inNext<QProgressDialog>([](QProgressDialog& dialog) {
            auto* cancel = dialog.findChild<QPushButton*>();
            QTimer::singleShot(2500, cancel, [cancel] { QTest::mouseClick(cancel, Qt::LeftButton); });
        });
        exportLoop(editor, "Export a video", 100, editor.path("a.mp4"));
        QCOMPARE(QDir(editor.path("")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"уровень.level.json"});
    }

    void aboutCopiesWhatABugReportNeeds()
    {
        Editor editor(example("flat"));
        editor.inNext<QDialog>([&](QDialog& dialog) {
            editor.click("Copy the details");
            dialog.reject();
        });
        editor.command("About");
        for (const char* part : {THROUGHLINE_VERSION, qVersion(), ", OpenGL ", "speakers", "Microphones: mic"})
            VERIFY_CONTAINS(QApplication::clipboard()->text(), part);
    }
};

THROUGHLINE_TEST(SharingTest)

} // namespace throughline

#include "sharing_test.moc"
