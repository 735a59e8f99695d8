#include "check/flash_screening.h"
#include "support/levels.h"
#include "view/graphics.h"
#include "view/renderer.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QPainter>

namespace throughline {

using namespace testing;

const bool screensWithAGui = useApplication([](int& argc, char** argv) {
    if (const auto display = prepareGraphics(); !display)
        qFatal("%s", qPrintable(display.error()));
    return std::make_unique<QGuiApplication>(argc, argv);
});

class FlashTest : public QObject {
    Q_OBJECT

    /// A patch that takes each colour in turn, on a 60x60 picture with a 20x20 focus.
    static std::vector<FlashRange> screenPatch(const QList<QColor>& colours, int framesEach,
                                               const QSize& patch = {20, 20}, int changes = 20)
    {
        FlashScreen screen({60, 60}, {20, 20});
        for (int frame = 0; frame < 40 + changes * framesEach; ++frame) {
            QImage picture(60, 60, QImage::Format_RGB32);
            picture.fill(colours[0]);
            QPainter(&picture).fillRect(
                QRect({27, 31}, patch),
                colours[std::clamp((frame - 30 + framesEach) / framesEach, 0, changes) % colours.size()]);
            screen.addFrame(picture, frame / 30.0);
        }
        return screen.ranges();
    }

    static QColor grey(double luminance)
    {
        const int level = qRound(255 * (1.055 * std::pow(luminance, 1 / 2.4) - 0.055));
        return {level, level, level};
    }

    static QJsonObject blinking(const QString& red, const QString& rest, double hertz)
    {
        const QString on = QString("(fract({game-time} * %1) < 0.5)").arg(hertz);
        const auto part = [&](QString text) { return text.replace("ON", on); };
        return with(example("flat"), {"materials", "wall", "properties", "_TintColor"},
                    QJsonArray{part(red), part(rest), part(rest)});
    }

    static std::vector<FlashRange> screen(const QJsonObject& document, bool reduces, double seconds = 2.5)
    {
        Simulation simulation(levelOf(document), Driver::preview(1, Skill::Novice));
        Renderer renderer;
        renderer.setQuality({});
        renderer.setReducesFlashing(reduces);
        return screenLevel(
                   simulation, 0, seconds,
                   [&](const Frame& frame, const QSize& size) { return CapturedFrame{renderer.capture(frame, size)}; })
            .value();
    }

private Q_SLOTS:
    void eachThresholdHasTwoSides()
    {
        const QList<QColor> stark{Qt::black, Qt::white};
        QVERIFY(!screenPatch(stark, 4).empty() && screenPatch(stark, 5).empty());
        QVERIFY(!screenPatch(stark, 2, {20, 20}, 7).empty() && screenPatch(stark, 2, {20, 20}, 6).empty());
        QVERIFY(!screenPatch(stark, 2, {17, 6}).empty() && screenPatch(stark, 2, {10, 10}).empty());
        QVERIFY2(screenPatch(stark, 2, {33, 5}).empty(), "a strip that is longer than the focus");
        QVERIFY(!screenPatch({grey(0.3), grey(0.41)}, 2).empty() && screenPatch({grey(0.3), grey(0.39)}, 2).empty());
        QVERIFY(!screenPatch({grey(0.78), Qt::white}, 2).empty() && screenPatch({grey(0.82), Qt::white}, 2).empty());
        QVERIFY2(!screenPatch({grey(0.3), grey(0.36), grey(0.42), grey(0.36)}, 1, {20, 20}, 40).empty(),
                 "a swing in small steps");
    }

    void redCountsByItselfAndOnlyIfSaturated()
    {
        const FlashRange range = screenPatch({QColor(0, 0, 255), QColor(150, 0, 0)}, 2).at(0);
        QVERIFY(range.red && !range.general);
        COMPARE_NEAR(range.from, 1, 0.04);
        QVERIFY(screenPatch({QColor(0, 0, 255), QColor(130, 55, 55)}, 2).empty());
    }

    void aChangeInTheAmountOfRedCountsAndARedTooDimToSeeDoesNot()
    {
        // In linear light, 90 is 0.102, and 20/320 above that lies between 112 and 113.
        QVERIFY(screenPatch({QColor(90, 0, 0), QColor(113, 0, 0)}, 2).at(0).red);
        QVERIFY(screenPatch({QColor(90, 0, 0), QColor(112, 0, 0)}, 2).empty());
        QVERIFY(!screenPatch({Qt::black, QColor(30, 0, 0)}, 2).empty());
        QVERIFY(screenPatch({Qt::black, QColor(20, 0, 0)}, 2).empty());
    }

