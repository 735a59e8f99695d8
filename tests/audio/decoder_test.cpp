#include "audio/song.h"
#include "error_in.h"
#include "support/synthesis.h"
#include "support/testing.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <QtEndian>

namespace throughline {

using namespace synthesis;

class DecoderTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const Times m_clicks = beatsAt(0.75, 8, 120);

    QString write(const QString& name, const QByteArray& bytes) const
    {
        testing::writeBytes(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    QString encode(const QString& source, const QString& name, const QString& options) const
    {
        const QString path = m_folder.filePath(name);
        const QStringList input{"-v", "error", "-nostdin", "-y", "-i", m_folder.filePath(source)};
        if (QProcess::execute("ffmpeg", input + QProcess::splitCommand(options) << path) != 0)
            qFatal("ffmpeg could not make %s", qPrintable(name));
        return path;
    }

    static QString errorOf(const QString& path) { return errorIn(loadSong(path, {})); }

    static void addFormats()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        const auto add = [](const char* name, const char* options) { QTest::newRow(name) << name << options; };
        add("8-khz.wav", "-ar 8000 -c:a pcm_u8");
        add("96-khz.wav", "-ar 96000 -ac 2 -c:a pcm_s24le");
        add("песня 音楽 %2.flac", "-ar 44100 -ac 2");
        add("vorbis.ogg", "-ar 44100 -c:a libvorbis");
        add("opus.opus", "-c:a libopus");
        add("constant.mp3", "-ar 44100 -ac 2");
        add("variable.mp3", "-ar 44100 -q:a 2");
        add("variable, no header.mp3", "-ar 44100 -ac 2 -q:a 2 -write_xing 0");
        add("22 khz, no header.mp3", "-ar 22050 -q:a 2 -write_xing 0 -id3v2_version 0");
        add("mp3 inside.wav", "-ar 44100 -c:a libmp3lame -q:a 2");
        add("песня 音楽.m4a", "-ar 44100 -ac 2 -movflags faststart");
    }

private Q_SLOTS:
    void initTestCase()
    {
        // Noise at first gives the first MP3 frames a high bit rate, from which libsndfile guesses too short a length.
        Samples clicks = silence(8);
        mixInto(clicks, noise(0.1, -40), 0);
        for (const double time : m_clicks)
            mixInto(clicks, clap(), time);
        write("clicks.wav", wavBytes(clicks));
    }

    void clicksKeepTheirTimes_data()
    {
        addFormats();
        QTest::newRow("index last") << "index last.m4a" << "-ar 22050";
    }

    void clicksKeepTheirTimes()
    {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const auto loaded = loadSong(encode("clicks.wav", name, options), {});
        QVERIFY2(loaded, qPrintable(errorIn(loaded)));
        const Song& song = **loaded;
        QCOMPARE(song.warning(), "");
        COMPARE_NEAR(song.seconds(), 8, 0.06);
        for (const double click : m_clicks) {
            QVERIFY(song.peak(click - 0.1, click - 0.004).high < 0.08);
            QVERIFY(song.peak(click, click + 0.004).high > 0.08);
        }
        COMPARE_NEAR(timingError(BeatGrid(song.proposal().points).beatTimes(0, 8), m_clicks, 0.5, 8), 0, 0.01);
    }

    void aCutOffFilePlaysWithAWarning_data() { addFormats(); }

    void aCutOffFilePlaysWithAWarning()
    {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const QByteArray whole = testing::readBytes(encode("clicks.wav", name, options));
        const QString path = write(name, whole.first(whole.size() * 6 / 10 + 1));
        const auto song = loadSong(path, {});
        QVERIFY2(song, qPrintable(errorIn(song)));
        VERIFY_CONTAINS((*song)->warning(), name + "” is cut off");
        COMPARE_NEAR((*song)->seconds(), 4.3, 1.5);
        QCOMPARE(decodeClip(path, 10).value().warning, (*song)->warning());
        VERIFY_CONTAINS(errorOf(write(name, whole.first(30))), name);
    }

    void anM4aCutBeforeItsIndexIsRefused()
    {
        const QByteArray whole = testing::readBytes(encode("clicks.wav", "whole.m4a", ""));
        VERIFY_CONTAINS(errorOf(write("half.m4a", whole.first(whole.size() / 2))), "“half.m4a” is cut off");
    }

    void anM4aLoadsOnAWorkerThread()
    {
        const QString path = encode("clicks.wav", "worker.m4a", "");
        Result<std::shared_ptr<const Song>> song = failure(QString());
        const std::unique_ptr<QThread> worker(QThread::create([&] { song = loadSong(path, {}); }));
        worker->start();
        worker->wait();
        QVERIFY2(song, qPrintable(errorIn(song)));
        COMPARE_NEAR((*song)->seconds(), 8, 0.06);
        VERIFY_CONTAINS(errorIn(loadSong(path, {}, [](double share) { return share < 0.3; })), "cancelled");
    }

    void joinedMp3sPlayToTheEnd()
    {
        const QByteArray part = testing::readBytes(encode("clicks.wav", "part.mp3", "-q:a 2"));
        COMPARE_NEAR(decodeClip(write("joined.mp3", part + part), 20).value().samples.size() / 2.0 / sampleRate, 16,
                     0.15);
    }

    void joinedFilesPlayWholeAndOnTime_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("Vorbis") << "a.ogg" << "-ar 44100 -ac 2" << "-ar 22050";
        QTest::newRow("Vorbis, then Opus") << "a.ogg" << "-c:a libvorbis" << "-c:a libopus";
        QTest::newRow("MP3") << "a.mp3" << "-ar 44100 -ac 2" << "-ar 32000";
        QTest::newRow("MP3, rising") << "a.mp3" << "-ar 22050" << "-ar 48000 -ac 2";
    }

