#include "run/recorder.h"
#include "run/replay.h"
#include "run/run_folder.h"
#include "support/levels.h"

#include <QDir>
#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class RunFileTest : public QObject {
    Q_OBJECT

    static Run runOf(const QJsonObject& document, std::int64_t seed = 1, double seconds = 12,
                     const QString& folder = {})
    {
        return botRun(*levelOf(document, folder), {seed}, Skill::Average, tickOf(seconds));
    }

    static QString errorFor(const QByteArray& bytes)
    {
        const auto runs = readRuns(bytes);
        return runs ? QString() : runs.error();
    }

private Q_SLOTS:
    void anyRunComesBackWholeAndReplays()
    {
        QVERIFY(rc::check([] {
            const GameSetup setup{*rc::gen::nonNegative<std::int64_t>(), *rc::gen::inRange(0, 2000),
                                  *rc::gen::inRange(0, 900) / 7.0, *rc::gen::arbitrary<bool>()};
            Run run = botRun(*levelOf(example(*rc::gen::element("tunnel", "blocks"))), setup,
                             static_cast<Skill>(*rc::gen::inRange(0, 5)), setup.firstTick + *rc::gen::inRange(0, 3000));
            run.tester = "Zoë \"<b>\"";
            run.notes = {{run.lastTick(),
                          QString::fromStdString(*rc::gen::container<std::string>(rc::gen::inRange<char>(1, 127))),
                          QByteArray("\0\xff", 2), true}};
            run.heard = {HeardSample::of(setup.firstTick, {.beat = 1, .bpm = 120})};
            const std::vector<Run> read = readRuns(writeRuns({run, run})).value();
            RC_ASSERT(read == (std::vector{run, run}));
            RC_ASSERT(!replay(read[0]).divergence.has_value());
            RC_ASSERT(replay(read[0]).game.runState().hash == run.result->hash);
        }));
    }

    void aFileCutAnywhereOpensAsFarAsItGoes()
    {
        const Run whole = runOf(example("blocks"));
        const QByteArray bytes = writeRuns({whole});
        const qsizetype opening = bytes.indexOf('\n', runFileHeader().size());
        for (qsizetype size = opening; size < bytes.size() - 1; size += 97) {
            for (const QByteArray& tail : {QByteArray(), QByteArray(300, '\0')}) {
                const Run cut = readRuns(bytes.left(size) + tail).value().front();
                QVERIFY(!cut.result && !replay(cut).divergence);
                QVERIFY(cut.lastTick() >= (bytes.left(size).count('\n') - 2) * ticksPerSecond);
            }
        }
        VERIFY_CONTAINS(errorFor(bytes.left(opening - 5)), "cut off");
    }

    void aMailProgramsLineEndsAndEncodingsDoNoHarm()
    {
        const Run run = runOf(example("tunnel"));
        const QByteArray bytes = writeRuns({run});
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& saved :
             {QByteArray(bytes).replace("\n", "\r\n"), QByteArray("\xef\xbb\xbf" + bytes + "\n\n"),
              QByteArray(utf16(QString::fromUtf8(bytes)))})
            QVERIFY(readRuns(saved).value().front() == run);
    }

    void aDamagedOrNewerFileSaysSo()
    {
        const QByteArray bytes = writeRuns({runOf(example("tunnel"))});
        QList<QByteArray> lines = bytes.split('\n');
        lines.removeAt(4);
        VERIFY_CONTAINS(errorFor(lines.join('\n')), "damaged at line 5: \"until\"");
        lines[3].chop(9);
        VERIFY_CONTAINS(errorFor(lines.join('\n')), "damaged at line 4");
        VERIFY_CONTAINS(errorFor(QByteArray(bytes).replace("Runs\":1", "Runs\":2")), "format 2, which is newer");
        VERIFY_CONTAINS(errorFor(QByteArray(bytes).replace("\"format\":1", "\"format\":9")), "level has format 9");
        for (const QByteArray& other : {QByteArray(), readBytes(examplePath("flat"))})
            VERIFY_CONTAINS(errorFor(other), "not a run");
    }

    void anAlteredKeyIsFoundAtItsTick()
    {
        Run run = runOf(example("tunnel"));
        run.inputs[5].input.value = U'#';
        QCOMPARE(replay(run).divergence.value().tick, run.inputs[5].tick);
    }

    void aRestyleHoldsAndARuleEditPartsWhereItFirstShows()
    {
        const QJsonObject level =
            tunnelWith("'enemies': {'e': {'approach': 4}}, 'stages': [{'seconds': 10, 'enemies': [{'type': 'e', 'at': "
                       "[2], 'word': 'one'}, {'type': 'e', 'at': [12], 'word': 'two'}]}]");
        const Run run = runOf(level);
        QJsonObject restyled = with(level, {"materials", "m"}, objectOf("'materialName': 'Neon'"));
        for (const auto& [path, value] : {std::pair<JsonPath, QJsonValue>({"tunnel", "material"}, "m"),
                                          {{"look", "fog"}, "{eq-b}"},
                                          {{"name"}, "Other"},
                                          {{"enemies", "e", "shape"}, "ring"}})
            restyled = with(restyled, path, value);
        QVERIFY(!replay(run, *levelOf(restyled)).divergence);

        const Divergence divergence =
            replay(run, *levelOf(with(level, {"stages", 0, "enemies", 1, "word"}, "three"))).divergence.value();
        QCOMPARE(divergence.tick, 6 * ticksPerSecond);
        VERIFY_CONTAINS(divergence.how, "\"two\", and are now \"three\"");
        VERIFY_CONTAINS(replay(run, *levelOf(example("blocks"))).divergence.value().how, "other game");
    }

    void aRunKeepsItsWordsAndAReportNoFolders()
    {
        Run run;
        {
            const QTemporaryDir folder;
            writeBytes(folder.filePath("w.txt"), "ёж\nзаяц\nлиса\n");
            run = runOf(with(tunnelWith("'words': {'w': {'file': 'w.txt'}}, 'enemies': {'e': {'words': 'w'}}, "
                                        "'stages': [{'enemies': [{'type': 'e', 'weight': 1}]}]"),
                             {"music", "file"}, folder.filePath("song.ogg")),
                        1, 12, folder.path());
        }
        run.bot.clear();
        const QByteArray report = writeReport({run}, "Sam").value();
        QVERIFY(!report.contains(QDir::tempPath().toUtf8()));
        const Run received = readRuns(report).value().front();
        QCOMPARE(received.tester, "Sam");
        QVERIFY(received.result->score > 0 && !replay(received).divergence &&
                !replay(received, *levelOf(withWordsInside(received))).divergence);
        QCOMPARE(playedLevel(received, {}).missingFiles, QStringList("./song.ogg"));
    }

    void theRecorderHasWrittenAllButTheLastMomentBeforeTheRunEnds()
    {
        const Run played = runOf(example("blocks"));
        const auto level = levelOf(example("blocks"));
        const auto inputs = std::make_shared<const Inputs>(played.inputs);
        Play play(std::make_shared<const Rules>(rulesOf(*level)), played.setup, inputs);
        Recorder recorder;
        recorder.begin(*level, play.game(), inputs);
        while (play.game().tick() < 1000) {
            play.runUntil(play.game().tick() + 5);
            play.act();
            recorder.follow(play.game(), Hearing{.beat = 0.6});
        }
        recorder.flush();
        const Run sofar = storedRuns().at(0);
        QVERIFY(!sofar.result && sofar.lastTick() >= 1000 - ticksPerSecond / 2 && !replay(sofar).divergence);
        COMPARE_NEAR(sofar.heardAt(500).value().beat, 0.6, 0.004);

        recorder.addNote(play.game(), "here", {});
        recorder.end(play.game());
        recorder.flush();
        const Run whole = storedRuns().at(0);
        QCOMPARE(whole.result.value().hash, play.game().runState().hash);
        QCOMPARE(whole.notes.at(0).tick, 1000);
    }

    void pruningKeepsTheNewestAndEveryRunWithNotes()
    {
        QDir(runFolder()).removeRecursively();
        std::vector<Run> runs;
        for (int age = 0; age < runsKept + 5; ++age) {
            Run& run = runs.emplace_back(runOf(example("flat"), 1, 0.1));
            run.bot.clear();
            run.notes.resize(age == runsKept + 3 ? 1 : 0);
            QVERIFY(storeRun(run));
            QFile file(pathOfRun(run));
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(QDateTime::currentDateTime().addDays(-age), QFile::FileModificationTime));
        }
        pruneRuns();
        for (int age = 0; age < std::ssize(runs); ++age)
            QCOMPARE(QFile::exists(pathOfRun(runs[age])), age < runsKept || age == runsKept + 3);
    }

    void aReplayStopsWhenItIsCancelled()
    {
        const Run run = runOf(example("blocks"));
        const ReplayResult stopped =
            replay(run, *levelOf(example("blocks")), [](double share) { return share < 0.25; });
        COMPARE_NEAR(secondsOf(stopped.game.tick()), 3.5, 0.5);
    }

    void anOldRunShowsItsBandsAndNeverPassesThemOn()
    {
        const std::vector<Run> runs = readRunFile(sourcePath("tests/data/stored/microphone-1.tlrun")).value();
        const auto loudest = [](const Run& run) {
            return std::ranges::max(run.heard, {},
                                    [](const HeardSample& each) { return each.hearing().features.level; });
        };
        QVERIFY(loudest(runs.at(0)).hearing().features.level > 0.5 && !replay(runs[0]).divergence);
        const Run sent = readRuns(writeReport(runs, "Sam").value()).value().at(0);
        QCOMPARE(loudest(sent).hearing().features.level, 0);
        QCOMPARE(sent.heard.size(), runs[0].heard.size());
        for (size_t index = 0; index < sent.heard.size(); ++index)
            QCOMPARE(sent.heard[index].hearing().beat, runs[0].heard[index].hearing().beat);
    }

    void aReportOfTheFirstFormatOpensAndReplays()
    {
        const std::vector<Run> runs = readRunFile(sourcePath("tests/data/stored/report-1.tlrun")).value();
        QCOMPARE(runs.size(), 2U);
        for (const Run& run : runs)
            QVERIFY(run.result.value().score > 0 && !replay(run).divergence);
        QCOMPARE(runs[0].notes.at(0).text, "Too sudden");
    }

    /// Version 0.1 recorded it, and took the plain apostrophe at tick 300 for a miss.
    void aReleasedRunWithAKeyThatWasWronglyAMissOpensAndSaysWhereItParts()
    {
        const Run run = readRunFile(sourcePath("tests/data/stored/apostrophe-1.tlrun")).value().front();
        QCOMPARE(run.notes.at(0).text, "It won't take the apostrophe");
        QCOMPARE(replay(run).divergence.value().tick, 300);
    }
};

THROUGHLINE_TEST(RunFileTest)

} // namespace throughline

#include "run_file_test.moc"
