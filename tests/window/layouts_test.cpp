// Keys under other keyboard layouts. They are pressed by their X11 codes, which are places.
#include "editor_fixture.h"

namespace throughline {

using namespace testing;

class LayoutsTest : public QObject {
    Q_OBJECT

    static void useLayout(const QString& name) { QCOMPARE(QProcess::execute("setxkbmap", {name}), 0); }

private Q_SLOTS:
    void cleanup() { useLayout("us"); }

    void wasdGoByPlace_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::newRow("Russian") << "ru";
        QTest::newRow("AZERTY") << "fr";
    }

    void wasdGoByPlace()
    {
        QFETCH(const QString, layout);
        useLayout(layout);
        Editor editor(fieldWith("'stages': [{'length': 2000, 'width': 22, 'roughness': 0, 'wander': 0}]"));
        xdotool({"mousemove", "0", "0", "key", "F5"});
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().isInRun() && editor.session().time() > 0.05, 20000);
        const auto tri = [&] { return editor.session().simulation().game().field()->tri(); };
        xdotool({"keydown", "25", "keydown", "38"});
        QTRY_VERIFY(tri().y > 16 && tri().stretch < -0.5);
        xdotool({"keyup", "25", "keyup", "38", "keydown", "39", "keydown", "40"});
        QTRY_VERIFY(tri().y < 8 && tri().stretch > 0.5);
        xdotool({"keyup", "39", "keyup", "40"});
    }

    void underRussianShortcutsWorkAndTextIsRussian()
    {
        useLayout("ru");
        Editor editor(tunnelWith("'stages': [{}]"));
        const QString placeOfE = "26";
        xdotool({"key", placeOfE});
        QTRY_COMPARE(editor.value({"stages", 0, "enemies"}).toArray().size(), 1);
        xdotool({"key", "37+52"});
        QTRY_VERIFY(editor.value({"stages", 0, "enemies"}).isUndefined());

        editor.bench().selection.select({"name"});
        xdotool({"key", placeOfE, "37+38", "37+54", "End", "37+55"});
        QTRY_COMPARE(editor.value({"name"}), "уу");
        QVERIFY(editor.value({"stages", 0, "enemies"}).isUndefined());
    }

    void underAzertyTheNumberRowNeedsNoShift()
    {
        useLayout("fr");
        Editor editor(tunnelWith("'enemies': {'a': {}, 'b': {}}, 'stages': [{}]"));
        const QString placeOf2 = "11";
        xdotool({"key", placeOf2});
        QTRY_COMPARE(editor.value({"stages", 0, "enemies", 0, "type"}), "b");
        editor.bench().selection.select({"name"});
        xdotool({"key", placeOf2});
        QTRY_COMPARE(editor.value({"name"}), "é");
    }
};

THROUGHLINE_TEST(LayoutsTest)

} // namespace throughline

#include "layouts_test.moc"
