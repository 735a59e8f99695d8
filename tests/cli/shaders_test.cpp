#include "level/writer.h"
#include "shell.h"
#include "support/levels.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

#include <span>

namespace throughline {

using namespace testing;

class ShadersTest : public QObject {
    Q_OBJECT

    Ran run(const QString& line) const { return runInShell(m_folder->path(), line); }
    void write(const QString& name, const QString& text) const { writeBytes(m_folder->filePath(name), text.toUtf8()); }

    /// `inputs` are JSON with ' for ".
    void writeShader(const QString& name, QString inputs, const QString& body, const QString& more = {}) const
    {
        inputs = "{'INPUTS': [" + inputs + "]" + more + "}";
        write(name, "/*" + inputs.replace(u'\'', u'"') + "*/\nvoid main()\n{\n" + body + "\n}\n");
    }

    /// A plane that just fills a square picture, in front of blue walls.
    void writeLevelWith(const QString& material, const QString& filters = {}) const
    {
        QJsonObject level = tunnelWith("'look': {'bloom': 0, 'fog': 0, 'fov': 90, 'filters': [" + filters +
                                       "]}, 'tunnel': {'material': 'w'}, "
                                       "'materials': {'w': {'properties': {'_TintColor': [0, 0, 1]}}, 'm': {" +
                                       material +
                                       "}}, 'props': {'p': {'shape': "
                                       "'plane', 'material': 'm', 'every': 0, 'everywhere': true, 'position': [0, 0, "
                                       "1], 'scale': 2}}, 'stages': [{}]");
        level["format"] = 2;
        for (const QFileInfo& file : QDir(m_folder->path()).entryInfoList({"*.fs"}))
            level = with(level, {"shaders", file.baseName(), "file"}, file.fileName());
        writeBytes(m_folder->filePath("a.level.json"), writeLevel(level));
    }

    QImage picture(const QString& options = {}, const QString& level = "a.level.json")
    {
        m_said =
            run("cli render " + level + " --at 0.5 --size 100x100 --quality high --no-hud -o a.png " + options).err;
        return QImage(m_folder->filePath("a.png"));
    }

    /// As "red green blue", each to the nearest fifth, at a place from the bottom left.
    static QString fifthsAt(const QImage& image, int x = 50, int y = 50)
    {
        const QColor colour = image.pixelColor(x, 99 - y);
        const auto fifths = [](int part) {
            return std::abs(part - 51 * qRound(part / 51.0)) <= 4 ? QString::number(qRound(part / 51.0))
                                                                  : QString("~%1").arg(part);
        };
        return fifths(colour.red()) + u' ' + fifths(colour.green()) + u' ' + fifths(colour.blue());
    }

    /// Red above and green below.
    void writeTwoColours(const QString& name) const
    {
        QImage image(8, 8, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 64; ++pixel)
            image.setPixel(pixel % 8, pixel / 8, pixel < 32 ? qRgb(255, 0, 0) : qRgb(0, 255, 0));
        image.save(m_folder->filePath(name));
    }

    static constexpr const char* scene = "{'NAME': 'inputImage', 'TYPE': 'image'}";
    static constexpr const char* slowBody =
        "float sum = 0.0; for (int i = 0; i < int(rounds); ++i) sum += sin(sum + "
        "isf_FragNormCoord.x * float(i)); gl_FragColor = vec4(1.0, 1e-9 * sum, 0.0, 1.0);";

    std::optional<QTemporaryDir> m_folder;
    QString m_said;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aGeneratorIsTheRightWayUpAndKnowsTheTime()
    {
        writeShader("g.fs", "",
                    "gl_FragColor = vec4(isf_FragNormCoord.x, gl_FragCoord.y / RENDERSIZE.y, 0.8 * TIME, 1.0);");
        writeLevelWith("'materialName': 'g'");
        const QImage image = picture();
        QCOMPARE(m_said, "");
        QCOMPARE(fifthsAt(image, 20, 80), "1 4 2");
        QCOMPARE(fifthsAt(image, 60, 20), "3 1 2");
    }

