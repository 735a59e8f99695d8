#include "check/flash_screening.h"
#include "level/material_bank.h"
#include "support/levels.h"
#include "view/composed_picture.h"
#include "view/flash_probe.h"
#include "view/frame_drawer.h"
#include "view/renderer.h"

#include <QDir>
#include <QJsonArray>
#include <QPainter>

namespace throughline {

using namespace testing;

class GuardedPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{320, 180};
    static constexpr float aspect = 16.0F / 9;

    static QJsonObject wallsOf(const QString& red, const QString& rest)
    {
        return with(example("flat"), {"materials", "wall", "properties", "_TintColor"}, QJsonArray{red, rest, rest});
    }

    struct Film {
        int framesChanged = 0;
        bool endsUnchanged = true;
        bool failsAsWritten = false;
        bool failsAsShown = false;
    };

    /// Draws it with the guard and without. `alter` may change each frame.
    Film filmOf(Simulation& simulation, double from, double to, double framesASecond,
                const std::function<void(Frame&)>& alter = {})
    {
        Renderer guarded;
        guarded.setQuality({});
        FlashScreen written(size, size / 3);
        FlashScreen shown(size, size / 3);
        Film film;
        simulation.seek(from);
        for (int index = 0; from + index / framesASecond < to; ++index) {
            simulation.advance(from + index / framesASecond);
            Frame frame = simulation.frame(aspect);
            if (alter)
                alter(frame);
            const QImage plain = m_plain->capture(frame, size);
            const QImage picture = guarded.captureNext(frame, size, frame.time);
            written.addFrame(plain, frame.time);
            shown.addFrame(picture, frame.time);
            film.endsUnchanged = picture == plain;
            film.framesChanged += film.endsUnchanged ? 0 : 1;
        }
        film.failsAsWritten = !written.ranges().empty();
        film.failsAsShown = !shown.ranges().empty();
        return film;
    }

    Film filmOf(const QJsonObject& document, double seconds, double framesASecond = 30,
                const std::function<void(Frame&)>& alter = {})
    {
        Simulation simulation(levelOf(document), Driver::preview(1, Skill::Average));
        return filmOf(simulation, 0, seconds, framesASecond, alter);
    }

    std::unique_ptr<Renderer> m_plain;

private Q_SLOTS:
    void initTestCase()
    {
        m_plain = std::make_unique<Renderer>();
        m_plain->setQuality({});
    }

    void cleanupTestCase() { m_plain.reset(); }

    void theProbeSeesThePicturesOwnPixelsWithItsHudAndWords_data()
    {
        QTest::addColumn<QSize>("large");
        QTest::addColumn<double>("scale");
        QTest::newRow("stretched twofold") << QSize(1002, 564) << 0.5;
        QTest::newRow("stretched by an odd amount") << QSize(1001, 563) << 0.6;
    }

    void theProbeSeesThePicturesOwnPixelsWithItsHudAndWords()
    {
        QFETCH(const QSize, large);
        QFETCH(const double, scale);
        Simulation simulation(levelOf(example("tunnel")), Driver::preview(1, Skill::Idle));
        simulation.seek(6);
        Frame frame = simulation.frame(aspect);
        QVERIFY(!frame.labels.empty());
        frame.hud->cue = {QString(30, u'█'), 0.6F};
        FrameDrawer drawer(nullptr);
        const FrameGraph::Parts all = FrameGraph::Scene | FrameGraph::Readback | FrameGraph::Probe;
        drawer.stage(frame, large, {scale}, {});
        for (int settling = 0; settling < 2; ++settling)
            drawer.draw(all);
        const CaptureReply picture = drawer.requestScene();
        const CaptureReply probed = drawer.requestSamples();
        QVERIFY(drawer.drawUntilAnswered(all, {&picture, &probed}));
        QImage whole(large, QImage::Format_RGB32);
        composePicture(whole, picture->image(), drawer.spritesAsShown(), true);
        const QImage wanted = FlashGuard::samplesOf(whole);
        const QImage found = FlashProbe::samplesIn(*probed, FlashProbe::Scene::AsShown, drawer.spritesAsShown(), large);
        for (int y = 0; y < wanted.height(); ++y) {
            for (int x = 0; x < wanted.width(); ++x)
                COMPARE_NEAR(qGreen(found.pixel(x, y)), qGreen(wanted.pixel(x, y)), 3);
        }
    }

