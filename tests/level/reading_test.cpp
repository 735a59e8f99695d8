#include "core/random.h"
#include "level/reference.h"
#include "level/shader_file.h"
#include "level/writer.h"
#include "support/levels.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class ReadingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyLevelThatComesWithTheProjectHasNoProblem()
    {
        int count = 0;
        for (const char* folder : {"tests/data/examples", "levels", "resources/templates"}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.level.json"})) {
                QCOMPARE(problemsIn(readBytes(file.filePath()), file.path()), "");
                ++count;
            }
        }
        QVERIFY(count >= 7);
    }

    void readsAsIfClean_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8(readBytes(examplePath("tunnel")));
        const auto changed = [&](const QString& from, const QString& to) {
            return QString(text).replace(from, to).toUtf8();
        };
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("UTF-16, big end") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text));
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("CR and line comments") << changed("\n", " // it's \"so\"\r");
        QTest::newRow("block comments") << changed("\": ", "\": /* { */ ");
        QTest::newRow("trailing commas") << changed("]}", ",],}");
        QTest::newRow("no-break spaces") << changed("  ", "\u00a0\t");
        QTest::newRow("quoted numbers")
            << QString(text).replace(QRegularExpression("\": ([0-9.]+)"), "\": \"\\1\"").toUtf8();
        QTest::newRow("capitals") << changed("\"mode\": \"tunnel\"", "\"mode\": \"Tunnel\"")
                                         .replace("Unlit", "unlit")
                                         .replace("\"cube", "\"Cube");
        QTest::newRow("whole numbers with a point") << changed("\"sides\": 8", "\"sides\": 8.0");
    }

    void readsAsIfClean()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(problemsIn(bytes), "");
        QCOMPARE(writeLevel(readLevel(bytes)->document), writeLevel(example("tunnel")));
    }

    void windowsPathsGetForwardSlashes()
    {
        const auto read = [](QByteArray path) {
            const QByteArray text =
                QByteArray("{'music': {'file': '" + path.replace('/', '\\') + "'}}").replace('\'', '"');
            return valueAt(readLevel(text)->document, {"music", "file"});
        };
        QCOMPARE(read("music//track.ogg"), "music/track.ogg");
        QCOMPARE(read("music/track.ogg"), "music/track.ogg");
        QCOMPARE(read("my/songs/new.ogg"), "my/songs/new.ogg");
    }

    void namesThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* mode, const QByteArray& members, const char* place, const char* cause) {
            QTest::newRow(place)
                << QByteArray("{'format': 1, 'mode': '" + QByteArray(mode) + "',\n" + members + "}").replace('\'', '"')
                << QString(place) << QString(cause);
        };
        row("tunnel", "'seed': 1 'name': 'a'", "f:2:11: error: $", "expected a comma");
        row("tunnel", "'seed': 1,\n'se\\u0065d': 2", "f:3:1: error: seed", "Duplicate key");
        row("tunnel", "'name': 'Caf\xe9'", "f:2:13: error: $", "encoding");
        row("tunnel", "'look': {'fog': 0,5}", "f:2:18: error: look.fog", "decimal comma");
        row("tunnel", "'tunnel': {'sides': 2}", "f:2:21: error: tunnel.sides", "out of range");
        row("tunnel", "'tunnel': {'speed': '{eq-b}'}", "f:2:21: error: tunnel.speed", "never rules");
        row("tunnel", "'materials': {'wall': {}},\n'tunnel': {'material': 'wal'}", "f:3:24: error: tunnel.material",
            "Did you mean \"wall\"");
        row("tunnel", "'stages': [{'speeed': 1}]", "f:2:13: warning: stages[0].speeed", "Did you mean \"speed\"");
        row("tunnel", "'look': {'fog': '1 +\\t{eq-bas}'}", "f:2:23: error: look.fog", "{eq-bass}");
        row("tunnel", "'signals': {'a': '{my-b}', 'b': {'value': '1 + {my-a}'}}", "f:2:19: error: signals.a", "cycle");
        row("tunnel", "'signals': {'a': {'release': 3}, 'b': {'value': '{my-a}', 'attack': 2}}",
            "f:2:39: error: signals.b", "4 s");
        row("tunnel", "'x': 0.12345678901234567890123", "f:2:6: warning: x", "loses digits");
        row("tunnel", "'words': {'w': {'list': [' ']}}", "f:2:25: error: words.w.list", "empty");
        row("tunnel", "'stages': [{'enemies': [{'type': 'ghost'}]}]", "f:2:34: error: stages[0].enemies[0].type",
            "refers to nothing");
        row("tunnel", "'music': {'file': 'gone.ogg'}", "f:2:19: error: music.file", "missing");
        row("tunnel", "'x': " + QByteArray(64, '[') + QByteArray(64, ']'), "f:2:69: error: x[0][0]", "nesting");
        row("tunnel", "'stages': [" + QByteArray("{},").repeated(1001) + "]", "f:2:11: error: stages", "1,000");
        row("tunnel", "'props': {'p': {'count': 20000, 'every': 10}}", "f:2:26: error: props.p.count", "100,000");
        row("blocks", "'field': {'rows': 513}", "f:2:19: error: field.rows", "512");
        row("blocks", "'field': {'minOverlap': 1}", "f:2:25: error: field.minOverlap", "Raise minOverlap to 2");
        row("blocks", "'stages': [{'width': 23}]", "f:2:22: error: stages[0].width", "Lower width to 22");
        QTest::newRow("newer") << QByteArray(R"({"format": 3})") << "f:1:12: error: format" << "newer";
        QTest::newRow("no mode") << QByteArray(R"({"format": 1})") << "f:1:1: error: mode" << "missing";
        QTest::newRow("empty") << QByteArray() << "f:1:1: error: $" << "empty";
    }

    void namesThePlaceAndTheCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(problemsIn(bytes), place);
        VERIFY_CONTAINS(problemsIn(bytes), cause);
    }

    void aBadValueLeavesTheLastGoodOneInUse()
    {
        LevelCompiler compiler;
        const JsonPath green{"materials", "wall", "properties", "_TintColor", "color", 1};
        compiler.compile(with(example("flat"), green, "{eq-bass}"), {});
        const CompiledLevel broken =
            compiler.compile(with(with(example("flat"), green, "{eq-"), {"look", "fog"}, 0.5), {});
        QVERIFY(hasErrors(broken.diagnostics));
        QCOMPARE(broken.level->materials.at("wall").properties.value("_TintColor").color[1].text, "{eq-bass}");
        QCOMPARE(broken.level->look.fog.constant, 0.5);
    }

    void utf16WithoutAMarkIsRefusedForItsEncoding()
    {
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            VERIFY_CONTAINS(problemsIn(QStringEncoder(encoding)(u"{}")), "UTF-16 with a byte order mark");
    }

    void wordFilesComeInAnyEncodingAndAreComposed()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("Слова.TXT"),
                   QStringEncoder(QStringEncoder::Utf16LE,
                                  QStringEncoder::Flag::WriteBom)(u"  cafe\u0301 \r\n\r\nдва  слова\r\nab"));
        const auto level = levelOf(tunnelWith("'words': {'w': {'file': 'слова.txt', 'minLength': 3}}"), folder.path());
        QCOMPARE(level->words.at("w").words, (QStringList{"caf\u00e9", "два слова"}));
    }

    void damagedTextIsRefusedOrCompiled()
    {
        const QByteArray whole = readBytes(examplePath("tunnel"));
        const QByteArrayList scraps{"", "{", "]", "\"", ",", "/*", "\\", "-1", "null", "[]", "1e9", "\xff"};
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            QByteArray bytes = whole;
            const int at = random.below(static_cast<int>(bytes.size()));
            const int length = random.below(4);
            bytes.replace(at, length, scraps[random.below(static_cast<int>(scraps.size()))]);
            const auto file = readLevel(bytes);
            RC_ASSERT((file ? !levelOf(file->document)->stages.empty() : file.error().line > 0));
        }));
    }

    void aDamagedShaderIsReadSoundlyOrRefusedWithAReason()
    {
        const QString whole = readShader("ripples").value()->code->text;
        const QStringList scraps{"", "{", "]", "\"", ",", "/*", "*/", "-1", "null", "[]", "1e99"};
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            const int at = random.below(static_cast<int>(whole.size()));
            const int length = random.below(4);
            const auto base =
                parseShader(QString(whole).replace(at, length, scraps[random.below(static_cast<int>(scraps.size()))]));
            const auto hasARange = [](const ShaderInput& input) { return input.usual[0] < input.usual[1]; };
            RC_ASSERT((base ? std::ranges::all_of(base->inputs, hasARange) : !base.error().isEmpty()));
        }));
    }

    void compilingOnlyAnEditedMaterialGivesWhatCompilingAllDoes()
    {
        const QJsonArray values{0.25, "{eq-b}", "{eq-", "{my-none}", -7, "grid", QJsonArray{1, 2}};
        const std::vector<JsonPath> paths{{"materials", "wall", "properties", "_TintColor", "color", 1},
                                          {"materials", "wall", "properties", "_MainTex"},
                                          {"materials", "wall", "materialName"}};
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            QJsonObject document = example("flat");
            LevelCompiler quick;
            LevelCompiler whole;
            std::ignore = quick.compile(document, {});
            std::ignore = whole.compile(document, {});
            for (int edit = 0; edit < 5; ++edit) {
                const JsonPath& path = paths[std::max(0, random.below(6) - 3)];
                document = with(document, path, values[random.below(static_cast<int>(values.size()))]);
                const CompiledLevel edited = quick.compileEdited(document, {}, {path});
                const CompiledLevel expected = whole.compile(document, {});
                const auto green = [](const CompiledLevel& compiled) {
                    const auto part = compiled.level->materials.at("wall").properties.value("_TintColor").color[1];
                    return std::pair(part.text, part.constant);
                };
                RC_ASSERT(edited.level->document == expected.level->document && green(edited) == green(expected));
                RC_ASSERT(edited.diagnostics.size() == expected.diagnostics.size() && edited.assets == expected.assets);
            }
        }));
    }

    void anyValueInAnyPlaceCompiles()
    {
        const QJsonArray oddities{
            QJsonValue(), true, -1, 0, 0.5, 1e300, "", "x", QJsonArray(), QJsonArray{QJsonArray()}, QJsonObject()};
        for (const char* name : {"tunnel", "blocks"}) {
            const QJsonObject document = example(name);
            LevelCompiler compiler;
            forEachValue(document, [&](const JsonPath& path, const KeySpec&, const QJsonValue&) {
                for (const auto& oddity : path.isEmpty() ? QJsonArray() : oddities) {
                    const CompiledLevel compiled = compiler.compile(with(document, path, oddity), {});
                    QVERIFY2(compiled.level->tunnel.sides >= 3 && compiled.level->stages.front().length > 0,
                             qPrintable(path.text()));
                }
            });
        }
    }

    void theReferencePageIsCurrent()
    {
        QVERIFY2(readBytes(sourcePath("docs/reference.md")) == referencePage().toUtf8(),
                 "Run: build/bin/throughline-cli reference > docs/reference.md");
    }
};

THROUGHLINE_TEST(ReadingTest)

} // namespace throughline

#include "reading_test.moc"
