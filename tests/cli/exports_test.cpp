#include "level/writer.h"
#include "shell.h"
#include "support/levels.h"
#include "support/synthesis.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class ExportsTest : public QObject {
    Q_OBJECT

    Ran run(const QString& line) const { return runInShell(m_folder.path(), line); }

    /// When the values rise above the threshold, after a while below it.
    static synthesis::Times rises(std::span<const float> values, double rate, float threshold)
    {
        synthesis::Times times;
        double lastHigh = 0;
        for (size_t index = 0; index < values.size(); ++index) {
            const double time = static_cast<double>(index) / rate;
            if (std::abs(values[index]) > threshold && time - std::exchange(lastHigh, time) > 0.2)
                times.push_back(time);
        }
        return times;
    }

    std::vector<float> decoded(const QString& file, const QString& as) const
    {
        run("ffmpeg -v error -y -i " + file + u' ' + as + " decoded");
        const QByteArray bytes = readBytes(m_folder.filePath("decoded"));
        const auto* first = reinterpret_cast<const float*>(bytes.constData());
        return {first, first + bytes.size() / sizeof(float)};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    /// White on each beat of a song that has only claps. Neither the tempo nor the start fits the frames.
    void initTestCase()
    {
        synthesis::Samples song = synthesis::silence(8);
        for (const double beat : synthesis::beatsAt(0.31, 8, 113))
            synthesis::mixInto(song, synthesis::clap(), beat);
        writeBytes(m_folder.filePath("level/claps.wav"), synthesis::wavBytes(song));
        writeBytes(m_folder.filePath("level/a.level.json"),
                   writeLevel(tunnelWith(
                       "'music': {'file': 'claps.wav', 'start': 0.5, 'grid': [{'at': 0.31, 'bpm': 113}]}, 'look': "
                       "{'bloom': 0, 'fog': 0}, 'stages': [{'seconds': 7}], 'sounds': {'stage': 'none'}, "
                       "'tunnel': {'material': 'm'}, 'materials': {'m': {'properties': {'_TintColor': ['{eq-b}', "
                       "'{eq-b}', '{eq-b}', 1]}}}")));
    }

    void aVideosBeatsLineUpWithItsSoundWithinOneFrame()
    {
        const Ran ran =
            run("cli render level/a.level.json --at 1.07 --to 5.07 --fps 30 --size 160x90 --no-hud -o 'my: video.mp4'");
        QCOMPARE(ran.err, "");
        const std::vector<float> light =
            decoded("'file:my: video.mp4'", "-vf scale=1:1 -pix_fmt grayf32le -f rawvideo");
        QCOMPARE(light.size(), 120U);
        const synthesis::Times seen = rises(light, 30, 0.5F * std::ranges::max(light));
        const synthesis::Times heard = rises(decoded("'file:my: video.mp4'", "-ac 1 -f f32le"), sampleRate, 0.1F);
        QCOMPARE(seen.size(), 7U);
        QCOMPARE(heard.size(), 7U);
        for (size_t beat = 0; beat < seen.size(); ++beat) {
            COMPARE_NEAR(heard[beat], 0.31 + 60.0 / 113 * static_cast<double>(beat + 3) - 0.5 - 1.07, 0.003);
            COMPARE_NEAR(seen[beat], heard[beat], 1.0 / 30);
        }
    }

    void withoutFfmpegItSaysHowToGetItAndFramesStillWork()
    {
        const QString call = "PATH= cli render level/a.level.json --size 64x36 --at ";
        const Ran refused = run(call + "1 --to 2 -o none.mp4");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "apt install ffmpeg");
        QCOMPARE(run(call + "1 --to 1.5 --fps 10 -o frames && " + call + "1.4 -o last.png").status, 0);
        QCOMPARE(QDir(m_folder.filePath("frames")).entryList({"*.png"}).size(), 5);
        QCOMPARE(QImage(m_folder.filePath("frames/frame-000004.png")), QImage(m_folder.filePath("last.png")));
        QCOMPARE(decoded("frames/sound.wav", "-ac 1 -f f32le").size(), sampleRate / 2U);
        VERIFY_CONTAINS(run(call + "1 --to 1.5 -o frames").err, "holds files already");
    }

    void aVideoIsH264OrItSaysThatFfmpegLacksThat()
    {
        const QString call = "cli render level/a.level.json --size 64x36 --at 1 --to 1.2 -o ";
        QCOMPARE(
            run(call + "a.mkv && ffprobe -v error -select_streams v -show_entries stream=codec_name -of csv=p=0 a.mkv")
                .out,
            "h264\n");
        writeBytes(m_folder.filePath("lean/ffmpeg"), "#!/bin/sh\necho ' V....D mpeg4  MPEG-4 part 2'\n");
        const Ran refused = run("chmod +x lean/ffmpeg; PATH=$PWD/lean " + call + "lean.mp4");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "no encoder for H.264");
    }

    void anInterruptedVideoLeavesTheOldOneAndNothingElse()
    {
        const Ran ran = run(R"(mkdir cut; printf 'old ftypisom\n' > cut/a.mp4
            "$0/throughline-cli" render level/a.level.json --at 0 --to 60 --size 64x36 --progress -o cut/a.mp4 2>said &
            until grep -q '^3%' said; do sleep 0.05; done; kill $!; wait $!; echo $?; ls -A cut; cat cut/a.mp4)");
        QCOMPARE(ran.out, "1\na.mp4\nold ftypisom\n");
    }

    void everyCommandTakesAPackAsItTakesItsLevel()
    {
        QCOMPARE(run("cli pack level/a.level.json -o a.tlpack && touch -d 2001-02-03 level/* && TZ=Asia/Tokyo cli pack "
                     "level/a.level.json -o b.tlpack && cli format b.tlpack -o b.tlpack && cmp a.tlpack b.tlpack")
                     .status,
                 0);
        for (const QString line :
             {"check %1 --strict --json", "format %1", "signals %1 --to 1", "generate %1 --length 9",
              "simulate %1 --record a.tlrun", "replay a.tlrun --level %1",
              "render %1 --at 1 --size 64x36 -o a.png && cksum a.png", "flashes %1 --to 1"}) {
            const Ran packed = run("cli " + line.arg("a.tlpack"));
            const Ran plain = run("cli " + line.arg("level/a.level.json"));
            QCOMPARE(QString(packed.out).replace("a.tlpack", "level/a.level.json") + packed.err, plain.out + plain.err);
            QCOMPARE(packed.status, plain.status);
        }
        QCOMPARE(run("cmp \"$(cli unpack a.tlpack -o out)\" level/a.level.json && cmp {out,level}/claps.wav").status,
                 0);
        QCOMPARE(run("XDG_CACHE_HOME=/dev/null/none cli simulate a.tlpack").err, "");
    }
};

THROUGHLINE_TEST(ExportsTest)

} // namespace throughline

#include "exports_test.moc"
