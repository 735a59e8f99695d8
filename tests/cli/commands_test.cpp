#include "level/writer.h"
#include "shell.h"
#include "support/levels.h"
#include "support/synthesis.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

namespace throughline {

using namespace testing;

class CommandsTest : public QObject {
    Q_OBJECT

    Ran run(const QString& line) const { return runInShell(m_folder.path(), line); }

    /// AddressSanitizer reserves terabytes of addresses, and has a cap of its own for what is really used.
    const QString m_memoryCap =
        R"(if grep -q __asan_init "$0/throughline-cli"; then export ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=1024; else ulimit -v 1048576; fi; )";

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString name : {"flat", "tunnel", "blocks"})
            writeBytes(m_folder.filePath(name), readBytes(examplePath(name)));
        writeBytes(m_folder.filePath("typo"), writeLevel(with(example("flat"), {"sead"}, 1)));
        writeBytes(m_folder.filePath("bad"), writeLevel(with(example("flat"), {"look", "fog"}, "0,5")));
        writeBytes(m_folder.filePath("silent"), writeLevel(with(example("flat"), {"music", "file"}, "gone.ogg")));
    }

    void spawnsListsLinkedStagesAndArrivalsOfTheSecondFormat()
    {
        writeBytes(m_folder.filePath("linked"), readBytes(sourcePath("tests/data/stored/level-2.level.json")));
        QCOMPARE(run("cli spawns linked").out, R"({"appears":2,"arrives":5,"stage":1,"type":"dart","words":["kite"]}
{"appears":6,"arrives":12,"stage":1,"type":"","words":["oak"]}
{"appears":6,"arrives":9,"stage":2,"type":"dart","words":["kite"]}
{"appears":10,"arrives":16,"stage":2,"type":"","words":["oak"]}
)");
    }

    void commandsTakeADifficultyAndARunKeepsItsOwn()
    {
        writeBytes(m_folder.filePath("traits"), readBytes(sourcePath("tests/data/stored/traits-2.level.json")));
        QCOMPARE(run("cli spawns traits | wc -l; cli spawns traits --difficulty Normal | wc -l; cli spawns traits "
                     "--difficulty hard | wc -l")
                     .out,
                 "3\n3\n4\n");
        const Ran unknown = run("cli simulate traits --difficulty Wild");
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.err, "There is: Easy, Normal, Hard.");
        const Ran recorded = run("cli simulate traits --difficulty Hard --bot expert --seeds 1..9 --record hard.tlrun");
        VERIFY_CONTAINS(recorded.out, "\"grade\":");
        QCOMPARE(run("cli replay hard.tlrun --level traits").out, recorded.out);
        QCOMPARE(run("cli replay hard.tlrun --difficulty Easy").status, 1);
        VERIFY_CONTAINS(run("cli simulate tunnel --like hard.tlrun").err, "The fitted bot has");
        VERIFY_CONTAINS(run("cli simulate tunnel --bot crowd").out, "\"skill\":");
    }

    void gatesAndPickupsListAFieldsOwn()
    {
        writeBytes(m_folder.filePath("field"), readBytes(sourcePath("tests/data/stored/field-2.level.json")));
        VERIFY_CONTAINS(run("cli gates field").out, R"("bottom":13,"top":18,)");
        VERIFY_CONTAINS(run("cli pickups field").out, R"("gives":"shield","placed":true})");
        QCOMPARE(run("cli gates tunnel").out, "");
    }

    void importSaysWhatItTookAndCopiesTheSongBesideItsOutput()
    {
        writeBytes(m_folder.filePath("from/kite.wav"), "RIFF");
        QVERIFY(QDir(m_folder.path()).mkdir("to"));
        writeBytes(m_folder.filePath("from/kite.txt"), readBytes(sourcePath("tests/data/timed/kite.txt")));
        VERIFY_CONTAINS(run("cli import tunnel from/kite.txt --wpm 60 -o to/sung.level.json").out,
                        "Taken: 6 of 6 sung words");
        VERIFY_CONTAINS(run("cli spawns to/sung.level.json").out,
                        R"("arrives":7,"stage":1,"type":"sung","words":["paper"])");
        QVERIFY(QFile::exists(m_folder.filePath("to/kite.wav")));
        QCOMPARE(run("cli import tunnel flat -o none.level.json").status, 1);
        QCOMPARE(run("cli import tunnel from/kite.txt -o from/kite.txt").status, 1);
        QVERIFY(!QFile::exists(m_folder.filePath("none.level.json")));
    }

    void theExitStatusSaysWhoseFaultItIs_data()
    {
        QTest::addColumn<int>("status");
        for (const char* fine : {"check flat tunnel blocks", "check typo", "format silent", "simulate silent",
                                 "simulate tunnel --bot idle", "--help", "eval -pi"})
            QTest::newRow(fine) << 0;
        for (const char* problem :
             {"check flat bad", "check silent", "check nowhere", "eval 0,5", "generate bad --length 1", "beats flat",
              "format flat -o no/such/folder", "check typo --strict", "replay flat", "replay nowhere", "flashes bad",
              "simulate flat --record no/such/folder", "pack silent -o a.tlpack", "pack flat -o tunnel",
              "unpack flat -o new", "schema > /dev/full"})
            QTest::newRow(problem) << 1;
        for (const char* wrong :
             {"", "chek flat", "check", "check flat --jsn", "generate flat", "generate flat --length x",
              "simulate flat --bot ace", "simulate flat --seeds 5..1", "simulate flat --seed -1", "eval 1 --set eq-x=1",
              "render flat --at 1", "flashes .", "replay", "pack flat", "render flat --at 1 -o a.mp4",
              "render flat --at 1 --to 2 -o a.png", "render flat --at 2 --to 1 -o a.mp4",
              "render flat --at 1 --size 0x0 -o a.png"})
            QTest::newRow(wrong) << 2;
    }

    void theExitStatusSaysWhoseFaultItIs()
    {
        QFETCH(int, status);
        const Ran ran = run(QString("cli ") + QTest::currentDataTag());
        QCOMPARE(ran.status, status);
        QVERIFY(status == 0 || !(ran.out + ran.err).isEmpty());
    }

    void aRecordedRunReplaysToTheSameLineAndNamesTheTickWhereAnEditShows()
    {
        for (const QString level : {"tunnel", "blocks"}) {
            const Ran played = run("cli simulate " + level + " --seeds 5..6 --seconds 30 --record a.tlrun");
            QCOMPARE(played.out.count(u'\n'), 2);
            for (const QString& line : {QString("cli replay a.tlrun"), "cli replay a.tlrun --level " + level}) {
                const Ran again = run(line);
                QCOMPARE(again.out + again.err, played.out);
                QCOMPARE(again.status, 0);
            }
        }
        writeBytes(m_folder.filePath("faster"), writeLevel(with(example("blocks"), {"field", "speed"}, 31)));
        const Ran diverged = run("cli replay a.tlrun --level faster");
        QCOMPARE(diverged.status, 1);
        VERIFY_CONTAINS(diverged.err, "run 2: The run no longer goes as recorded. It first differs at tick 1 ");
        const Ran cut = run("head -c 9000 a.tlrun > cut.tlrun; cli replay cut.tlrun");
        QCOMPARE(cut.status, 0);
        VERIFY_CONTAINS(cut.err, "cut off");
    }

    void aFolderOfFramesIsScreenedInNumberOrderWithoutADisplay()
    {
        // Dark and light in turn by their spelling, and in two halves by their numbers.
        QDir(m_folder.path()).mkdir("frames");
        QImage frame(30, 30, QImage::Format_RGB32);
        for (int index = 0; index < 100; ++index) {
            frame.fill(index < 10 ? Qt::white : Qt::black);
            frame.save(m_folder.filePath(QString("frames/f%1.png").arg(index)));
        }
        QCOMPARE(run("DISPLAY= cli flashes frames --fps 100").status, 0);
        for (int index = 40; index < 60; index += 2)
            QFile::copy(m_folder.filePath("frames/f0.png"), m_folder.filePath(QString("frames/f%1b.png").arg(index)));
        const Ran ran = run("DISPLAY= cli flashes frames --fps 100");
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.out, "general flashes over 100%");
    }

    void checkPrintsPlacesAsTextOrJson()
    {
        QVERIFY(run("cli check bad").out.startsWith("bad:6:14: error: look.fog: This is a decimal comma."));
        QCOMPARE(QJsonDocument::fromJson(run("cli check typo --json").out.toUtf8())[0][u"path"], "sead");
    }

    void evalPrintsSeventeenDigitsALineForALine()
    {
        QCOMPARE(run("cli eval '-{eq-b} / 3' --set eq-b=-1").out, "0.33333333333333331\n");
        const QStringList lines = run(R"(printf '1/0\r\nx=1\n2^10' | cli eval)").out.split(u'\n');
        QCOMPARE(lines.value(0), "0");
        QVERIFY(lines.value(1).startsWith("error: column 2"));
        QCOMPARE(lines.value(2), "1024");
    }

    void theSchemaTakesTheExamplesAndRefusesABadValue()
    {
        const QString validate = "cli schema > schema.json; /usr/bin/python3 -m jsonschema schema.json -i ";
        QCOMPARE(run(validate + "flat -i tunnel -i blocks").status, 0);
        QCOMPARE(run("sed s/24/1/ blocks > few; " + validate + "few").status, 1);
    }

    void aFailedWriteLeavesTheFileAsItWas()
    {
        QCOMPARE(run("cp tunnel full; ulimit -f 1; cli format full -o full").status, 1);
        QCOMPARE(readBytes(m_folder.filePath("full")), readBytes(examplePath("tunnel")));
    }

    void killedWhileSavingTheFileIsTheOldOneOrTheNew()
    {
        const QByteArray saved = writeLevel(with(example("flat"), {"description"}, QString(6000000, u'x')));
        for (int round = 0; round < 5; ++round) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("big");
            writeBytes(path, ' ' + saved);
            QProcess saving;
            saving.start(QCoreApplication::applicationDirPath() + "/../bin/throughline-cli",
                         {"format", path, "-o", path});
            QVERIFY(saving.waitForStarted());
            const auto isWriting = [&] {
                const QFileInfoList files =
                    QDir(QString("/proc/%1/fd").arg(saving.processId())).entryInfoList(QDir::Files | QDir::System);
                return std::ranges::any_of(files, [&](const QFileInfo& file) {
                    return file.symLinkTarget().startsWith(folder.path()) && file.symLinkTarget() != path;
                });
            };
            while (!isWriting() && !saving.waitForFinished(0))
                QThread::yieldCurrentThread();
            saving.kill();
            saving.waitForFinished();
            QVERIFY(readBytes(path) == ' ' + saved || readBytes(path) == saved);
        }
    }

    void generateStopsWhereTheLevelEnds()
    {
        const QStringList centres = run("cli generate flat --length 9999").out.trimmed().split(u'\n');
        QCOMPARE(centres.size(), 30 * 12 / 2);
        QCOMPARE(centres[3], "0 0 -6");
        QCOMPARE(run("cli generate blocks --length 1000").out.size(), 1000 * 25);
        QVERIFY(run("cli generate blocks --length 50 --seed 1").out != run("cli generate blocks --length 50").out);
    }

    void aRangeOfSeedsGivesTheRunsOfEachAlone()
    {
        QCOMPARE(run("cli simulate tunnel --seeds 3..5").out,
                 run("for s in 3 4 5; do cli simulate tunnel --seed $s; done").out);
        const QJsonObject endless =
            QJsonDocument::fromJson(run("cli simulate blocks --bot perfect").out.toUtf8()).object();
        QCOMPARE(endless["outcome"], "alive");
        QCOMPARE(endless["seconds"], 600);
    }

    void beatsAndSignalsHearASong()
    {
        const synthesis::Times truth = synthesis::beatsAt(0.3, 20, 110);
        writeBytes(m_folder.filePath("gone.ogg"), synthesis::wavBytes(synthesis::band(20, truth)));
        for (const char* how : {"", "--live"}) {
            synthesis::Times found;
            for (const QString& line : run(QString("cli beats gone.ogg ") + how).out.split(u'\n', Qt::SkipEmptyParts))
                found.push_back(line.toDouble());
            QVERIFY(synthesis::timingError(found, truth, 8, 19) < 0.04);
        }
        const QStringList rows = run("cli signals silent --from 2 --to 3 --fps 4").out.trimmed().split(u'\n');
        QCOMPARE(rows.size(), 6);
        const auto cell = [&](const QString& name) {
            return rows[2].split(u',').value(rows[0].split(u',').indexOf(name));
        };
        QCOMPARE(cell("time"), "2.25");
        QVERIFY(cell("eq-level").toDouble() > 0.1);
        QCOMPARE(cell("materials.wall.properties._TintColor.color[0]"), cell("eq-b"));
        QFile::remove(m_folder.filePath("gone.ogg"));
    }

    void sectionsPrintsBarLinesAndLabelledSections()
    {
        writeBytes(m_folder.filePath("parts.wav"), synthesis::wavBytes(synthesis::songInParts("aca")));
        const QJsonObject found = QJsonDocument::fromJson(run("cli sections parts.wav").out.toUtf8()).object();
        QCOMPARE(found["bars"].toArray().size(), 24);
        COMPARE_NEAR(found["bars"][8].toDouble(), 16.5, 0.01);
        QCOMPARE(found["sections"][1], (QJsonObject{{"at", found["bars"][8]}, {"label", "B"}, {"energy", 1}}));
        QCOMPARE(found["sections"][2]["label"], "A");

        writeBytes(m_folder.filePath("silence.wav"), synthesis::wavBytes(synthesis::silence(3)));
        const auto silent = run("cli sections silence.wav");
        VERIFY_CONTAINS(silent.out, R"("bars":[])");
        VERIFY_CONTAINS(silent.err, "no beat can be heard");
    }

    void renderWritesTheFrame()
    {
        QCOMPARE(run("cli render flat --at 1 --size 200x100 --set eq-b=1 --set in-m=1 --no-hud -o кадр.png").status, 0);
        const QImage frame(m_folder.filePath("кадр.png"));
        QCOMPARE(frame.size(), QSize(200, 100));
        QCOMPARE(frame.pixelColor(5, 5), QColor(255, 0, 0));
    }

    void withoutADisplayOrOpenGlItSaysSo()
    {
        for (const auto& [setting, words] :
             {std::pair("unset DISPLAY", "needs a display"), std::pair("export DISPLAY=:4242", "needs a display"),
              std::pair("export MESA_GL_VERSION_OVERRIDE=2.1", "needs OpenGL 3.3"),
              std::pair("export QT_QPA_PLATFORM=offscreen; unset DISPLAY", "needs OpenGL 3.3")}) {
            const Ran ran = run(QString(setting) + "; cli check flat && cli render flat --at 1 -o a.png");
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.err, words);
        }
        VERIFY_CONTAINS(run(R"(unset DISPLAY; "$0/throughline")").err, "needs a display");
    }

    void sizeLimitsAreRefusedByNameUnderAMemoryCap()
    {
        QImage wide(8193, 1, QImage::Format_Mono);
        wide.fill(0);
        QVERIFY(wide.save(m_folder.filePath("wide.png")));
        writeBytes(m_folder.filePath("picture"),
                   writeLevel(with(example("flat"), {"materials", "wall", "properties", "_MainTex"}, "wide.png")));
        writeBytes(m_folder.filePath("long.wav"), synthesis::wavHeader(3601LL * 8000, 1, 8000));
        writeBytes(m_folder.filePath("song"), writeLevel(with(example("flat"), {"music", "file"}, "long.wav")));
        run("truncate -s +115232000 long.wav; truncate -s 5G huge");
        for (const auto& [level, words] : {std::pair("picture", "8,192"), std::pair("song", "60 minutes"),
                                           std::pair("huge", "16 MiB"), std::pair("/dev/zero", "16 MiB")}) {
            const Ran ran = run(QString(m_memoryCap + "cli check ") + level);
            QCOMPARE(ran.status, 1);
            VERIFY_CONTAINS(ran.out, words);
        }
    }
};

THROUGHLINE_TEST(CommandsTest)

} // namespace throughline

#include "commands_test.moc"
