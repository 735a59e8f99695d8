#include "audio/live_analyser.h"
#include "core/random.h"
#include "support/synthesis.h"
#include "support/testing.h"

namespace throughline {

using namespace synthesis;

class LiveAnalyserTest : public QObject {
    Q_OBJECT

    static Times liveBeats(std::span<const float> samples)
    {
        LiveAnalyser analyser;
        analyser.push(samples);
        return analyser.takeBeats();
    }

private Q_SLOTS:
    void thePulseLandsOnTheBeat()
    {
        for (const double bpm : {84, 120, 143}) {
            const Times beats = beatsAt(0.3, 20, bpm);
            COMPARE_NEAR(timingError(liveBeats(band(20, beats)), beats, 4.5, 19), 0, 0.012);
        }
    }

    void aBeatThatIsLeftOutIsPredicted()
    {
        Samples song = band(12, beatsAt(0, 12, 120));
        std::fill(song.begin() + sampleRate * 98 / 10, song.begin() + sampleRate * 102 / 10, 0);
        COMPARE_NEAR(furthest({10}, liveBeats(song), 0, 12), 0, 0.012);
    }

    void itTellsTempoPhaseAndBar()
    {
        for (const int beatsPerBar : {3, 4}) {
            LiveAnalyser analyser;
            analyser.push(band(13.125, beatsAt(0.5, 14, 120), {beatsPerBar}));
            const Hearing hearing = analyser.hearing();
            QVERIFY(hearing.locked);
            COMPARE_NEAR(hearing.bpm, 120, 0.3);
            COMPARE_NEAR(hearing.phase, 0.25, 0.03);
            COMPARE_NEAR(hearing.bar, 1.25 / beatsPerBar, 0.01);
            COMPARE_NEAR(hearing.beat, std::pow(1 - 0.25 / 0.8, 2), 0.05);
        }
    }

    void itHearsThroughARoom()
    {
        const Times beats = beatsAt(0.3, 20, 126);
        COMPARE_NEAR(timingError(liveBeats(louder(inARoom(band(20, beats)), -20)), beats, 5, 19), 0, 0.025);
    }

    void itFollowsAChangeOfSong()
    {
        for (const double bpm : {97, 120, 140}) {
            Samples sound = band(35, beatsAt(0, 15, 120));
            const Times second = beatsAt(15.17, 35, bpm);
            mixInto(sound, band(35, second), 0);
            COMPARE_NEAR(timingError(liveBeats(sound), second, 22, 34), 0, 0.025);
        }
    }

    void itFollowsADriftingTempo()
    {
        const Times beats = beatsAt(0.3, 40, [](double time) { return 110 + 2 * std::sin(time / 5); });
        COMPARE_NEAR(timingError(liveBeats(band(40, beats)), beats, 5, 39), 0, 0.05);
    }

    void itStopsWhenTheMusicDoes()
    {
        for (Samples sound : {silence(25), noise(25, -45)}) {
            mixInto(sound, band(11, beatsAt(0, 10, 120)), 0);
            LiveAnalyser analyser;
            analyser.push(sound);
            COMPARE_NEAR(analyser.takeBeats().back(), 10.5, 1.1);
            QVERIFY(!analyser.hearing().locked);
            QCOMPARE(analyser.hearing().beat, 0.0);
        }
    }

    void steadyNoiseFiresNothing()
    {
        QVERIFY(liveBeats(silence(5)).empty());
        QCOMPARE(furthest(liveBeats(noise(30, -30)), {}, 0.1, 30), 0.0);
    }

    void irregularClapsEachFireOnce()
    {
        for (int seed = 0; seed < 8; ++seed) {
            Random random(seed);
            const Times claps = beatsAt(1, 14.5, [&](double) { return 60 / random.between(0.25, 1.5); });
            Samples sound = noise(15, seed % 2 == 0 ? -45 : -90);
            for (const double time : claps)
                mixInto(sound, clap(), time);
            Times fired = liveBeats(sound);
            std::erase_if(fired, [](double time) { return time < 0.1; });
            QCOMPARE(fired.size(), claps.size());
            COMPARE_NEAR(timingError(fired, claps, 0.1, 15), 0, 0.015);
        }
    }

    void sensitivityDecidesWhatIsTooFaint()
    {
        for (const double sensitivity : {0, 20}) {
            LiveAnalyser analyser;
            analyser.setSensitivity(sensitivity);
            analyser.push(silence(1));
            analyser.push(louder(clap(), -48));
            QCOMPARE(analyser.takeBeats().size(), sensitivity > 0 ? 1 : 0);
            QCOMPARE(analyser.hearing().beat > 0.5, sensitivity > 0);
            QVERIFY(analyser.takeBeats().empty());
        }
    }

    void theMeterShowsTheRawPeak()
    {
        LiveAnalyser analyser;
        analyser.setSensitivity(-12);
        analyser.push(tone(0.1, [](double) { return 1000; }));
        COMPARE_NEAR(analyser.hearing().inputPeak, 0.5, 0.01);
        analyser.push(silence(1));
        COMPARE_NEAR(analyser.hearing().inputPeak, 0, 0.01);
    }

    void blocksAndWhatComesLaterChangeNothing()
    {
        const Samples song = inARoom(band(12, beatsAt(0.3, 12, 126)));
        Times expected = liveBeats(song);
        std::erase_if(expected, [](double time) { return time > 8; });
        QVERIFY(expected.size() > 10);

        LiveAnalyser analyser;
        Random random(1);
        for (auto rest = std::span(song).first(8 * sampleRate); !rest.empty();) {
            const size_t count = std::min<size_t>(rest.size(), random.below(1000));
            analyser.push(rest.first(count));
            rest = rest.subspan(count);
        }
        QCOMPARE(analyser.takeBeats(), expected);
    }

    void samplesThatAreNotNumbersAreSilence()
    {
        const Times beats = beatsAt(0.3, 10, 120);
        Samples song = band(10, beats);
        song[100] = NAN;
        song[200] = INFINITY;
        COMPARE_NEAR(timingError(liveBeats(song), beats, 5, 9), 0, 0.012);
    }
};

THROUGHLINE_TEST(LiveAnalyserTest)

} // namespace throughline

#include "live_analyser_test.moc"