    void eachKindOfInputTakesItsDefaultOrAnExpression()
    {
        // Some are named as things that the host has too.
        writeShader(
            "g.fs",
            "{'NAME': 'time', 'TYPE': 'float', 'DEFAULT': 0.2, 'MIN': 0, 'MAX': 0.8}, {'NAME': 'haze', 'TYPE': 'long', "
            "'VALUES': [1, 2, 3], 'DEFAULT': 2}, {'NAME': 'on', 'TYPE': 'bool', 'DEFAULT': true}, {'NAME': 'go', "
            "'TYPE': "
            "'event'}, {'NAME': 'background', 'TYPE': 'color', 'DEFAULT': [0.2, 0.4, 0.6, 1]}, {'NAME': 'uv', 'TYPE': "
            "'point2D', 'DEFAULT': [0.8, 0.6]}",
            "float x = isf_FragNormCoord.x;"
            "gl_FragColor = x < 0.33 ? vec4(time, float(haze) / 5.0, on, 1) : x < 0.66 ? background : vec4(uv, go, "
            "1);");
        const auto thirds = [this](const QImage& image) {
            return m_said + fifthsAt(image, 10) + ", " + fifthsAt(image) + ", " + fifthsAt(image, 90);
        };
        writeLevelWith("'materialName': 'g'");
        QCOMPARE(thirds(picture()), "1 2 5, 1 2 3, 4 3 0");
        writeLevelWith(
            "'materialName': 'g', 'properties': {'time': '2 * {eq-b}', 'haze': '5 * {eq-b} - 0.4', 'on': false, 'go': "
            "'{eq-b}', 'background': [1, '{eq-b}', 0], 'uv': ['1 - {eq-b}', 0]}");
        QCOMPARE(thirds(picture("--set eq-b=0.6")), "4 3 0, 5 3 0, 2 0 5");
    }

    void thirtyInputsAllArrive()
    {
        QStringList inputs;
        QStringList sum;
        for (int index = 0; index < 30; ++index) {
            inputs << QString("{'NAME': 'n%1', 'TYPE': 'float', 'DEFAULT': 0.02}").arg(index);
            sum << QString("n%1").arg(index);
        }
        writeShader("g.fs", inputs.join(u','), "gl_FragColor = vec4(" + sum.join(u'+') + ", n29, 0, 1);");
        writeLevelWith("'materialName': 'g', 'properties': {'n29': 0.42}");
        QCOMPARE(fifthsAt(picture()), "5 ~107 0");
    }

    void picturesAndTheSpectrumArriveAndTravelInAPack()
    {
        writeTwoColours("given.png");
        writeTwoColours("imported.png");
        writeShader(
            "g.fs",
            "{'NAME': 'given', 'TYPE': 'image'}, {'NAME': 'fft', 'TYPE': 'audioFFT'}, {'NAME': 'wave', 'TYPE': "
            "'audio'}",
            "float x = isf_FragNormCoord.x; vec2 third = vec2(2.5 / 32.0, 0.5);"
            "gl_FragColor = x < 0.33 ? IMG_THIS_PIXEL(given) : x < 0.66 ? IMG_PIXEL(own, vec2(4.0, 1.0)) : "
            "vec4(IMG_NORM_PIXEL(fft, third).r, IMG_NORM_PIXEL(wave, third).g, IMG_NORM_PIXEL(fft, vec2(0.9)).r, 1);",
            ", 'IMPORTED': {'own': {'PATH': 'imported.png'}}");
        writeShader("f.fs", scene, "gl_FragColor = IMG_NORM_PIXEL(inputImage, flipped);");
        write("f.fs", "varying vec2 flipped;\n" + readBytes(m_folder->filePath("f.fs")));
        write("f.vs", "varying vec2 flipped; void main() { isf_vertShaderInit(); flipped = vec2(1.0 - "
                      "isf_FragNormCoord.x, isf_FragNormCoord.y); }");
        writeLevelWith("'materialName': 'g', 'properties': {'given': 'given.png'}", "{'shader': 'f'}");
        QCOMPARE(run("cli check --strict a.level.json && cli pack a.level.json -o a.tlpack && mkdir b && cli format "
                     "a.tlpack -o "
                     "b/a.level.json && rm *.fs *.vs *.png")
                     .status,
                 0);
        for (const char* level : {"a.tlpack", "b/a.level.json"}) {
            const QImage image = picture("--set eq-2=0.6", level);
            QCOMPARE(m_said + fifthsAt(image, 90, 80) + ", " + fifthsAt(image, 90, 20), "5 0 0, 0 5 0");
            QCOMPARE(fifthsAt(image, 50, 80) + ", " + fifthsAt(image, 10), "0 5 0, 3 3 0");
        }
    }

