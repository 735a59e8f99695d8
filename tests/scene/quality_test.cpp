#include "scene/quality.h"
#include "support/testing.h"

namespace throughline {

class QualityTest : public QObject {
    Q_OBJECT

    /// Five minutes on a machine whose frames take that long. Gives the share of frames under 33 ms.
    static double play(QualityGovernor& governor, const std::function<double(const Quality&)>& secondsFor)
    {
        int quick = 0;
        for (int frame = 0; frame < 10000; ++frame) {
            const double seconds = secondsFor(governor.quality());
            governor.addFrame(seconds);
            quick += seconds < 0.033 ? 1 : 0;
        }
        return quick / 10000.0;
    }

private Q_SLOTS:
    void aGraphicsCardThatWaitsForTheScreenGetsTheBest()
    {
        QualityGovernor governor(false);
        play(governor, [](const Quality&) { return 1.0 / 60; });
        QCOMPARE(governor.quality(), qualityNamed("best").value());
    }

    void aStepThatIsTooSlowIsTriedEverMoreRarely()
    {
        QualityGovernor governor(true);
        QVERIFY(play(governor, [](const Quality& quality) { return quality.scale > 0.75 ? 0.04 : 0.008; }) > 0.99);
        QCOMPARE(governor.quality().scale, 0.75);
    }

    void bloomAndSmoothnessAreNeverGivenUp()
    {
        QualityGovernor governor(false);
        play(governor, [](const Quality&) { return 0.05; });
        QCOMPARE(governor.quality(), (Quality{0.5, true, true}));
    }

    void withoutAGraphicsCardItKeepsToSixtyFramesASecond()
    {
        QualityGovernor governor(true);
        play(governor, [](const Quality& quality) { return 0.032 * quality.scale * quality.scale; });
        QCOMPARE(governor.quality().scale, 0.625);
    }
};

THROUGHLINE_TEST(QualityTest)

} // namespace throughline

#include "quality_test.moc"
