#include "session/clip_store.h"
#include "session/game_clock.h"
#include "support/synthesis.h"
#include "support/testing.h"

#include <QSemaphore>
#include <QTemporaryDir>

#include <thread>

namespace throughline {

class MixerTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Song> songOf(const synthesis::Samples& samples)
    {
        testing::writeBytes(m_folder.filePath("song.wav"), synthesis::wavBytes(samples));
        return loadSong(m_folder.filePath("song.wav"), {}).value();
    }

    /// The left side, rendered in blocks of an awkward size.
    static void render(Mixer& mixer, double seconds, std::vector<float>& left)
    {
        std::vector<float> block(2 * 331);
        for (const size_t end = left.size() + static_cast<size_t>(seconds * sampleRate); left.size() < end;) {
            mixer.render(block);
            for (size_t sample = 0; sample < block.size(); sample += 2)
                left.push_back(block[sample]);
        }
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aSlowDiskKeepsNoOtherThreadWaiting()
    {
        /// Its reads wait until they are let go, for ten seconds at most.
        struct SlowFile : QFile {
            qint64 readData(char* data, qint64 size) override
            {
                isReading.release();
                wasLetGo = wasLetGo || letGo.tryAcquire(1, 10000);
                return QFile::readData(data, size);
            }
            QSemaphore isReading;
            QSemaphore letGo;
            bool wasLetGo = false;
        };
        testing::writeBytes(m_folder.filePath("samples"), QByteArray(1 << 20, 0));
        auto owned = std::make_unique<SlowFile>();
        SlowFile& file = *owned;
        file.setFileName(m_folder.filePath("samples"));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
        SongRecord record;
        record.decoded.frames = sampleRate;
        Mixer mixer;
        mixer.setMusic(std::make_shared<const Song>(std::move(owned), record, QString()), {});
        mixer.start(0);
        Mixer::Reading reading;
        std::thread audio([&] {
            std::vector<float> block(512);
            reading = mixer.render(block);
        });
        file.isReading.acquire();
        mixer.start(0.5);
        file.letGo.release();
        audio.join();
        QVERIFY(file.wasLetGo);
        QCOMPARE(reading.seconds, 0.5);
    }

    void loopingSeekingAndPausingNeverClick()
    {
        const synthesis::Samples tone = synthesis::tone(3, [](double) { return 203.0; });
        Mixer mixer;
        mixer.setMusic(songOf(tone), {.gameLoop = {0.3337, 0.7}});
        std::vector<float> left;
        for (const double from : {0.1012, 0.52}) {
            mixer.start(from);
            render(mixer, 1.5, left);
        }
        mixer.stop();
        render(mixer, 0.1, left);
        float steepest = 0;
        for (size_t at = 1; at < left.size(); ++at)
            steepest = std::max(steepest, std::abs(left[at] - left[at - 1]));
        QVERIFY(std::ranges::max(left) > 0.9F * std::ranges::max(tone));
        QVERIFY(steepest < 0.04F * std::ranges::max(tone));
        QCOMPARE(left.back(), 0.0F);
    }

    void aWholeSongLoopsSampleForSample()
    {
        Mixer mixer;
        mixer.setMusic(songOf(synthesis::noise(0.5, -20)), {.songLoop = {0, 0.5}});
        mixer.start(0);
        std::vector<float> left;
        render(mixer, 1.5, left);
        QVERIFY(left[100] != 0);
        QVERIFY(std::equal(left.begin(), left.begin() + sampleRate / 2, left.begin() + sampleRate));
    }

    void theMetronomeClicksOnTheGridOfTheSong()
    {
        Mixer mixer;
        mixer.setMusic(nullptr, {.songStart = 1});
        mixer.setMetronome(BeatGrid({{0.25, 100, 4}}), std::make_shared<const std::vector<float>>(20, 0.5F));
        mixer.start(0);
        std::vector<float> left;
        render(mixer, 1.2, left);
        std::vector<size_t> starts;
        for (size_t at = 1; at < left.size(); ++at) {
            if (left[at] != 0 && left[at - 1] == 0)
                starts.push_back(at);
        }
        QCOMPARE(starts, (std::vector<size_t>{21600, 50400}));
    }

    void slowedTheSongKeepsItsPitchAndItsClicksStayOnItsStrokes()
    {
        for (const double rate : {0.5, 0.75}) {
            synthesis::Samples samples = synthesis::silence(4);
            synthesis::mixInto(samples, synthesis::tone(1, [](double) { return 440.0; }), 2);
            Mixer mixer;
            mixer.setMusic(songOf(samples), {});
            mixer.setClicks({1.5}, std::make_shared<const std::vector<float>>(20, 0.5F));
            mixer.start(1, rate);
            std::vector<float> left;
            render(mixer, 2 / rate, left);
            const auto soundsAfter = [&](double seconds) {
                const auto first = std::find_if(left.begin() + static_cast<int>(seconds * sampleRate), left.end(),
                                                [](float sample) { return std::abs(sample) > 0.05F; });
                return static_cast<double>(first - left.begin()) / sampleRate;
            };
            COMPARE_NEAR(soundsAfter(0), 0.5 / rate, 0.001);
            COMPARE_NEAR(soundsAfter(0.6 / rate), 1 / rate, 0.03);
            int rises = 0;
            for (size_t at = left.size() - sampleRate * 3 / 4; at < left.size() - sampleRate / 4; ++at)
                rises += left[at - 1] < 0 && left[at] >= 0 ? 1 : 0;
            COMPARE_NEAR(rises, 220, 2);
            std::vector<float> block(2);
            COMPARE_NEAR(mixer.render(block).seconds, 3, 0.01);
        }
    }

    void pitchAndVolumeShapeAnEffect()
    {
        Mixer mixer;
        mixer.play(std::make_shared<const std::vector<float>>(2002, 0.5F), 0.5, 2);
        std::vector<float> left;
        render(mixer, 0.1, left);
        QCOMPARE(std::ranges::count(left, 0.25F), 500);
        QVERIFY(mixer.isIdle());
    }

    void theClockFollowsTheDeviceWithoutGoingBackAndGoesOnWithoutIt()
    {
        GameClock clock;
        clock.start(10, 0);
        double last = 10;
        for (int step = 1; step <= 300; ++step) {
            const double now = step / 100.0;
            const double time = clock.read(now, 9.96 + now * 1.002 + (step % 2 == 0 ? 0.004 : -0.004));
            QVERIFY(time >= std::exchange(last, time));
        }
        COMPARE_NEAR(last, 9.96 + 3.006, 0.002);
        COMPARE_NEAR(clock.read(5), last + 2, 1e-9);
    }

    void anEventThatWaitedIsAsOldAsItsWait()
    {
        InputAges ages;
        QCOMPARE(ages.ageOf(5000, 100), 0.0);
        COMPARE_NEAR(ages.ageOf(5100, 100.18), 0.08, 1e-9);
    }
};

THROUGHLINE_TEST(MixerTest)

} // namespace throughline

#include "mixer_test.moc"
