#include "core/random.h"
#include "drafting/timed_file.h"
#include "support/testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class ReadersTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& suffix) { return readBytes(sourcePath("tests/data/timed/kite." + suffix)); }

    /// Such as "Hold@6 the@6.5", with a bar between lines.
    static QString wordsOf(const QByteArray& bytes)
    {
        const ReadTimedFile file = readTimedBytes(bytes);
        if (!file)
            return file.error().text("f");
        QStringList lines;
        for (const SungLine& line : file->lines) {
            QStringList words;
            for (const SungWord& word : line.words)
                words << word.text + u'@' + QString::number(word.at, 'g', 7);
            lines << words.join(u' ');
        }
        return lines.join(" | ");
    }

    static QByteArray bigEndian(qint64 value, int count)
    {
        return QByteArray::fromHex(QByteArray::number(value, 16).rightJustified(2 * count, '0'));
    }

private Q_SLOTS:
    void paddedLinesAndDecomposedLettersChangeNothing()
    {
        QCOMPARE(wordsOf(sample("txt").replace("\n", "  \n")), wordsOf(sample("txt")));
        QCOMPARE(wordsOf("[00:05.00]cafe\u0301 au lait"), wordsOf("[00:05.00]caf\u00e9 au lait"));
    }

    void lrcHasRepeatsWordTimesAndAnOffset()
    {
        const QStringList lines = wordsOf(sample("lrc")).split(" | ");
        QCOMPARE(lines.at(1), "Hold@6 the@6.5 paper@7 kite,@8");
        QVERIFY(lines.at(2).startsWith("let@11 it@11."));
        QCOMPARE(lines.at(3), "Hold@16 the@16.5 paper@17 kite,@18");
        QVERIFY(readTimedBytes(sample("lrc"))->lines[2].end() < 13.75);
    }

    void ultraStarHasSyllablesRelativeBeatsAndTwoSingers()
    {
        QCOMPARE(wordsOf(sample("txt")), "Hold@6 the@6.5 paper@7 kite,@8 | climb@11 | away@14");
        const TimedFile file = *readTimedBytes(sample("txt"));
        QVERIFY(file.lines[0].words[2].isStressed && file.language == u"tr");
        QCOMPARE(file.grid, (std::vector<GridPoint>{{0, 120}}));
    }

    void srtLosesItsMarkup()
    {
        const TimedFile file = *readTimedBytes(sample("srt"));
        QCOMPARE(file.lines.at(0).text() + u'/' + file.lines.at(1).text(), "Hold the paper kite/let it climb");
        QVERIFY(file.lines[1].at() == 11 && file.lines[1].end() < 13.5);
    }

    void midiHasRunningStatusDrumsMarkersAndATempoMap()
    {
        const TimedFile file = *readTimedBytes(sample("mid"));
        QStringList tracks;
        for (const NoteTrack& track : file.tracks)
            tracks << QString("%1 %2 %3").arg(track.name).arg(track.strokes.size()).arg(track.strokes.back().at);
        QCOMPARE(tracks, (QStringList{"Kick 2 11", "Snare 1 11.4", "Bass 1 10"}));
        QCOMPARE(file.sections.at(1).name, "Chorus");
        QCOMPARE(file.grid, (std::vector<GridPoint>{{0, 120, 3}, {11, 150, 3}}));
    }

    void howeverItIsSavedItReadsTheSame()
    {
        for (const char* suffix : {"lrc", "srt", "txt"}) {
            const QByteArray clean = sample(suffix);
            const QByteArray utf16 =
                QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(QString::fromUtf8(clean));
            for (const QByteArray& saved :
                 {QByteArray(clean).replace("\n", "\r\n"), QByteArray(clean).replace("\n", "\r"),
                  QByteArray(clean).replace("\n", "\n\n"), QByteArray("\xEF\xBB\xBF" + clean),
                  QByteArray("\n\n" + clean.trimmed()), utf16}) {
                QCOMPARE(wordsOf(saved), wordsOf(clean));
                QVERIFY(hasTimes(saved));
            }
            QCOMPARE(wordsOf(clean.toUpper()), wordsOf(clean).toUpper());
            QCOMPARE(wordsOf(clean.toLower()), wordsOf(clean).toLower());
        }
    }

    void aBrokenFileGivesItsLineAndTheCause()
    {
        VERIFY_CONTAINS(wordsOf(sample("lrc").replace("[00:11.25]", "[00:71.25]")),
                        "f:6:1: error: $: \"[00:71.25]\" is not a time");
        VERIFY_CONTAINS(wordsOf(sample("srt").replace("00:00:13,500", "00:00:10,500")),
                        "f:7:1: error: $: This subtitle ends before");
        VERIFY_CONTAINS(wordsOf(sample("txt").replace(": 8 2", ": 8 x")), "f:10:1: error: $: This is no note");
        VERIFY_CONTAINS(wordsOf(sample("txt").replace("240,0", "fast")), "f:5:1: error: $: The tempo");
        VERIFY_CONTAINS(wordsOf(sample("txt").replace("kite", "caf\xE9")), "Save the file again as UTF-8");
        VERIFY_CONTAINS(wordsOf(sample("mid").chopped(9)), "cut off in track 1");
        VERIFY_CONTAINS(wordsOf("[99:00.00]late"), "limit of an hour");
        VERIFY_CONTAINS(wordsOf("plain\nwords"), "no times");
    }

    void whatIsWrittenInEachTextFormatIsReadAtItsTimes()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            QString lrc;
            QString srt;
            QString ultraStar = "#BPM:150\n#GAP:500\n";
            std::vector<SungWord> firsts;
            for (int line = 1, beat = 0; line < 12; ++line) {
                beat += 20 + random.below(300);
                const QTime time = QTime(0, 0).addMSecs(500 + 100 * beat);
                const QString word = QStringList{"ünï", "42nd", "<b", "a:b", "言葉", "E"}[random.below(6)];
                lrc += QString("[%1]%2 end\n").arg(time.toString("mm:ss.zzz").chopped(random.below(3)), word);
                srt += QString("%1\n%2 --> %3\n%4 end\n\n")
                           .arg(QString::number(line), time.toString("hh:mm:ss,zzz"),
                                time.addSecs(1).toString("hh:mm:ss,zzz"), word);
                ultraStar +=
                    QString(": %1 2 0 %2 \n: %3 2 0 end\n- %4\n").arg(beat).arg(word).arg(beat + 4).arg(beat + 8);
                firsts.push_back({word, 0.5 + 0.1 * beat});
            }
            for (const QString& text : {lrc, srt, ultraStar}) {
                const TimedFile file = readTimedBytes(text.toUtf8()).value();
                RC_ASSERT(file.lines.size() == firsts.size());
                for (size_t line = 0; line < firsts.size(); ++line) {
                    RC_ASSERT(file.lines[line].text() == firsts[line].text + " end");
                    RC_ASSERT(std::abs(file.lines[line].at() - firsts[line].at) < 1e-6);
                }
            }
        }));
    }

    void aMidiGridHasEveryBeatAndBarLineWithinTwoMilliseconds()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            constexpr int partsOfBeat = 4;
            const int beatsPerBar = 2 + random.below(5);
            QByteArray track =
                QByteArray::fromHex("00ff5804") + bigEndian(beatsPerBar, 1) + QByteArray::fromHex("021808");
            std::vector<double> beats;
            double time = 0;
            int microseconds = 500000;
            const double changeChance = random.chance(0.5) ? 0.005 : 0.5;
            for (int part = 0; part < 300 * partsOfBeat; ++part) {
                if (random.chance(changeChance)) {
                    microseconds = 250000 + random.below(750000);
                    track += QByteArray::fromHex("00ff5103") + bigEndian(microseconds, 3);
                }
                if (part % partsOfBeat == 0)
                    beats.push_back(time);
                track += bigEndian(480 / partsOfBeat, 1) + QByteArray::fromHex("903c40");
                time += microseconds / 1e6 / partsOfBeat;
            }
            const QByteArray bytes =
                "MThd" + QByteArray::fromHex("000000060000000101e0") + "MTrk" + bigEndian(track.size(), 4) + track;
            const BeatGrid grid(readTimedBytes(bytes).value().grid);
            for (int beat = 0; beat < std::ssize(beats); ++beat) {
                RC_ASSERT(std::abs(grid.timeOfBeat(beat) - beats[beat]) < 0.002);
                RC_ASSERT(std::fmod(grid.barOfBeat(beat - beat % beatsPerBar), 1) == 0.0);
            }
        }));
    }

    void aFileBringsOnlyASongFromItsOwnFolder()
    {
        const QTemporaryDir folder;
        for (const char* song : {"song/kite.wav", "private.wav"})
            writeBytes(folder.filePath(song), "RIFF");
        const QString path = folder.filePath("song/notes.txt");
        writeBytes(path, sample("txt"));
        QCOMPARE(songNamedBy(*readTimedFile(path), path), folder.filePath("song/kite.wav"));
        QCOMPARE(timedFileBeside(folder.filePath("song/kite.wav")), path);
        for (const QString& song : {QString("../private.wav"), folder.filePath("private.wav")})
            QCOMPARE(songNamedBy({.song = song}, path), "");
    }
};

THROUGHLINE_TEST(ReadersTest)

} // namespace throughline

#include "readers_test.moc"