    void aHalfSizeSceneIsStretchedByQuarters()
    {
        QImage scene(2, 2, QImage::Format_RGB32);
        for (const auto& [x, y] : {std::pair(0, 0), std::pair(1, 0), std::pair(0, 1), std::pair(1, 1)})
            scene.setPixel(x, y, qRgb(240 * x, 80 * y, 255));
        for (const QSize& size : {QSize(4, 4), QSize(3, 4), QSize(4, 3)}) {
            QImage picture(size, QImage::Format_RGB32);
            composePicture(picture, scene, {}, true);
            constexpr std::array quarters{0, 1, 3, 4};
            for (int y = 0; y < size.height(); ++y) {
                for (int x = 0; x < size.width(); ++x)
                    QCOMPARE(picture.pixel(x, y), qRgb(60 * quarters.at(x), 20 * quarters.at(y), 255));
            }
        }
    }

    void whatStaysUnderTheThresholdsIsNotTouched_data()
    {
        QTest::addColumn<QString>("light");
        QTest::newRow("just under three a second") << "fract({game-time} * 2.9) < 0.5";
        QTest::newRow("three quick flashes")
            << "({game-time} > 0.5) * ({game-time} < 1.1) * (fract({game-time} * 5) > 0.5)";
        QTest::newRow("a shallow strobe") << "0.3 * (fract({game-time} * 10) < 0.5)";
    }

    void whatStaysUnderTheThresholdsIsNotTouched()
    {
        QFETCH(const QString, light);
        QCOMPARE(filmOf(wallsOf(light, light), 2.5).framesChanged, 0);
    }

    void aStretchOfEachSampleIsNotTouched()
    {
        for (const QFileInfo& file : QDir(sourcePath("levels")).entryInfoList({"*.level.json"})) {
            const auto level = levelOf(readLevelFile(file.filePath()).value().document, file.path());
            Simulation simulation(level, Driver::preview(level->seed, Skill::Average));
            simulation.setSong(loadSong(resolveAsset(level->folder, level->music.file), {}).value());
            // One renderer draws both pictures: two can differ in a few pixels of Paper Wings, with no guard involved.
            Renderer renderer;
            renderer.setQuality({});
            simulation.seek(70);
            for (int index = 0; index < 60; ++index) {
                simulation.advance(70 + index / 30.0);
                const Frame frame = simulation.frame(aspect);
                const QImage guarded = renderer.captureNext(frame, size, frame.time);
                QVERIFY2(!renderer.guard().isLimiting(), qPrintable(file.fileName()));
                QVERIFY2(guarded == renderer.capture(frame, size), qPrintable(file.fileName()));
            }
        }
    }

    void noStrobeGetsThrough()
    {
        Random random(1);
        for (int strobe = 0; strobe < 6; ++strobe) {
            const double hertz = random.between(3.6, 11);
            const double phase = random.unit();
            const double duty = random.between(0.4, 0.6);
            const QString on = QString("(fract({game-time} * %1 + %2) < %3)").arg(hertz).arg(phase).arg(duty);
            const QJsonObject level =
                strobe % 3 == 0 ? wallsOf("0.3 + 0.3 * " + on, "0") : wallsOf(on, strobe % 3 == 1 ? on : "1 - " + on);
            const Film film = filmOf(level, 2.5, random.between(24, 40));
            QVERIFY2(film.failsAsWritten && !film.failsAsShown, qPrintable(on));
        }
    }

    void onlyAShortTouchOfTheLimitIsSkippedAndNotDimmed_data()
    {
        QTest::addColumn<double>("area");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<double>("blinksUntil");
        QTest::addColumn<bool>("isLimited");
        QTest::newRow("one flash too many, just over the area") << 0.27 << 4.0 << 1.0 << false;
        QTest::newRow("the same, well over it") << 0.5 << 4.0 << 1.0 << true;
        QTest::newRow("a slow strobe, just over it") << 0.27 << 3.6 << 5.0 << true;
        QTest::newRow("a fast strobe, just over it") << 0.27 << 15.0 << 5.0 << true;
    }