    /// The pictures are plain white or black, so that many rates can be tried without drawing.
    void everyRateFromFourToSixtyFailsInAnyPhaseAndNoneUpToThree()
    {
        const auto fails = [](double hertz, double phase, std::int64_t seed) {
            Simulation simulation(levelOf(example("flat")), Driver::preview(seed, Skill::Idle));
            return !screenLevel(simulation, 0, 2,
                                [&](const Frame& frame, const QSize& size) {
                                    QImage picture(size, QImage::Format_RGB32);
                                    picture.fill(Qt::black);
                                    if (std::fmod(frame.time * hertz + phase, 1) < 0.5)
                                        QPainter(&picture).fillRect(0, 0, 60, 40, Qt::white);
                                    return CapturedFrame{picture};
                                })
                        .value()
                        .empty();
        };
        Random random(1);
        for (int halves = 8; halves <= 120; ++halves)
            QVERIFY2(fails(halves / 2.0, random.unit(), halves), qPrintable(QString::number(halves / 2.0)));
        for (int tenths = 20; tenths <= 30; ++tenths)
            QVERIFY2(!fails(tenths / 10.0, random.unit(), tenths), qPrintable(QString::number(tenths / 10.0)));
    }

    void wallsThatBlinkFiveTimesASecondFailAndTwicePass()
    {
        const FlashRange range = screen(blinking("ON", "ON", 5), false).at(0);
        QCOMPARE(range.blamed.text(), "materials.wall");
        QVERIFY(range.general && range.from < 0.2 && range.to > 2.4);
        QCOMPARE(FlashRange::fromJson(range.json()).problem(), range.problem());
        QVERIFY(screen(blinking("ON", "ON", 2), false).empty());
    }

    void aPropThatFlashesIsBlamedAndNotTheWallBehindIt()
    {
        QJsonObject level =
            with(example("flat"), {"materials", "strobe"}, objectOf("'properties': {'_TintColor': [1, 1, 1]}"));
        level = with(
            level, {"props", "panel"},
            objectOf(
                "'material': 'strobe', 'everywhere': true, 'every': 5, 'scale': '3 * (fract({game-time} * 5) < 0.5)'"));
        QCOMPARE(screen(level, false).at(0).blamed.text(), "materials.strobe");
    }

    void reduceFlashingPassesWhateverTheExpressionsSay_data()
    {
        QTest::addColumn<QJsonObject>("level");
        for (const double hertz : {3.6, 5.0, 15.0})
            QTest::addRow("white at %g", hertz) << blinking("ON", "ON", hertz);
        QTest::newRow("red and black") << blinking("ON", "0", 5);
        QTest::newRow("dim red and cyan") << blinking("0.1 * ON", "0.1 - 0.1 * ON", 5);
        QTest::newRow("a shallow blink") << blinking("0.7 + 0.1 * ON", "0.7 + 0.1 * ON", 5);
        QTest::newRow("a rushing pattern")
            << with(blinking("1", "1", 0), {"materials", "wall", "properties", "_MainTex"},
                    objectOf("'texture': 'checker', 'offset': ['{game-time} * 3', 0]"));
    }

    void reduceFlashingPassesWhateverTheExpressionsSay()
    {
        QFETCH(const QJsonObject, level);
        QVERIFY(!screen(level, false, 1.5).empty());
        QVERIFY(screen(level, true).empty());
    }

    void reduceFlashingLetsAPictureThatStaysComeUpInFull()
    {
        Simulation simulation(levelOf(blinking("0.8 * ({game-time} > 0.1)", "0.8 * ({game-time} > 0.1)", 0)),
                              Driver::preview(1, Skill::Idle));
        Renderer renderer;
        renderer.setReducesFlashing(true);
        QList<int> levels;
        for (int frame = 0; frame < 30; ++frame) {
            simulation.advance(frame / 30.0);
            levels << renderer.capture(simulation.frame(2), {320, 160}).pixelColor(30, 80).green();
        }
        QVERIFY(std::ranges::is_sorted(levels) && levels[5] < 110);
        COMPARE_NEAR(levels.back(), 204, 1);
    }
};

THROUGHLINE_TEST(FlashTest)

} // namespace throughline

#include "flash_test.moc"
