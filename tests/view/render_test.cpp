#include "level/built_ins.h"
#include "level/material_bank.h"
#include "simulation/simulation.h"
#include "support/levels.h"
#include "view/graphics.h"
#include "view/renderer.h"
#include "view/word_sprites.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QScreen>
#include <QTemporaryDir>
#include <QWindow>

namespace throughline {

using namespace testing;

const bool drawsWithAGui = useApplication([](int& argc, char** argv) {
    if (const auto display = prepareGraphics(); !display)
        qFatal("%s", qPrintable(display.error()));
    return std::make_unique<QGuiApplication>(argc, argv);
});

class RenderTest : public QObject {
    Q_OBJECT

    QImage picture(const QJsonObject& document, const Pins& pins = {}, const QString& folder = {})
    {
        Simulation simulation(levelOf(document, folder), Driver::preview(1, Skill::Idle));
        simulation.setPins(pins);
        simulation.seek(3);
        Frame frame = simulation.frame(16.0F / 9);
        frame.hud.reset();
        return m_renderer->capture(frame, {320, 180});
    }

    static int colourCount(const QImage& image)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return static_cast<int>(QSet<QRgb>(pixels, pixels + image.width() * image.height()).size());
    }

    struct ShownWindow : QWindow {
        ShownWindow()
        {
            setSurfaceType(RasterSurface);
            resize(960, 540);
            show();
            std::ignore = QTest::qWaitForWindowExposed(this);
        }

        QImage onScreen() const { return screen()->grabWindow(winId()).toImage(); }
    };

