#include "assets/shader_source.h"
#include "assets/shader_trial.h"
#include "editor_fixture.h"
#include "gallery/picture_grid.h"
#include "graph/graph_model.h"
#include "level/built_ins.h"
#include "level/shader_file.h"
#include "output/pack_writer.h"
#include "player/player_window.h"
#include "session/settings.h"
#include "window/outline.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QListWidget>
#include <QSignalSpy>

namespace throughline {

using namespace testing;

class ShaderEditingTest : public QObject {
    Q_OBJECT

    static QJsonObject plainWalls()
    {
        return tunnelWith("'look': {'bloom': 0, 'fog': 0}, 'tunnel': {'material': 'wall'}, 'materials': {'wall': {}}, "
                          "'stages': [{'seconds': 60}]");
    }

    static QByteArray shaderOf(const QByteArray& colour)
    {
        return R"(/*{"INPUTS": [{"NAME": "paint", "LABEL": "Wall paint", "TYPE": "color", "DEFAULT": [1, 0, 1, 1]},
                                {"NAME": "rounds", "TYPE": "float"}]}*/
            void main() {
                float sum = 0.0;
                for (int i = 0; i < int(rounds); ++i) sum += sin(sum + isf_FragNormCoord.x * float(i));
                gl_FragColor = )" +
               colour + " + 1e-9 * sum; }";
    }

    static void dropOnWalls(Editor& editor)
    {
        writeBytes(editor.path("mine.fs"), shaderOf("paint"));
        editor.bench().selection.select({"materials", "wall"});
        editor.drop(editor.path("mine.fs"));
    }

    static QString problemsOf(Editor& editor)
    {
        QStringList messages;
        for (const Diagnostic& problem : editor.bench().problems.open())
            messages << problem.message;
        return messages.join(u'\n');
    }

    QString m_opened;

public Q_SLOTS:
    void open(const QUrl& url) { m_opened = url.toLocalFile(); }