    void joinedFilesPlayWholeAndOnTime()
    {
        QFETCH(QString, name);
        QFETCH(QString, first);
        QFETCH(QString, second);
        QByteArray bytes = testing::readBytes(encode("clicks.wav", name, first));
        bytes += testing::readBytes(encode("clicks.wav", name, second));
        const auto song = loadSong(write(name, bytes), {}).value();
        QCOMPARE(song->warning(), "");
        COMPARE_NEAR(song->seconds(), 16, 0.03);
        for (const double click : {m_clicks.back(), 8 + m_clicks.back()}) {
            QVERIFY(song->peak(click - 0.1, click - 0.004).high < 0.08);
            QVERIFY(song->peak(click, click + 0.004).high > 0.08);
        }
    }

    void aWavWithWrongSizesPlaysWhole()
    {
        const QByteArray whole = testing::readBytes(encode("clicks.wav", "plain.wav", "-bitexact -ar 48000"));
        const auto size = static_cast<quint32>(whole.size());
        const std::vector<std::pair<quint32, quint32>> sizesOfFileAndSamples{
            {size - 8, size}, {size, size}, {size - 8, 2 * size}, {size - 8, size / 2}, {36, 0}, {0, 0}, {~0U, ~0U}};
        for (const auto& [ofFile, ofSamples] : sizesOfFileAndSamples) {
            QByteArray bytes = whole;
            qToLittleEndian(ofFile, bytes.data() + 4);
            qToLittleEndian(ofSamples, bytes.data() + 40);
            const DecodedClip clip = decodeClip(write("sizes.wav", bytes), 10).value();
            QCOMPARE(clip.warning, "");
            QCOMPARE(clip.samples.size(), 2U * 8 * sampleRate);
        }
    }

    void aCutOffFlacThatStatesNoLengthSaysSo()
    {
        const QByteArray whole = testing::readBytes(encode("clicks.wav", "unstated.flac", "-seekable 0"));
        QCOMPARE(decodeClip(write("whole.flac", whole), 10).value().warning, "");
        VERIFY_CONTAINS(decodeClip(write("cut.flac", whole.first(whole.size() / 2)), 10).value().warning, "cut off");
    }

    void anM4aLosesTheDelayThatItunesNotesOnce()
    {
        // ffmpeg's encoder delays by 1,024 frames, and 8 s at 44.1 kHz leave 480 of padding.
        const QByteArray note = " 00000000 00000400 000001E0 0000000000056220";
        const auto atom = [](const QByteArray& name, const QByteArray& content) {
            QByteArray size(4, 0);
            qToBigEndian<quint32>(8 + content.size(), size.data());
            return size + name + content;
        };
        const QByteArray none(4, 0);
        const QByteArray item = atom("----", atom("mean", none + "com.apple.iTunes") + atom("name", none + "iTunSMPB") +
                                                 atom("data", QByteArray::fromHex("00000001") + none + note));
        for (const QString editList : {"0", "1"}) {
            // A comment of the same size makes room for it.
            const QString comment(item.size() - 24, u'x');
            QByteArray bytes = testing::readBytes(
                encode("clicks.wav", "a.m4a", "-ar 44100 -use_editlist " + editList + " -metadata comment=" + comment));
            bytes.replace(bytes.indexOf("\251cmt") - 4, item.size(), item);
            const auto song = loadSong(write("a.m4a", bytes), {}).value();
            QVERIFY(song->peak(m_clicks.back() - 0.1, m_clicks.back() - 0.004).high < 0.08);
            QVERIFY(song->peak(m_clicks.back(), m_clicks.back() + 0.004).high > 0.08);
        }
    }