    std::unique_ptr<Renderer> m_renderer;

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(checkOpenGl());
        m_renderer = std::make_unique<Renderer>();
    }

    void cleanupTestCase() { m_renderer.reset(); }

    void eachTraitHasABadgeOfItsOwnShape()
    {
        QList<QImage> shapes;
        for (int badge = 0; badge <= static_cast<int>(Badge::Clears); ++badge) {
            SpriteCache cache;
            const Label label{.text = "word", .badges = {static_cast<Badge>(badge)}};
            const QImage shape = wordSprites({label}, {1280, 720}, 1, {}, cache)
                                     .at(0)
                                     .image.copy(8, 6, 26, 26)
                                     .convertToFormat(QImage::Format_RGB32)
                                     .convertToFormat(QImage::Format_Mono, Qt::ThresholdDither);
            for (const QImage& other : std::as_const(shapes)) {
                int differing = 0;
                for (int pixel = 0; pixel < 26 * 26; ++pixel)
                    differing += shape.pixel(pixel % 26, pixel / 26) != other.pixel(pixel % 26, pixel / 26) ? 1 : 0;
                QVERIFY2(differing > 50, qPrintable(QString::number(badge)));
            }
            shapes << shape;
        }
    }

    void noWordCoversABossAndItsOwnStaysRightBelowIt()
    {
        std::vector<Label> labels(20, {.text = "escort", .anchor = {0.5, 0.5}});
        labels.push_back({.text = "chief", .anchor = {0.5, 0.5}, .clearance = 0.15F, .isBoss = true});
        SpriteCache cache;
        const std::vector<Sprite> sprites = wordSprites(labels, {1280, 720}, 1, {}, cache);
        const QRect boss(640 - 108, 360 - 108, 216, 216);
        QCOMPARE(sprites.size(), 21);
        QVERIFY(std::ranges::none_of(sprites, [&](const Sprite& sprite) { return sprite.place.intersects(boss); }));
        QVERIFY(std::abs(sprites[0].place.center().x() - 640) <= 1 && sprites[0].place.top() - boss.bottom() < 6);
    }

    void theBeatsBarsTouchTheWordOnTheBeat()
    {
        for (const auto& [toBeat, gap] : {std::pair(0.0F, 0), std::pair(0.5F, 26)}) {
            SpriteCache cache;
            const std::vector<Sprite> sprites =
                wordSprites({{.text = "word", .anchor = {0.5, 0.5}, .toBeat = toBeat}}, {1280, 720}, 1, {}, cache);
            QCOMPARE(sprites.at(1).place.left() - sprites.at(2).place.right() - 1, gap);
        }
    }

    void theWallHasExactlyTheColourOfItsExpressions()
    {
        const auto wall = [&](double beat, double miss) {
            return picture(example("flat"), {{"eq-b", beat}, {"in-m", miss}}).pixelColor(30, 90);
        };
        QCOMPARE(wall(0, 0), QColor(0, 0, 255));
        QCOMPARE(wall(1, 0), QColor(255, 255, 255));
        QCOMPARE(wall(1, 1), QColor(255, 0, 0));
        QCOMPARE(wall(0, 1), QColor(0, 0, 0));
        QCOMPARE(wall(0.2, 0), QColor(51, 51, 255));
    }

    void thingsThatShowThroughEachOtherAreDrawnInTheFramesOrder()
    {
        // Both are at one place, so the later one is on top whichever was made first.
        for (const auto& [first, second] : {std::pair("plane", "cube"), std::pair("cube", "plane")}) {
            const auto glass = [](const char* shape, const char* colour) {
                return objectOf(QString("'shape': '%1', 'every': 0, 'everywhere': true, 'position': [0, 0, 3], "
                                        "'scale': [2, 2, 0.001], 'material': 'white', 'tint': [%2, 0.9]")
                                    .arg(shape, colour));
            };
            const QJsonObject level =
                with(with(example("flat"), {"materials", "white"}, QJsonObject()), {"props"},
                     QJsonObject{{"a", glass(first, "1, 0, 0")}, {"b", glass(second, "0, 1, 0")}});
            const QColor middle = picture(level).pixelColor(160, 90);
            QVERIFY2(middle.green() > 4 * middle.red(), qPrintable(middle.name()));
        }
    }

    void theTunnelHasNoSeams()
    {
        const QJsonObject bent = with(with(example("flat"), {"stages", 0, "turns"}, objectOf("'left': 1, 'up': 1")),
                                      {"tunnel", "rotation"}, "7 * {obj-i}");
        QCOMPARE(colourCount(picture(bent)), 1);
    }

    void theExamplesShowSomething()
    {
        for (const char* name : {"tunnel", "blocks"})
            QVERIFY(colourCount(picture(example(name))) > 100);
    }

    void everyLookChangesThePicture()
    {
        const QJsonObject plain = with(example("tunnel"), {"look"}, objectOf("'bloom': 0"));
        for (const KeySpec& look : levelSpec().child("look")->children) {
            if (look.is(&Look::filters))
                continue;
            QVERIFY2(picture(with(plain, {"look", look.key},
                                  look.isColour ? QJsonValue(QJsonArray{1, 0, 0}) : look.sliderRange()[1])) !=
                         picture(plain),
                     qPrintable(look.key));
        }
    }

    void everyShapeAndTextureLooksDifferent()
    {
        QList<QImage> seen;
        const QJsonObject level = with(
            example("flat"), {"props", "p"},
            objectOf("'every': 0, 'everywhere': true, 'position': [0, 0, 3], 'rotation': [30, 40, 0], 'scale': 2"));
        for (const QString& shape : builtInShapes())
            seen << picture(with(level, {"props", "p", "shape"}, shape));
        for (const QString& texture : builtInTextures())
            seen << picture(with(example("flat"), {"materials", "wall", "properties", "_MainTex"}, texture));
        for (const QImage& each : seen)
            QCOMPARE(seen.count(each), 1);
    }

    void aTextureFileIsMultipliedByTheTintAndReadAgainWhenItChanges()
    {
        const QTemporaryDir folder;
        const QJsonObject level = with(example("flat"), {"materials", "wall", "properties", "_MainTex"}, "обои.png");
        for (const QColor& colour : {QColor(200, 100, 50), QColor(10, 20, 30)}) {
            QImage texture(5, 3, QImage::Format_RGB32);
            texture.fill(colour);
            QTest::qSleep(20);
            QVERIFY(texture.save(folder.filePath("обои.png")));
            m_renderer->refreshAssets();
            QCOMPARE(picture(level, {{"eq-b", 1}}, folder.path()).pixelColor(30, 90), colour);
        }
    }

    void aWindowShowsNoFrameUntilAllOfItsShadersAreCompiled()
    {
        QJsonObject level = example("flat");
        for (int index = 0; index < 6; ++index) {
            const QString name = materialBank()[index].name;
            level = with(level, {"materials", name}, QJsonObject{{"materialName", name}});
            level = with(level, {"props", name},
                         QJsonObject{{"material", name},
                                     {"every", 0},
                                     {"everywhere", true},
                                     {"position", QJsonArray{index - 2.5, 0, 4}}});
        }
        Simulation simulation(levelOf(level), Driver::preview(1, Skill::Idle));
        simulation.seek(3);
        const Frame frame = simulation.frame(16.0F / 9);
        ShownWindow window;
        Renderer renderer(&window);
        renderer.draw({});
        const QImage empty = window.onScreen();
        const QImage whole = m_renderer->capture(frame, window.size());

        int framesHeldBack = 0;
        for (renderer.draw(frame); window.onScreen() == empty && framesHeldBack < 20; renderer.draw(frame))
            ++framesHeldBack;
        QCOMPARE(window.onScreen(), whole);
        QVERIFY(framesHeldBack >= 2);
    }

    void wordsNeverCoverEachOtherOrLeaveThePicture()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QStringList words{"bit", "firewall", "שלום", "日本語", "a phrase of several words"};
            std::vector<Label> labels(1 + random.below(14));
            for (Label& label : labels)
                label = {.text = words[random.below(5)],
                         .anchor = {0.5 + 0.3 * random.bell(), 0.5 + 0.05 * random.bell()}};
            SpriteCache cache;
            const std::vector<Sprite> sprites = wordSprites(labels, {1280, 720}, 1, {}, cache);
            RC_ASSERT(sprites.size() == labels.size());
            for (const Sprite& sprite : sprites) {
                RC_ASSERT(QRect(0, 0, 1280, 720).contains(sprite.place));
                RC_ASSERT(std::ranges::count_if(
                              sprites, [&](const Sprite& other) { return other.place.intersects(sprite.place); }) == 1);
            }
        }));
    }

    void aWordStandsOutOnAWhiteWallAndStaysSharpWhenTheSceneIsNot()
    {
        Frame frame{.atmosphere = {.background = {1, 1, 1}}, .labels = {{.text = "readable", .anchor = {0.5, 0.5}}}};
        const QImage full = m_renderer->capture(frame, {1280, 720});
        QVERIFY(full.pixelColor(640, 366).lightness() < 60);
        m_renderer->setQuality({0.5});
        QCOMPARE(m_renderer->capture(frame, {1280, 720}), full);
        m_renderer->setQuality({1});
        frame.labels.front().typed = 3;
        QVERIFY(m_renderer->capture(frame, {1280, 720}) != full);
    }
};

THROUGHLINE_TEST(RenderTest)

} // namespace throughline

#include "render_test.moc"
