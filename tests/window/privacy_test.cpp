// No voice, and no file that the user has not named, gets into anything that is written.
#include "editor_fixture.h"
#include "pack/pack.h"
#include "run/run_folder.h"
#include "support/sound_server.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>

namespace throughline {

using namespace testing;

class PrivacyTest : public QObject {
    Q_OBJECT

    static QJsonObject namingWords(const QString& file)
    {
        return with(tunnelWith("'name': 'Theirs', 'enemies': {'e': {'words': 'w'}}, 'stages': [{'enemies': [{'type': "
                               "'e', 'weight': 1}]}]"),
                    {"words", "w", "file"}, file);
    }

    static void playAndMark(Editor& editor, double seconds = 0.2)
    {
        editor.refocus();
        Editor::press(Qt::Key_F5, Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().isInRun() && editor.session().time() > seconds, 30000);
        Editor::press(Qt::Key_F7);
        editor.library().takeInLastRun();
    }

    /// Does that in the next dialog with a list of outside files, after it has checked that none is ticked.
    static void inFileList(Editor& editor, QStringList& listed, const std::function<void(QListWidget&)>& work)
    {
        editor.inNext<QDialog>([&listed, work](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            for (int row = 0; row < list->count(); ++row)
                listed << list->item(row)->text() + (list->item(row)->checkState() == Qt::Checked ? " ticked" : "");
            work(*list);
        });
    }

    static void tickAndInclude(Editor& editor, QListWidget& list)
    {
        list.setCurrentRow(0);
        QTest::keyClick(&list, Qt::Key_Space);
        editor.click("Allow them");
    }

    static void saveReport(Editor& editor, const std::function<void()>& next)
    {
        editor.inNext<QDialog>([&](QDialog&) {
            Editor::type("Sam");
            next();
            Editor::press(Qt::Key_Return);
        });
        editor.command("Save a report");
    }

    static QStringList filesUnder(const QStringList& folders)
    {
        QStringList files;
        for (const QString& folder : folders) {
            for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
                files << each.next();
        }
        return files;
    }

    QString secret() const { return m_private.filePath("private.txt"); }

    QTemporaryDir m_private;

private Q_SLOTS:
    void init()
    {
        QDir(runFolder()).removeRecursively();
        writeBytes(secret(), "hunter\nswordfish\n");
    }

    void ofSpeechOnlyTheBeatBarAndTempoAreWritten()
    {
        const QString speech = m_private.filePath("speech.wav");
        QCOMPARE(QProcess::execute("ffmpeg",
                                   {"-v", "error", "-f", "lavfi", "-i",
                                    "flite=text='" + QString("four nine one seven two. ").repeated(20) + "'", speech}),
                 0);
        Editor editor(with(example("flat"), {"music", "microphone"}, true));
        const QStringList folders{editor.path(""), qEnvironmentVariable("XDG_CONFIG_HOME") + "/throughline",
                                  qEnvironmentVariable("XDG_DATA_HOME") + "/throughline",
                                  qEnvironmentVariable("XDG_CACHE_HOME") + "/throughline"};
        const QStringList before = filesUnder(folders);
        const Playing room(speech);
        editor.session().audio().setSource(SoundSource::Microphone);
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().audio().microphone()->hearing().features.mid > 0.2, 20000);
        playAndMark(editor, 3);
        saveReport(editor, [&] { editor.chooseFile(editor.path("report.tlrun")); });

        int runFiles = 0;
        int samples = 0;
        for (const QString& file : filesUnder(folders)) {
            if (before.contains(file) || file.endsWith(u"throughline.ini"))
                continue;
            QVERIFY2(file.endsWith(u".tlrun"), qPrintable(file));
            ++runFiles;
            for (const QByteArray& text : readBytes(file).split('\n')) {
                QJsonObject line = QJsonDocument::fromJson(text).object();
                if (line["kind"] != "play")
                    continue;
                for (const QJsonValue sample : line.take("pulse").toArray()) {
                    QCOMPARE(sample.toArray().size(), 5);
                    ++samples;
                }
                QCOMPARE(line.keys(), QStringList({"inputs", "kind", "trace", "until"}));
            }
        }
        QVERIFY(runFiles == 2 && samples > 0);
    }