    void filtersGoOverTheSceneInOrderAndUnderTheWords()
    {
        writeShader("add.fs", QString(scene) + ", {'NAME': 'red', 'TYPE': 'float'}",
                    "gl_FragColor = IMG_THIS_PIXEL(inputImage) + vec4(red, 0, 0, 0);");
        writeShader("turn.fs", scene, "gl_FragColor = IMG_PIXEL(inputImage, gl_FragCoord.xy).brga;");
        writeShader("veil.fs", "", "gl_FragColor = vec4(1.0, 0.0, 0.0, isf_FragNormCoord.y > 0.5 ? 1.0 : 0.0);");
        const QString plane = "'properties': {'_TintColor': [0.2, 0.4, 0]}";
        writeLevelWith(plane, "{'shader': 'add', 'properties': {'red': 0.4}}, {'shader': 'turn'}");
        QCOMPARE(fifthsAt(picture()), "0 3 2");
        writeLevelWith(plane, "{'shader': 'turn'}, {'shader': 'add', 'properties': {'red': 0.4}}, {'shader': 'veil'}");
        const QImage veiled = picture();
        QCOMPARE(fifthsAt(veiled, 50, 20) + ", " + fifthsAt(veiled, 50, 80), "2 1 2, 5 0 0");

        run("cli render a.level.json --at 0.5 --size 640x360 -o hud.png");
        const QImage top = QImage(m_folder->filePath("hud.png")).copy(0, 0, 640, 100);
        const auto* pixels = reinterpret_cast<const QRgb*>(top.constBits());
        QVERIFY(std::any_of(pixels, pixels + 64000, [](QRgb pixel) { return qGreen(pixel) > 200; }));
    }

    void aShadertoyShaderIsAMaterialOrAFilter()
    {
        write("toy.fs", "void mainImage(out vec4 c, in vec2 p) { vec2 uv = p / iResolution.xy;\n"
                        "c = vec4(uv.y, 0.8 * iTime, texture(iChannel0, uv).r * 0.6, 0.0); }");
        writeLevelWith("'materialName': 'toy'");
        QCOMPARE(fifthsAt(picture(), 50, 80), "4 2 3");
        writeLevelWith("'properties': {'_TintColor': [0.333, 0, 0]}", "{'shader': 'toy'}");
        QCOMPARE(fifthsAt(picture(), 50, 20), "1 2 1");
    }

    void aGeneratorsAlphaShowsWhatIsBehindIt()
    {
        writeShader("g.fs", "", "gl_FragColor = vec4(1.0, 0.0, 0.0, 0.4);");
        writeLevelWith("'materialName': 'g'");
        QCOMPARE(fifthsAt(picture(), 5, 50), "2 0 3");
    }

    void aGeneratorOnBlocksHasDarkerSidesAndAPaleRim()
    {
        writeShader("g.fs", "", "gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);");
        const QJsonObject level = objectOf(
            "'format': 2, 'mode': 'blocks', 'look': {'bloom': 0, 'fog': 0}, 'shaders': {'g': {'file': 'g.fs'}}, "
            "'materials': {'m': {'materialName': 'g'}}, 'field': {'material': 'm'}");
        writeBytes(m_folder->filePath("a.level.json"), writeLevel(level));
        run("cli render a.level.json --at 0.5 --quality high --no-hud -o a.png");
        const QImage image = QImage(m_folder->filePath("a.png")).convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
        for (const QRgb wanted : {qRgb(255, 0, 0), qRgb(102, 0, 0), qRgb(204, 102, 102)})
            QVERIFY2(std::ranges::count(pixels, wanted) > 200, qPrintable(QColor(wanted).name()));
    }

