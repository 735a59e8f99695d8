#include "editor_fixture.h"

namespace throughline {

using namespace testing;

class TestPlayTest : public QObject {
    Q_OBJECT

    static QJsonObject oneWord(const QString& word)
    {
        return tunnelWith("'look': {'bloom': 0}, 'enemies': {'e': {'approach': 60}}, 'stages': [{'seconds': 1, "
                          "'enemies': [{'type': 'e', 'word': '" +
                          word + "'}]}]");
    }

    static void begin(Editor& editor)
    {
        xdotool({"key", "F5"});
        QTRY_VERIFY(editor.session().isInRun() && editor.session().time() > 0.05);
    }

    static const RunState& runState(Editor& editor) { return editor.session().simulation().game().runState(); }

private Q_SLOTS:
    void realKeysPlayToTheResultAndEscapeComesBack()
    {
        Editor editor(oneWord("helm, e"));
        begin(editor);
        xdotool({"type", "xHelm, e"});
        QTRY_VERIFY(editor.viewport().frame().hud->resultOpacity > 0);
        QCOMPARE(runState(editor).outcome, Outcome::Won);
        QCOMPARE(editor.viewport().frame().hud->results.at(0).tally.accuracy(), 7.0 / 8);
        QCOMPARE(editor.document().history().count(), 0);

        Simulation& run = editor.session().simulation();
        Play again(std::make_shared<const Rules>(run.game().rules()), run.game().setup(),
                   run.playthrough().driver().inputs);
        again.runUntil(tickOf(100));
        QCOMPARE(again.game().runState().hash, runState(editor).hash);

        xdotool({"key", "Escape"});
        QVERIFY(!editor.session().isInRun() && !editor.session().transport().isPlaying());
        QCOMPARE(editor.session().time(), 0.0);
    }

    void deadKeysInputMethodsAndDecomposedAccentsAreOneCharacter()
    {
        Editor editor(oneWord("e\u0301\u00f1日本"));
        begin(editor);
        QKeyEvent dead(QEvent::KeyPress, Qt::Key_Dead_Acute, {}, "");
        QCoreApplication::sendEvent(&editor.viewport(), &dead);
        for (const char* committed : {"\u00e9", "n\u0303", "", "日本"}) {
            QInputMethodEvent event(*committed == 0 ? "にほん" : "", {});
            event.setCommitString(committed);
            QCoreApplication::sendEvent(&editor.viewport(), &event);
        }
        QCOMPARE(runState(editor).total.hits, 4);
        QCOMPARE(runState(editor).total.misses, 0);
    }

    /// These are the events that ibus-hangul sends for 바다, 한 and a space.
    void aWordsLastSyllableCountsOnceAndWithoutWaiting()
    {
        Editor editor(tunnelWith("'enemies': {'e': {'approach': 60}}, 'stages': [{'enemies': [{'type': 'e', 'word': "
                                 "'바다'}, {'type': 'e', 'word': '한'}]}]"));
        begin(editor);
        for (const auto& [committed, composing, hits] :
             {std::tuple("", "받", 0), {"바", "다", 2}, {"", "닿", 2}, {"다", "하", 2}, {"", "한", 3}, {"한", "", 3}}) {
            QInputMethodEvent event(composing, {});
            event.setCommitString(committed);
            QCoreApplication::sendEvent(&editor.viewport(), &event);
            QCOMPARE(runState(editor).total.hits, hits);
        }
        QCOMPARE(runState(editor).total.misses, 0);
    }

    void aHeldKeyAndKeysWhilePausedAreNotTyping()
    {
        Editor editor(oneWord("aaaaaaaa"));
        begin(editor);
        xdotool({"keydown", "a", "sleep", "1.2", "keyup", "a", "key", "Return", "type", "aax"});
        QVERIFY(!editor.session().transport().isPlaying());
        QCOMPARE(runState(editor).total.hits, 1);
        QCOMPARE(runState(editor).total.misses, 0);
    }

    void aStallPausesAndCostsNoTime()
    {
        Editor editor(oneWord("word"));
        begin(editor);
        editor.session().transport().setPausesOnStall(true);
        const double before = editor.session().time();
        QTest::qSleep(600);
        QTRY_VERIFY(!editor.session().transport().isPlaying());
        QCOMPARE(editor.session().time(), before);
    }

    void theTriFollowsTheRealPointerAndTheKeys()
    {
        Editor editor(fieldWith("'stages': [{'length': 2000, 'width': 22, 'roughness': 0}]"));
        begin(editor);
        const auto tri = [&] { return editor.session().simulation().game().field()->tri(); };
        const auto point = [&](double x, double y) {
            const QPoint place = editor.viewport().mapToGlobal(
                QPointF(x * editor.viewport().width(), y * editor.viewport().height()).toPoint());
            xdotool({"mousemove", QString::number(place.x()), QString::number(place.y())});
        };
        point(0.9, 0.25);
        QTRY_VERIFY(std::abs(tri().y - 18) < 0.1 && tri().stretch == 1);
        point(0.02, 0.75);
        QTRY_VERIFY(std::abs(tri().y - 6) < 0.1 && tri().stretch == -1);
        xdotool({"keydown", "Up", "sleep", "0.3", "keyup", "Up"});
        QTRY_VERIFY(tri().y > 8);
    }

    void aSteeringKeyIsLetGoWhateverElseIsDown()
    {
        Editor editor(fieldWith("'stages': [{'length': 2000, 'width': 22, 'roughness': 0}]"));
        begin(editor);
        const auto& inputs = editor.session().simulation().playthrough().driver().inputs;
        for (const QString modifier : {"Control_L", "Alt_L", "Super_L"}) {
            xdotool({"keydown", "Up"});
            QTRY_VERIFY((!inputs->empty() && inputs->back().input == Input{Input::Kind::Climb, 1}));
            xdotool({"keydown", modifier, "keyup", "Up"});
            QTRY_VERIFY((inputs->back().input == Input{Input::Kind::Climb, 0}));
            xdotool({"keyup", modifier});
        }
    }

    void anEndlessLevelDrawsAFreshSeedForEachPlay()
    {
        Editor editor(example("blocks"));
        QSet<std::int64_t> seeds;
        for (int play = 0; play < 3; ++play) {
            editor.session().startRun(0);
            seeds << editor.session().simulation().game().setup().seed;
        }
        QVERIFY(seeds.size() > 1);
        editor.session().backToPreview();
        QCOMPARE(editor.session().simulation().game().setup().seed, 3);
    }
};

THROUGHLINE_TEST(TestPlayTest)

} // namespace throughline

#include "test_play_test.moc"