private Q_SLOTS:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "open"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void aDroppedGeneratorHasRowsAndSocketsAndFollowsItsFile()
    {
        Editor editor(with(plainWalls(), {"materials", "wall", "properties", "_TintColor"}, QJsonArray{0, 1, 0}));
        dropOnWalls(editor);
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 255));
        QCOMPARE(editor.value({"format"}), 2);
        editor.typeInto({"materials", "wall", "properties", "paint", "color", 1}, "1 - {in-m}");
        QCOMPARE(editor.value({"materials", "wall", "properties", "paint", "color"}),
                 QJsonArray({1, "1 - {in-m}", 1, 1}));
        QTRY_COMPARE(editor.wallPixel(), QColor(Qt::white));
        const GraphModel graph(editor.document().json(), {"materials", "wall"}, editor.document().level().table, {},
                               editor.document().schema());
        QCOMPARE(graph.nodes().back().inputs.back().label, "Rounds");

        editor.click("Edit the shader");
        QCOMPARE(m_opened, editor.path("mine.fs"));
        writeBytes(m_opened, shaderOf("paint * vec4(0, 1, 0, 1)"));
        QTRY_COMPARE(editor.wallPixel(), QColor(Qt::green));
        for (const auto& [broken, message] : {std::pair(shaderOf("pint"), "\"mine.fs\", line 6: "),
                                              std::pair(QByteArray("/*{\"INPUTS"), "in the header")}) {
            writeBytes(m_opened, broken);
            QTRY_VERIFY(problemsOf(editor).contains(message));
            QTest::qWait(200);
            QCOMPARE(editor.wallPixel(), QColor(Qt::green));
        }
        writeBytes(m_opened, shaderOf("paint * vec4(0, 0, 1, 1)"));
        QTRY_COMPARE(editor.wallPixel(), QColor(Qt::blue));
        QTRY_COMPARE(problemsOf(editor), "");
    }

    void savingSaysThatAShaderFromElsewhereIsNowACopy()
    {
        Editor editor(plainWalls());
        const QTemporaryDir elsewhere;
        writeBytes(elsewhere.filePath("far.fs"), shaderOf("paint"));
        editor.drop(elsewhere.filePath("far.fs"));
        QTRY_VERIFY(editor.value({"shaders", "far"}).isObject());
        const QSignalSpy messages(&editor.bench(), &Workbench::message);
        QVERIFY(editor.files().save());
        VERIFY_CONTAINS(messages.last().at(0).toString(), "edit the copy \"far.fs\" beside the level");
    }

    void aShaderThatAnInputMakesSlowIsTurnedOffUntilThatIsLowered()
    {
        Editor editor(plainWalls());
        dropOnWalls(editor);
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 255));
        const JsonPath rounds{"materials", "wall", "properties", "rounds", "value"};
        editor.bench().set(rounds, 4000, {});
        QTRY_VERIFY_WITH_TIMEOUT(problemsOf(editor).contains("is turned off"), 30000);
        editor.bench().set(rounds, 1, {});
        QTRY_COMPARE(problemsOf(editor), "");
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 255));
    }

    void aFilterIsDroppedAndShadertoyTextIsPasted()
    {
        Editor editor(plainWalls());
        writeBytes(editor.path("f.fs"), R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}]}*/
            void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage) * vec4(1, 1, 0, 1); })");
        editor.drop(editor.path("f.fs"));
        QTRY_COMPARE(editor.wallPixel(), QColor(Qt::yellow));
        QTRY_VERIFY(!editor.named<QAbstractButton>("Edit the shader")->visibleRegion().isEmpty());
        editor.bench().selection.select({"materials", "wall"});
        QApplication::clipboard()->setText("void mainImage(out vec4 c, vec2 p) { c = vec4(0, 1, 1, 0); }");
        editor.outline().findChild<QTreeWidget*>()->setFocus();
        Editor::press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(editor.wallPixel(), QColor(Qt::green));
        QCOMPARE(editor.value({"shaders", "pasted", "file"}), "shaders/pasted.fs");
    }

    void aCopiedBaseMaterialKeepsItsSettings()
    {
        Editor editor(with(plainWalls(), {"materials", "wall"},
                           objectOf("'materialName': 'Neon', 'properties': {'_Glow': 0.9}")));
        editor.bench().selection.select({"materials", "wall"});
        editor.click("Copy this base material");
        QCOMPARE(m_opened, editor.path("shaders/my-neon.fs"));
        QCOMPARE(editor.value({"materials", "wall"}),
                 objectOf("'materialName': 'my-neon', 'properties': {'_Glow': 0.9}"));
        QCOMPARE(editor.document().diagnostics(), Diagnostics());
    }

    void theCopyOfEachBaseMaterialDrawsWhatItDraws()
    {
        const QTemporaryDir folder;
        Renderer renderer;
        for (const BaseMaterial& base : materialBank()) {
            writeBytes(folder.filePath(base.name + ".fs"), copyOfBaseMaterial(base).toUtf8());
            const QJsonObject level = with(plainWalls(), {"shaders", "copy", "file"}, base.name + ".fs");
            const auto pictureWith = [&](const QString& name) {
                Simulation simulation(levelOf(with(level, {"materials", "wall", "materialName"}, name), folder.path()),
                                      {});
                simulation.seek(2);
                return renderer.capture(simulation.frame(2), {128, 64});
            };
            QVERIFY2(pictureWith("copy") == pictureWith(base.name), qPrintable(base.name));
        }
    }

    void theGalleriesOfferEachBuiltInShaderAndAllCompile()
    {
        Editor editor(plainWalls());
        for (const QString& name : builtInShaders()) {
            writeBytes(editor.path(name + ".fs"), readShader(name).value()->code->text.toUtf8());
            const auto copy = readShader(editor.path(name + ".fs")).value();
            QCOMPARE(tryShader(ShaderUse::withDefaults(copy, copy->isFilter())).message, "");
        }
        const auto choose = [&](const QString& name) {
            editor.inNext<PictureGrid>([name](PictureGrid& gallery) {
                auto* list = gallery.findChild<QListWidget*>();
                list->setCurrentItem(list->findItems(name, Qt::MatchExactly).at(0));
                QTest::keyClick(list, Qt::Key_Return);
            });
        };
        editor.bench().selection.select({"materials", "wall"});
        choose("Glass");
        editor.click("Browse…");
        QTRY_COMPARE(editor.value({"shaders", "glass", "file"}), "glass");
        choose("Halftone");
        editor.command("Add a filter");
        QTRY_COMPARE(editor.value({"look", "filters", 0, "shader"}), "halftone");
        QCOMPARE(editor.document().diagnostics(), Diagnostics());
        const GraphModel graph(editor.document().json(), {"look"}, editor.document().level().table, {},
                               editor.document().schema());
        QCOMPARE(graph.nodes().back().inputs.back().label, "halftone Angle");
        choose("Shockwave");
        editor.command("Add a filter");
        QTRY_COMPARE(editor.value({"look", "filters", 1, "properties", "progress", "value"}), "fract({song-bar})");
        QCOMPARE(editor.document().diagnostics(), Diagnostics());
    }

    void thePlayerAsksBeforeItRunsAPacksShaders()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("mine.fs"), shaderOf("paint"));
        const QJsonObject level =
            with(with(plainWalls(), {"shaders", "s", "file"}, "mine.fs"), {"materials", "wall", "materialName"}, "s");
        QVERIFY(writePack(level, folder.path(), folder.filePath("a.tlpack")));
        Settings().setValue("player/warnedOfFlashing", true);
        Settings().setValue("player/fullScreen", false);
        for (const auto& [answer, runs] : {std::pair("Play without them", false), std::pair("Run the shaders", true)}) {
            Worked<PlayerWindow> player;
            player.show();
            player.answer(answer);
            player.start(folder.filePath("a.tlpack"));
            VERIFY_CONTAINS(player.question, "shaders of its own");
            QCOMPARE(player.session().simulation().frame(1).batches.at(0).surface.shading.own != nullptr, runs);
        }
        Settings().clear();
    }
};

THROUGHLINE_TEST(ShaderEditingTest)

} // namespace throughline

#include "shader_editing_test.moc"