    void whatCannotBeHostedIsRefusedWithTheReason()
    {
        const QString body = "gl_FragColor = vec4(1.0);";
        writeShader("a.fs", "{'NAME': 'startImage', 'TYPE': 'image'}, {'NAME': 'endImage', 'TYPE': 'image'}", body);
        writeShader("b.fs", "", body, ", 'PASSES': [{'TARGET': 'x'}, {}]");
        writeShader("c.fs", "", body, ", 'PASSES': [{'TARGET': 'x', 'PERSISTENT': true}]");
        writeShader("d.fs", "", body, ", 'IMPORTED': {'x': {'PATH': '../x.png'}}");
        writeShader("e.fs", "", "float fine = 1.0;\ngl_FragColor = vec4(missing);");
        write("f.fs", "\n/*{\n\"INPUTS\": [}\n*/ void main() {}");
        writeLevelWith("'materialName': 'e'");
        const Ran ran = run("cli check a.level.json");
        QCOMPARE(ran.status, 1);
        for (const char* reason :
             {"is a transition", "draws in 2 passes", "keeps state", "beside the shader or below it",
              "shaders.e.file: \"e.fs\", line 5: ", "Line 3, in the header"})
            VERIFY_CONTAINS(ran.out, reason);
        QVERIFY(!picture().isNull());
    }

    void withoutADisplayCheckSaysThatAShaderWasNotCompiled()
    {
        writeShader("g.fs", "", "gl_FragColor = vec4(missing);");
        writeLevelWith("'materialName': 'g'");
        const Ran ran = run("unset DISPLAY; cli check --strict a.level.json");
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.out, "warning: shaders.g.file: It is not known whether this shader compiles");
    }

    void aBarePathCannotLeadOutOfAPack()
    {
        writeShader("g.fs", "{'NAME': 'given', 'TYPE': 'image'}", "gl_FragColor = IMG_THIS_PIXEL(given);");
        writeLevelWith("'materialName': 'g', 'properties': {'given': '../private'}");
        VERIFY_CONTAINS(run("cli check a.level.json").out, "ends in .png or .jpg");
    }

    void aVerySlowShaderIsTurnedOffAndScreeningGivesNoVerdict()
    {
        writeShader("g.fs", "{'NAME': 'rounds', 'TYPE': 'float', 'DEFAULT': 2}", slowBody);
        writeLevelWith("'materialName': 'g'");
        QCOMPARE(fifthsAt(picture()), "5 0 0");
        writeLevelWith("'materialName': 'g', 'properties': {'rounds': 3000}");
        QVERIFY(fifthsAt(picture()) != "5 0 0");
        VERIFY_CONTAINS(m_said, "\"g.fs\" is turned off");
        const Ran screened = run("cli flashes a.level.json --to 1");
        QCOMPARE(screened.status, 1);
        VERIFY_CONTAINS(screened.err, "no verdict");
    }

    void screeningAndTheGuardComeAfterAFilter()
    {
        writeShader("strobe.fs", scene, "gl_FragColor = vec4(vec3(step(0.5, fract(8.0 * TIME))), 1.0);");
        writeLevelWith("", "{'shader': 'strobe'}");
        VERIFY_CONTAINS(run("cli flashes a.level.json --to 2").out, "general flashes");
        QCOMPARE(run("cli flashes a.level.json --to 2 --reduce-flashing").status, 0);
        VERIFY_CONTAINS(run("cli render a.level.json --at 0 --to 2 --size 160x90 -o frames").err, "has dimmed it");
        QCOMPARE(run("cli flashes frames --fps 30").status, 0);
    }
};

THROUGHLINE_TEST(ShadersTest)

} // namespace throughline

#include "shaders_test.moc"
