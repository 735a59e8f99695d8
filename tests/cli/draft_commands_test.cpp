#include "shell.h"
#include "support/levels.h"
#include "support/synthesis.h"

#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class DraftCommandsTest : public QObject {
    Q_OBJECT

    Ran run(const QString& line) const { return runInShell(m_folder.path(), "unset DISPLAY; " + line); }
    QJsonObject levelIn(const QString& name) const { return readLevelFile(m_folder.filePath(name)).value().document; }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        writeBytes(m_folder.filePath("song.wav"), synthesis::wavBytes(synthesis::songInParts("abcc")));
        QCOMPARE(
            run("mkdir out; for kind in flac mp3 ogg m4a; do ffmpeg -v error -i song.wav -metadata title='Ночь <b>' "
                "-metadata artist=Синтезатор tagged.$kind; done")
                .status,
            0);
    }

    void aDraftHasItsSongBesideItAndItsNameFromTheTags()
    {
        for (const QString kind : {"flac", "mp3", "ogg", "m4a"}) {
            const Ran drafted = run("cli draft tagged." + kind + " --mode tunnel --look deep-sea -o out/a.level.json");
            QVERIFY2(drafted.status == 0, qPrintable(drafted.err));
            VERIFY_CONTAINS(drafted.out, "Deep sea");
            const QJsonObject level = levelIn("out/a.level.json");
            QCOMPARE(level["name"], "Ночь <b>");
            QCOMPARE(valueAt(level, {"music", "credit"}), "Синтезатор – Ночь <b>");
            QCOMPARE(valueAt(level, {"music", "file"}), "tagged." + kind);
            const Ran checked = run("cli check --strict out/a.level.json");
            QCOMPARE(checked.out + checked.err, "");
        }
    }

    void tunePrintsItsShareAndFailsIfThatIsFarOff()
    {
        QCOMPARE(run("cli draft song.wav --mode blocks --wins 0.8 -o b.level.json").status, 0);
        const Ran reached = run("cli tune b.level.json --wins 0.4 -o c.level.json");
        QCOMPARE(reached.status, 0);
        COMPARE_NEAR(reached.out.toDouble(), 0.4, 0.05);
        COMPARE_NEAR(run("cli simulate c.level.json --bot crowd --seeds 1..400 | grep -c won").out.toInt() / 400.0, 0.4,
                     0.08);
        const Ran unreached = run("cli tune b.level.json --wins 0.4 --bot perfect -o c.level.json");
        QCOMPARE(unreached.status, 1);
        QCOMPARE(unreached.out, "1.000\n");
        VERIFY_CONTAINS(unreached.err, "can't be reached");
    }

    void aWrongCallOrABadSongWritesNothing()
    {
        QCOMPARE(run("cli draft song.wav --mode cave -o no.level.json").status, 2);
        QCOMPARE(run("cli draft song.wav --mode tunnel --wins 60 -o no.level.json").status, 2);
        QCOMPARE(run("cli draft song.wav --mode tunnel --look plaid -o no.level.json").status, 2);
        QCOMPARE(run("cli draft song.wav --mode tunnel -o song.wav").status, 1);
        writeBytes(m_folder.filePath("quiet.wav"), synthesis::wavBytes(synthesis::silence(20)));
        const Ran silent = run("cli draft quiet.wav --mode tunnel -o no.level.json");
        QCOMPARE(silent.status, 1);
        VERIFY_CONTAINS(silent.err, "quiet.wav: This file is silent");
        QVERIFY(!QFile::exists(m_folder.filePath("no.level.json")));
    }
};

THROUGHLINE_TEST(DraftCommandsTest)

} // namespace throughline

#include "draft_commands_test.moc"