    void onlyAShortTouchOfTheLimitIsSkippedAndNotDimmed()
    {
        QFETCH(const double, area);
        QFETCH(const double, hertz);
        QFETCH(const double, blinksUntil);
        const QSize focus = FlashGuard::gridSize / 3;
        FlashGuard guard;
        FlashScreen shown(FlashGuard::gridSize, focus);
        int skipped = 0;
        for (int index = 0; index < 300 && !guard.isLimiting(); ++index) {
            const double now = index / 60.0;
            QImage picture(FlashGuard::gridSize, QImage::Format_RGB32);
            picture.fill(Qt::black);
            if (now < blinksUntil && std::fmod(now * hertz, 1) >= 0.5)
                QPainter(&picture).fillRect(0, 0, qRound(area * focus.width()), focus.height(), Qt::white);
            if (guard.allows(picture, now)) {
                guard.addShown(picture, now);
                shown.addFrame(picture, now);
            } else if (guard.trySkipping(picture, now)) {
                ++skipped;
            } else {
                guard.startLimiting(now);
            }
        }
        QTEST(guard.isLimiting(), "isLimited");
        QCOMPARE(skipped > 0, area < 0.3);
        QVERIFY(shown.ranges().empty());
    }

    void aWindowSlowsDownOnlyWhileMuchOfThePictureFlashes()
    {
        for (const auto& [rows, hertz, slows] : {std::tuple(180, 3.0, false), {8, 8.0, false}, {13, 8.0, true}}) {
            FlashGuard guard;
            for (int index = 0; index <= 120; ++index) {
                QImage picture(size, QImage::Format_RGB32);
                picture.fill(Qt::black);
                if (std::fmod(index / 60.0 * hertz + 0.01, 1) >= 0.5)
                    QPainter(&picture).fillRect(0, 0, size.width(), rows, Qt::white);
                guard.addShown(FlashGuard::samplesOf(picture), index / 60.0);
            }
            QCOMPARE(guard.isCloseToLimit(2), slows);
            QVERIFY(!guard.isCloseToLimit(3));
        }
    }

    void hugeWordsThatBlinkDoNotGetThroughEither()
    {
        const Film film = filmOf(wallsOf("0", "0"), 3, 30, [](Frame& frame) {
            frame.labels.assign(std::fmod(frame.time, 0.2) < 0.1 ? 4 : 0,
                                {.text = QString(400, u'█'), .anchor = {0.5, 0.3}});
        });
        QVERIFY(film.failsAsWritten && !film.failsAsShown);
    }

    void thePictureIsAsWrittenAgainSoonAfterAStrobeEnds()
    {
        const QString light = "max({game-time} > 1, fract({game-time} * 8) < 0.5)";
        const Film film = filmOf(wallsOf(light, light), 4.2);
        QVERIFY(film.framesChanged > 0 && film.endsUnchanged && !film.failsAsShown);
    }

    /// In the template's faster stage.
    void everyBaseMaterialPassesOnTheTemplatesWalls()
    {
        const QJsonObject tunnel = readLevelFile(sourcePath("resources/templates/tunnel.level.json")).value().document;
        for (const BaseMaterial& base : materialBank()) {
            Simulation simulation(
                levelOf(with(tunnel, {"materials", "wall"}, QJsonObject{{"materialName", base.name}})),
                Driver::preview(1, Skill::Novice));
            const auto ranges = screenLevel(simulation, 25.5, 28, [&](const Frame& frame, const QSize& wanted) {
                return CapturedFrame{m_plain->capture(frame, wanted)};
            });
            QVERIFY2(ranges.value().empty(), qPrintable(base.name));
        }
    }
};

THROUGHLINE_TEST(GuardedPicturesTest)

} // namespace throughline

#include "guarded_pictures_test.moc"
