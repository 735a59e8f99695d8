#include "assets/obj_reader.h"
#include "assets/picture_file.h"
#include "scene/draw_plan.h"
#include "scene/picking.h"
#include "support/levels.h"
#include "view/renderer.h"

#include <QBuffer>
#include <QColorSpace>
#include <QProcess>
#include <QTemporaryDir>

#include <numbers>

namespace throughline {

using namespace testing;

class AssetFilesTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const QByteArray& bytes) const
    {
        writeBytes(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    static QByteArray encoded(const QImage& image, const char* format)
    {
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return buffer.data();
    }

    /// At a depth of 1 it just fills the picture, which is a square.
    static Batch sheet(const QVector4D& tint, float depth, const QString& texture = {}, const QString& mesh = "plane")
    {
        return {{{"Unlit"}, texture},
                mesh,
                {"props", mesh},
                {{.position = {0, 0, -depth}, .size = {2, 2, 2}, .tint = tint}}};
    }

    static Frame frameOf(const std::vector<Batch>& batches, const QVector3D& background = {})
    {
        return {.camera = {.fov = 90}, .atmosphere = {background}, .batches = batches};
    }

    QImage drawn(const Frame& frame) { return m_renderer->capture(frame, {90, 90}); }

    static bool isNear(const QColor& colour, const QColor& wanted, int tolerance = 2)
    {
        return std::max({std::abs(colour.red() - wanted.red()), std::abs(colour.green() - wanted.green()),
                         std::abs(colour.blue() - wanted.blue())}) <= tolerance;
    }

    static constexpr const char* letterU = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n"
                                           "f 1 2 3 4 5 6 7 8";

    QTemporaryDir m_folder;
    std::unique_ptr<Renderer> m_renderer;

private Q_SLOTS:
    void initTestCase() { m_renderer = std::make_unique<Renderer>(); }
    void cleanupTestCase() { m_renderer.reset(); }

    void seeThroughPropsAreDrawnFromFarToNearInAnyOrder()
    {
        // Half of each over what is behind it: red, then green, then blue, then red, on black.
        Batch red = sheet({1, 0, 0, 0.5}, 4);
        red.instances.push_back(sheet({1, 0, 0, 0.5}, 1).instances.front());
        std::vector<Batch> batches{red, sheet({0, 1, 0, 0.5}, 3, "none"), sheet({0, 0, 1, 0.5}, 2)};
        for (int order = 0; order < 3; ++order) {
            std::ranges::rotate(batches, batches.begin() + 1);
            QVERIFY(isNear(drawn(frameOf(batches)).pixelColor(45, 45), {128 + 16, 32, 64}));
        }
    }

    void addedLightIsDimmedOnlyByWhatIsInFrontOfIt()
    {
        for (const auto& [depth, green] : {std::pair(3.0F, 128), std::pair(1.0F, 255)}) {
            Batch light = sheet({0, 1, 0, 1}, depth);
            light.surface.shading.name = "Additive";
            QVERIFY(isNear(drawn(frameOf({light, sheet({1, 0, 0, 0.5}, 2)})).pixelColor(45, 45), {128, green, 0}));
        }
    }

    void howeverSurfacesTakeTurnsEachCopyIsDrawnOnceInFewCalls()
    {
        QVERIFY(rc::check([] {
            std::vector<Batch> batches;
            const int count = *rc::gen::inRange(1, 2000);
            for (int index = 0; index < count; ++index)
                batches.push_back(sheet({1, 1, 1, 0.5}, *rc::gen::inRange(10, 900), QString::number(index % 5)));
            const Frame frame = frameOf(batches);
            const auto calls = planDrawCalls(frame, [](const Batch&) { return BatchFacts{false, 2}; });
            std::vector<float> depths;
            for (const DrawCall& call : calls)
                std::ranges::transform(call.instances, std::back_inserter(depths),
                                       [](const Instance& each) { return each.position.z(); });
            RC_ASSERT(std::ssize(depths) == count);
            RC_ASSERT(calls.size() <= 69U);
            RC_ASSERT((count > 69 || std::ranges::is_sorted(depths)));
        }));
    }

    void pastItsBudgetAFrameKeepsTheNearestShapes()
    {
        Batch wall = sheet({1, 1, 1, 1}, 0.5);
        for (int copy = 1; copy < 5000; ++copy)
            wall.instances.push_back(sheet({1, 1, 1, 1}, 0.5F + static_cast<float>(copy) / 1e5F).instances.front());
        const Frame frame = frameOf({wall});
        const auto kept = planDrawCalls(frame, [](const Batch&) { return BatchFacts{false, 2}; }).at(0).instances;
        QVERIFY(kept.size() > 100 && kept.size() <= 200);
        QVERIFY(std::ranges::count(kept, wall.instances.front()) == 1);
    }

    void invisiblePixelsLendNoColourToTheirNeighbours()
    {
        QImage image(4, 4, QImage::Format_ARGB32);
        image.fill(qRgba(0, 0, 0, 0));
        image.setPixel(1, 1, qRgb(255, 255, 255));
        const QImage picture =
            drawn(frameOf({sheet({1, 1, 1, 1}, 1, saved("rim.png", encoded(image, "PNG")))}, {1, 1, 1}));
        for (int pixel = 0; pixel < 90 * 90; ++pixel)
            QVERIFY(isNear(picture.pixelColor(pixel % 90, pixel / 90), Qt::white));
    }

    void aColourProfileIsHeeded()
    {
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(qRgb(112, 200, 90));
        image.setColorSpace(QColorSpace::AdobeRgb);
        // Adobe's red at 112 is 0.164 of full, and its green at 200 is 0.586: sRGB's red is 1.398 × 0.164 - 0.398 ×
        // 0.586, which is below 0.
        for (const char* format : {"PNG", "JPEG"}) {
            const QImage picture =
                drawn(frameOf({sheet({1, 1, 1, 1}, 1, saved(QString("wide.") + format, encoded(image, format)))}));
            QVERIFY(isNear(picture.pixelColor(45, 45), {0, 201, 80}, 8));
        }
    }

    void aKeyColourHidesItsPixelsAtAnyDepth()
    {
        const QString script = R"(
import struct, sys, zlib
def chunk(name, data): return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
depth, kind, key, row = int(sys.argv[2]), int(sys.argv[3]), bytes.fromhex(sys.argv[4]), bytes.fromhex(sys.argv[5])
open(sys.argv[1], "wb").write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 1, depth, kind, 0, 0, 0))
    + chunk(b"tRNS", key) + chunk(b"IDAT", zlib.compress(b"\0" + row)) + chunk(b"IEND", b"")))";
        const QString path = m_folder.filePath("key.png");
        for (const auto& [arguments, other] :
             {std::pair(QStringList{"16", "2", "000012340000", "000012340000ffff00000000"}, QColor(Qt::red)),
              {{"16", "0", "1234", "1234ffff"}, Qt::white},
              {{"8", "2", "000000120000", "001200ff0000"}, Qt::red}}) {
            QCOMPARE(QProcess::execute("python3", QStringList{"-c", script, path} + arguments), 0);
            const QImage image = readPicture(path).value();
            QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
            QCOMPARE(image.pixelColor(1, 0), other);
        }
    }

    void aCutOffPictureIsAnError()
    {
        QImage image(200, 200, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 200 * 200; ++pixel)
            image.setPixel(pixel % 200, pixel / 200, pixel * 7919);
        QByteArray jpeg = encoded(image, "JPEG");
        jpeg.insert(2, QByteArray::fromHex("fffe 0004 ffd9")); // as a thumbnail would end
        QVERIFY(readPicture(saved("whole.jpg", jpeg + "a phone's video")));
        VERIFY_CONTAINS(readPicture(saved("cut.jpg", jpeg.first(jpeg.size() / 2))).error(), "cut off");
        const QByteArray png = encoded(image, "PNG");
        QVERIFY(!readPicture(saved("cut.png", png.first(png.size() / 2))));
    }

    void aConcaveFaceIsDrawnAndPickedAsItIs()
    {
        const Frame frame = frameOf({sheet({0, 0, 1, 1}, 2), sheet({1, 0, 0, 1}, 1, {}, saved("u.obj", letterU))});
        const QImage picture = drawn(frame);
        QCOMPARE(picture.pixelColor(15, 30), QColor(Qt::red));
        QCOMPARE(picture.pixelColor(45, 30), QColor(Qt::blue));
        QCOMPARE(pick(frame, {0.17, 0.33}, 1, m_renderer->loadedMeshes())->source, frame.batches[1].source);
        QCOMPARE(pick(frame, {0.5, 0.33}, 1, m_renderer->loadedMeshes())->source, frame.batches[0].source);
    }

    void anyOutlineIsFilledExactlyWhateverItsSizeAndPlace()
    {
        QVERIFY(rc::check([] {
            const auto radii = *rc::gen::container<std::vector<int>>(*rc::gen::inRange(4, 40),
                                                                     rc::gen::resize(100, rc::gen::inRange(1, 6)));
            const double scale = *rc::gen::element(1e-7, 1.0, 1e6);
            const double offset = scale * *rc::gen::element(0.0, -7.0, 1e5);
            const double side = *rc::gen::element(1.0, -1.0);
            QString text;
            QString face = "f";
            for (size_t corner = 0; corner < radii.size(); ++corner) {
                const double angle =
                    side * 2 * std::numbers::pi * static_cast<double>(corner) / static_cast<double>(radii.size());
                text += QString::asprintf("v %.17g 0 %.17g\n", offset + scale * radii[corner] * std::sin(angle),
                                          offset + scale * radii[corner] * std::cos(angle));
                face += QString(" %1").arg(corner + 1);
            }
            const Mesh mesh = readObj(text + face).value();
            // Triangles that all face the same way, and are as many as the outline needs, fill it exactly.
            RC_ASSERT(mesh.triangleCount() == std::ssize(radii) - 2);
            for (size_t first = 0; first < mesh.indices.size(); first += 3) {
                const auto at = [&](size_t corner) { return mesh.vertices[mesh.indices[first + corner]]; };
                RC_ASSERT(at(0).normal == QVector3D(0, side, 0));
                RC_ASSERT(
                    side *
                        QVector3D::crossProduct(at(1).position - at(0).position, at(2).position - at(0).position).y() >
                    -1e-6);
            }
        }));
    }

    void aFaceThatStartsWithAStraightLineHasItsNormal()
    {
        QCOMPARE(readObj("v 0 0 0\nv 1 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nf 1 2 3 4 5")->vertices[0].normal,
                 QVector3D(0, 0, 1));
    }

    void aBadShapeNamesItsLine()
    {
        VERIFY_CONTAINS(readObj("v 0 \\\n0 0\nv 1 nan 0").error(), "Line 3");
        VERIFY_CONTAINS(readObj("v 0 0 0\n\nf 1 1\n").error(), "Line 3: A face needs three");
        VERIFY_CONTAINS(readObj("v 0 0 0\nf" + QString(" 1").repeated(2001)).error(), "limit of 2,000 corners");
    }
};

THROUGHLINE_TEST(AssetFilesTest)

} // namespace throughline

#include "asset_files_test.moc"