    void anOutsideFileGoesIntoAPackOnlyOnceItIsTicked()
    {
        Editor editor(namingWords("../" + QDir(m_private.path()).dirName() + "/private.txt"));
        QStringList listed;
        inFileList(editor, listed, [](QListWidget& list) { QTest::keyClick(&list, Qt::Key_Return); });
        editor.exportPack();
        QCOMPARE(listed, {secret()});
        QCOMPARE(QDir(editor.path("")).entryList({"*.tlpack"}), {});

        editor.refocus();
        inFileList(editor, listed, [&](QListWidget& list) {
            editor.chooseFile(editor.path("gift"));
            tickAndInclude(editor, list);
        });
        editor.exportPack();
        QVERIFY(readBytes(editor.path("gift.tlpack")).contains("swordfish"));
    }

    void anOutsideFileStaysOutOfRunsAndGoesIntoAReportOnlyOnceItIsTicked()
    {
        Editor editor(namingWords(secret()));
        playAndMark(editor);
        const Run run = editor.library().runs().at(0)->whole();
        QVERIFY(!readBytes(pathOfRun(run)).contains("swordfish") && !replay(run).divergence);

        QStringList listed;
        saveReport(editor, [&] {
            inFileList(editor, listed, [&](QListWidget& list) {
                editor.chooseFile(editor.path("report.tlrun"));
                tickAndInclude(editor, list);
            });
        });
        QCOMPARE(listed, {secret()});
        QFile::remove(secret());
        QVERIFY(!replay(readRunFile(editor.path("report.tlrun")).value().at(0)).divergence);
    }

    void savingElsewhereDoesNotMakeAnOutsideFileTheLevelsOwn()
    {
        Editor editor(namingWords("link.txt"));
        QVERIFY(QFile::link(secret(), editor.path("link.txt")));
        const QTemporaryDir other;
        QVERIFY(editor.files().saveTo(other.filePath("copy.level.json")));
        QCOMPARE(QDir(other.path()).entryList(QDir::Files), {"copy.level.json"});
        QCOMPARE(editor.document().level().words.at("w").words.size(), 2);

        QStringList listed;
        editor.chooseFile(m_private.filePath("beside.level.json"));
        inFileList(editor, listed, [](QListWidget& list) { QTest::keyClick(&list, Qt::Key_Escape); });
        QVERIFY(!editor.files().saveAs());
        QCOMPARE(listed, {secret()});
    }

    void aStrangersRunCanNotSayWhereItsLevelsFolderIs()
    {
        Run run = botRun(*levelOf(namingWords("private.txt"), m_private.path()), {1}, Skill::Idle, 10);
        run.words.clear();
        Editor editor(example("flat"));
        writeBytes(editor.path("theirs.tlrun"), writeRuns({run}));
        editor.library().import(editor.path("theirs.tlrun"));
        QCOMPARE(editor.library().folderFor(editor.library().runs().at(0)->whole()), QDir(editor.path("")).path());
    }

    void aReportTicksOnlyTheOpenLevelsRuns()
    {
        Editor editor(with(example("flat"), {"name"}, "Unreleased"));
        playAndMark(editor);
        writeBytes(editor.path("other.level.json"), writeLevel(with(example("flat"), {"name"}, "Tested")));
        QVERIFY(editor.files().open(editor.path("other.level.json")));
        playAndMark(editor);
        saveReport(editor, [&] { editor.chooseFile(editor.path("report.tlrun")); });
        const QByteArray report = readBytes(editor.path("report.tlrun"));
        QVERIFY(report.contains("Tested") && !report.contains("Unreleased"));
    }
};

THROUGHLINE_TEST(PrivacyTest)

} // namespace throughline

#include "privacy_test.moc"
