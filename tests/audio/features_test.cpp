#include "audio/live_analyser.h"
#include "support/synthesis.h"
#include "support/testing.h"

#include <ranges>

namespace throughline {

using namespace synthesis;

class FeaturesTest : public QObject {
    Q_OBJECT

    /// The features every 10 ms, as the file's analysis or the microphone's gives them.
    static std::vector<Features> featuresOf(const Samples& samples)
    {
        QFETCH_GLOBAL(bool, live);
        constexpr size_t step = sampleRate / 100;
        const FeatureTrack track = live ? FeatureTrack() : analyse(samples).features;
        LiveAnalyser analyser;
        std::vector<Features> features;
        for (size_t start = 0; start + step <= samples.size(); start += step) {
            features.push_back(live ? analyser.hearing().features : track.at(static_cast<double>(start) / sampleRate));
            if (live)
                analyser.push(std::span(samples).subspan(start, step));
        }
        return features;
    }

    static std::vector<float> valuesOf(const Features& features)
    {
        std::vector<float> values(features.bands.begin(), features.bands.end());
        values.insert(values.end(), {features.bass, features.mid, features.high, features.level, features.onset});
        return values;
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("live");
        QTest::newRow("file") << false;
        QTest::newRow("microphone") << true;
    }

    void aSweepLightsTheBandsInOrder()
    {
        // Evenly in mels, so that it passes a band's centre every 0.3 s.
        const auto features =
            featuresOf(tone(9.9, [](double time) { return 730 * std::pow(16700.0 / 730, time / 9.9) - 700; }));
        int last = 0;
        for (size_t i = 30; i < features.size(); ++i) {
            const auto& bands = features[i].bands;
            const int strongest = static_cast<int>(std::ranges::max_element(bands) - bands.begin());
            QVERIFY(strongest >= last);
            last = strongest;
            if (i % 30 == 0)
                QCOMPARE(strongest, i / 30 - 1);
            QVERIFY(bands[strongest] > 0.6);
            for (int other = 0; other < Features::bandCount; ++other)
                QVERIFY(std::abs(other - strongest) <= 2 || bands[other] < 0.1);
        }
    }

    void aToneLightsOnlyItsWideBand()
    {
        for (const double hertz : {80, 1000, 8000}) {
            const Features features = featuresOf(tone(1, [=](double) { return hertz; })).back();
            COMPARE_NEAR(features.bass, hertz == 80, 0.1);
            COMPARE_NEAR(features.mid, hertz == 1000, 0.1);
            COMPARE_NEAR(features.high, hertz == 8000, 0.1);
            COMPARE_NEAR(features.onset, 0, 0.01);
        }
    }

    void aQuieterCopyMovesAlike()
    {
        const Samples song = band(10, beatsAt(0.5, 10, 120));
        const auto loud = featuresOf(song);
        const auto quiet = featuresOf(louder(song, -20));
        for (size_t i = 0; i < loud.size(); ++i) {
            const auto expected = valuesOf(loud[i]);
            const auto actual = valuesOf(quiet[i]);
            for (size_t value = 0; value < actual.size(); ++value)
                COMPARE_NEAR(actual[value], expected[value], 0.05);
        }
    }

    void musicUsesTheRangeOfEverySignal()
    {
        const auto features = featuresOf(band(10, beatsAt(0, 10, 100)));
        for (size_t value = 0; value < valuesOf({}).size(); ++value) {
            std::vector<float> course;
            for (size_t i = 300; i < 900; ++i)
                course.push_back(valuesOf(features[i])[value]);
            COMPARE_NEAR(std::ranges::max(course), 0.85, 0.151);
            COMPARE_NEAR(std::ranges::min(course), 0.15, 0.15);
        }
    }

    void silenceAndFaintNoiseGiveZero()
    {
        for (const Samples& sound : {silence(3), noise(3, -60), Samples(sampleRate, 0.1F)}) {
            for (const Features& features : featuresOf(sound))
                QCOMPARE(std::ranges::max(valuesOf(features)), 0.0F);
        }
    }

    void theHissAfterASongIsNotRaised()
    {
        Samples sound = noise(30, -66);
        mixInto(sound, band(4, beatsAt(0, 3, 120)), 0);
        for (const Features& features : featuresOf(sound) | std::views::drop(550))
            QCOMPARE(std::ranges::max(valuesOf(features)), 0.0F);
    }

    void aClapShowsAtOnceAndFallsSmoothly()
    {
        Samples sound = silence(3);
        mixInto(sound, clap(), 1);
        mixInto(sound, clap(), 2.003);
        const auto features = featuresOf(sound);
        for (const int at : {100, 200}) {
            QCOMPARE(features[at - 1].level, 0.0F);
            QVERIFY(features[at + 1].level > 0.5);
            QVERIFY(features[at + 1].onset > 0.9);
            for (int i = at + 3; i < at + 50; ++i)
                COMPARE_NEAR(features[i].onset - features[i + 1].onset, 0.075, 0.076);
            QCOMPARE(features[at + 60].onset, 0.0F);
        }
    }
};

THROUGHLINE_TEST(FeaturesTest)

} // namespace throughline

#include "features_test.moc"