    void channelsInOppositePhaseAreHeardAsInPhase()
    {
        const auto plain = loadSong(encode("clicks.wav", "in.flac", "-af pan=stereo|c0=c0|c1=c0"), {}).value();
        const auto opposite = loadSong(encode("clicks.wav", "out.flac", "-af pan=stereo|c0=c0|c1=-1*c0"), {}).value();
        COMPARE_NEAR(timingError(BeatGrid(opposite->proposal().points).beatTimes(0, 8), m_clicks, 0.5, 8), 0, 0.01);
        for (const double click : m_clicks) {
            QVERIFY(plain->featuresAt(click + 0.02).mid > 0.5);
            COMPARE_NEAR(opposite->featuresAt(click + 0.02).mid, plain->featuresAt(click + 0.02).mid, 0.02);
        }
    }

    void surroundKeepsItsCentreInTheMiddle()
    {
        Samples surround;
        for (const float sample : tone(1, [](double) { return 500; }))
            surround.insert(surround.end(), {0, 0, sample, 0, 0, 0});
        write("centre.wav", wavBytes(surround, 6));
        for (const QString name : {"5.1.wav", "5.1.flac", "5.1.ogg", "5.1.opus", "5.1.m4a"}) {
            const Samples stereo = decodeClip(encode("centre.wav", name, ""), 2).value().samples;
            QVERIFY2(std::ranges::max(stereo) > 0.1, qPrintable(name));
            for (size_t i = 0; i < stereo.size(); i += 2)
                COMPARE_NEAR(stereo[i], stereo[i + 1], 0.02);
        }
    }

    void aResourceInMonoGoesToBothSides()
    {
        QCOMPARE(decodeClip(":/audio-tests/four_samples.wav", 1).value().samples,
                 (Samples{0, 0, 0.5, 0.5, -0.25, -0.25, 0, 0}));
    }

    void samplesThatAreNotNumbersBecomeSilence()
    {
        const Samples samples{0.5, NAN, INFINITY, -INFINITY, 1e30F, -0.5};
        QCOMPARE(decodeClip(write("nan.wav", wavBytes(samples, 2)), 1).value().samples,
                 (Samples{0.5, 0, 0, 0, 4, -0.5}));
        const Samples resampled = decodeClip(write("nan.wav", wavBytes(samples, 2, 22050)), 1).value().samples;
        QVERIFY(!resampled.empty() &&
                std::ranges::all_of(resampled, [](float sample) { return std::isfinite(sample); }));
    }

    void badFilesAreNamedWithTheCause()
    {
        VERIFY_CONTAINS(errorOf(m_folder.filePath("gone.ogg")), "gone.ogg” does not exist");
        VERIFY_CONTAINS(errorOf(m_folder.path()), "is not a file");
        VERIFY_CONTAINS(errorOf(write("empty.mp3", {})), "“empty.mp3” is empty");
        VERIFY_CONTAINS(errorOf(write("header.wav", wavHeader(0))), "“header.wav” is empty");
        VERIFY_CONTAINS(errorOf(write("header.wav", wavHeader(100))), "“header.wav” is cut off");
        VERIFY_CONTAINS(errorOf(write("text.mp3", QByteArray("words ").repeated(999))), "“text.mp3” is not a sound");
        VERIFY_CONTAINS(errorOf(write("bytes.m4a", wavBytes(noise(1, 0)).mid(44))), "“bytes.m4a” is not a sound");
    }

    void overAnHourIsRefusedBeforeAnyWork()
    {
        write("long.wav", wavBytes(Samples(361'000), 1, 100));
        const QByteArray second = testing::readBytes(encode("clicks.wav", "8s.mp3", "-ar 8000 -b:a 8k -write_xing 0"));
        for (const QString& path : {m_folder.filePath("long.wav"), encode("long.wav", "long.flac", ""),
                                    write("long.mp3", second.repeated(460))}) {
            bool worked = false;
            const auto song = loadSong(path, {}, [&](double) { return worked = true; });
            VERIFY_CONTAINS(errorIn(song), QFileInfo(path).fileName() + "” is longer than 60 minutes");
            QVERIFY(!worked);
        }
    }

    void aClipHasItsOwnLimit()
    {
        VERIFY_CONTAINS(errorIn(decodeClip(m_folder.filePath("clicks.wav"), 5)), "longer than 5 s");
        VERIFY_CONTAINS(errorIn(checkSoundFile(encode("clicks.wav", "8s.m4a", ""), 5)), "longer than 5 s");
        VERIFY_CONTAINS(errorIn(decodeClip(encode("clicks.wav", "unstated.flac", "-seekable 0"), 5)), "longer");
    }
};

THROUGHLINE_TEST(DecoderTest)

} // namespace throughline

#include "decoder_test.moc"
