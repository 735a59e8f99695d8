#include "editor_fixture.h"
#include "forms/expression_box.h"
#include "forms/value_slider.h"
#include "graph/graph_view.h"
#include "style/theme.h"
#include "view/graphics.h"
#include "window/outline.h"

#include <QColorDialog>
#include <QCompleter>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QTreeWidget>

namespace throughline {

using namespace testing;

const bool runsTheEditor = useApplication([](int& argc, char** argv) {
    if (const auto display = prepareGraphics(); !display)
        qFatal("%s", qPrintable(display.error()));
    auto application = std::make_unique<QApplication>(argc, argv);
    theme::apply(*application);
    return application;
});

class EditingTest : public QObject {
    Q_OBJECT

    const JsonPath m_red{"materials", "wall", "properties", "_TintColor", "color", 0};

private Q_SLOTS:
    void editAColourSeeItUndoSaveAndReopen()
    {
        Editor editor(example("flat"));
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 255));
        const QPoint wall = editor.viewport().mapToGlobal(QPoint(60, 200));
        xdotool({"mousemove", QString::number(wall.x()), QString::number(wall.y()), "click", "1"});
        QCOMPARE(editor.bench().selection.entity(), m_red.first(2));

        editor.typeInto(m_red, "0.2 + 0.8");
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 255));
        Editor::press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 255));
        QVERIFY(!editor.isWindowModified());

        editor.typeInto(m_red, "0.4");
        Editor::press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!editor.isWindowModified());
        QVERIFY(editor.files().open(examplePath("blocks")) && editor.files().open(editor.path()));
        editor.session().transport().pause();
        QTRY_COMPARE(editor.wallPixel(), QColor(102, 0, 255));
    }

    void halfTypedTextKeepsTheColourSaysWhyAndIsCompleted()
    {
        Editor editor(example("flat"));
        editor.typeInto(m_red, "1 - {in-");
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 0, 255));
        VERIFY_CONTAINS(editor.findChild<QLabel*>("problem " + m_red.text())->text(), "no closing");
        const QCompleter* completer = editor.form().editorAt(m_red)->findChild<ExpressionBox*>()->completer();
        QCOMPARE(completer->model()->index(2, 1).data(), "1.00");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            Editor::press(key);
        QCOMPARE(editor.value(m_red), "1 - {in-r}");
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 255));
    }

    void theMissButtonAndAPinRaiseTheSignal()
    {
        Editor editor(example("flat"));
        editor.click("Miss");
        QTRY_VERIFY(editor.wallPixel().blue() < 200);
        QTRY_COMPARE(editor.wallPixel(), QColor(0, 0, 255));
        auto* list = editor.named<QListWidget>("Signals");
        const QRect row = list->visualItemRect(list->findItems("{eq-b}", Qt::MatchExactly).front());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {row.right() - 8, row.center().y()});
        QTRY_COMPARE(editor.wallPixel(), QColor(255, 255, 255));
    }

    void aDragIsOneUndoStepEvenIfItsReleaseIsLost()
    {
        Editor editor(example("flat"));
        editor.bench().selection.select({"tunnel"});
        editor.settle();
        QWidget* slider = editor.form().editorAt({"tunnel", "radius"})->findChild<QSlider*>();
        Editor::drag(slider, {10, 5}, {slider->width() - 2.0, 5}, {}, false);
        QCOMPARE(editor.value({"tunnel", "radius"}), 12);
        Editor::drag(slider, {30, 5}, {0, 5});
        QCOMPARE(editor.document().history().count(), 2);
    }

    void underAGermanLocaleBoxesTakeBothSignsAndFilesKeepThePoint()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        Editor editor(example("flat"));
        editor.typeInto({"tunnel", "radius"}, "2,5");
        editor.typeInto({"tunnel", "speed"}, "7.5");
        editor.typeInto({"look", "fog"}, "0,25");
        QVERIFY(editor.files().save());
        QLocale::setDefault(QLocale::c());
        for (const char* line : {"\"radius\": 2.5", "\"speed\": 7.5", "\"fog\": 0.25"})
            VERIFY_CONTAINS(readBytes(editor.path()), line);
    }

    void anEmptyListAndAMissingEnemyAreProblemsAtTheirRowsAndThePreviewGoesOn()
    {
        Editor editor(with(with(example("tunnel"), {"words", "short", "list"}, QJsonArray()),
                           {"stages", 0, "enemies", 0, "type"}, "dron"));
        for (const auto& [path, words] : {std::pair(JsonPath{"words", "short", "list"}, "empty"),
                                          std::pair(JsonPath{"stages", 0, "enemies", 0, "type"}, "\"drone\"")}) {
            editor.bench().selection.select(path);
            VERIFY_CONTAINS(editor.form().widget()->findChild<QLabel*>("problem " + path.text())->text(), words);
        }
        editor.session().transport().seek(3);
        QTRY_COMPARE(editor.viewport().frame().labels.size(), 1U);
    }

    void theGraphWiresASignalThroughAMultiply()
    {
        Editor editor(example("flat"));
        editor.bench().selection.select(m_red.first(2));
        editor.bringUp("graph");
        editor.settle();
        GraphView& graph = editor.graph();
        QCOMPARE(editor.document().history().count(), 0);
        for (const char* search : {"multiply", "eq-bass"}) {
            editor.click("Add a node");
            Editor::type(search);
            Editor::press(Qt::Key_Return);
        }
        const auto wire = [&](const QString& from, const QString& to, int input) {
            editor.settle();
            Editor::drag(graph.viewport(), graph.mapFromScene(graph.item(from)->outputSocket()),
                         graph.mapFromScene(graph.item(to)->inputSocket(input)));
        };
        wire("#1", "#0", 0);
        QTest::mouseClick(graph.viewport(), Qt::LeftButton, {},
                          graph.mapFromScene(graph.item("#0")->numberBox(1).center()));
        Editor::type("2.5");
        Editor::press(Qt::Key_Return);
        wire("#0", GraphModel::outputName, 4);
        QCOMPARE(editor.value(m_red), "{eq-bass} * 2.5");
        QCOMPARE(editor.value(m_red.parent() / 1), "{eq-b} - {in-m}");

        graph.setFocus();
        for (const auto& [key, search] : {std::pair("a", "eq-high"), std::pair("w", "Tint A")}) {
            xdotool({"key", key, "sleep", "0.3", "type", search});
            xdotool({"key", "Return"});
        }
        QCOMPARE(editor.value(m_red.parent() / 3), "{eq-high}");
    }

    void aDragInTheColourPickerShowsAtOnceAndIsOneStep()
    {
        Editor editor(example("flat"));
        const QJsonValue before = editor.value(m_red);
        editor.bench().selection.select(m_red.first(2));
        QTest::mouseClick(editor.form().editorAt(m_red.parent())->findChild<QAbstractButton*>(), Qt::LeftButton);
        auto* dialog = editor.findChild<QColorDialog*>();
        QVERIFY(dialog && QTest::qWaitForWindowExposed(dialog));
        const QList<QWidget*> parts = dialog->findChildren<QWidget*>();
        Editor::drag(
            *std::ranges::find_if(parts,
                                  [](const QWidget* part) {
                                      return QByteArray(part->metaObject()->className()).endsWith("QColorPicker");
                                  }),
            {20, 20}, {150, 60});
        QVERIFY(editor.value(m_red) != before);
        QVERIFY(editor.value(m_red).toString().contains("{eq-b}"));
        QCOMPARE(editor.document().history().count(), 1);
        dialog->reject();
        QCOMPARE(editor.document().json(), example("flat"));
    }

    void aSignalDroppedOnAnExpressionJoinsIt()
    {
        Editor editor(example("flat"));
        editor.bench().selection.select(m_red);
        const auto* list = editor.named<QListWidget>("Signals");
        const std::unique_ptr<QMimeData> signal(list->model()->mimeData({list->model()->index(1, 0)}));
        QWidget* box = editor.form().editorAt(m_red)->findChild<ExpressionBox*>()->viewport();
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, signal.get(), Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, signal.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(box, &enter);
        QCoreApplication::sendEvent(box, &drop);
        QCOMPARE(editor.value(m_red), "{eq-b} + {eq-bass}");
    }

    void theTableAndTheOutlineWorkFromTheKeyboard()
    {
        Editor editor(example("tunnel"));
        editor.bench().selection.select({"stages", 0});
        editor.bringUp("table");
        auto* table = editor.named<QTableView>("Table");
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 1));
        Editor::type("3");
        Editor::press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(valueAt(readLevelFile(editor.path())->document, {"stages", 0, "enemies", 0, "count"}), 3);

        editor.bench().selection.select({"materials", "virus"});
        Editor::press(Qt::Key_1, Qt::ControlModifier);
        Editor::press(Qt::Key_F2);
        Editor::type("<b>germ");
        Editor::press(Qt::Key_Return);
        QTRY_COMPARE(editor.value({"enemies", "worm", "material"}), "<b>germ");
        editor.answer("Cancel");
        Editor::press(Qt::Key_Delete);
        VERIFY_CONTAINS(editor.question, "Enemy \"drone\"");
        QVERIFY(editor.outline().itemFor({"materials", "<b>germ"}));
    }

    void everyFormBuildsAndEveryControlHasAName()
    {
        for (const char* name : {"tunnel", "blocks"}) {
            Editor editor(example(name));
            QSet<QString> seen;
            forEachValue(editor.document().json(), [&](const JsonPath& path, const KeySpec& spec, const QJsonValue&) {
                const JsonPath entity = nearestEntity(editor.document().json(), path);
                editor.bench().selection.select(entity);
                const bool isInHeader = path.size() == 3 && path.lastKey() == u"name";
                if (spec.children.empty() && path.size() > 1 && !isInHeader)
                    QVERIFY2(editor.form().editorAt(path) || editor.form().editorAt(path.parent()),
                             qPrintable(path.text()));
                if (std::exchange(seen, seen + QSet{entity.text()}).contains(entity.text()))
                    return;
                for (const QWidget* widget : editor.findChildren<QWidget*>()) {
                    const auto* button = qobject_cast<const QAbstractButton*>(widget);
                    if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                        widget->focusProxy() == nullptr && !widget->inherits("QTabBar"))
                        QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                                 widget->metaObject()->className());
                }
            });
            QCOMPARE(editor.document().history().count(), 0);
        }
    }

    void aLiveEditedPreviewEqualsAFreshLoad()
    {
        Editor editor(example("tunnel"));
        editor.session().transport().seek(20.3);
        const std::vector<JsonPath> paths{m_red,
                                          {"stages", 0, "speed"},
                                          {"stages", 0, "bars"},
                                          {"signals", "kick", "release"},
                                          {"seed"},
                                          {"tunnel", "radius"},
                                          {"stages", 1, "turns", "up"},
                                          {"props", "equaliser", "count"},
                                          {"enemies", "worm", "approach"}};
        Random random(1);
        for (int round = 0; round < 12; ++round) {
            for (int edit = 0; edit < 3; ++edit) {
                const JsonPath& path = paths[random.below(static_cast<int>(paths.size()))];
                editor.document().set(path, 1 + random.below(4), {});
            }
            editor.settle();
            QVERIFY(editor.files().save());
            const auto level = levelOf(readLevelFile(editor.path())->document);
            Simulation fresh(level, Driver::preview(level->seed, Skill::Idle));
            fresh.seek(20.3);
            QVERIFY(fresh.frame(2).batches == editor.session().frame(2).batches);
        }
    }
};

THROUGHLINE_TEST(EditingTest)

} // namespace throughline

#include "editing_test.moc"
