#include "editor_fixture.h"
#include "playtest/kept_run.h"
#include "support/sized_levels.h"

namespace throughline {

using namespace testing;

class LargeLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCrowdedTunnelOpensEmptyAndThenFillsUp()
    {
        Editor editor(tunnelWith("'name': 'Small'"));
        writeBytes(editor.path("crowd.level.json"), writeLevel(sized::enemies(16000)));
        QVERIFY(editor.files().open(editor.path("crowd.level.json")));
        const auto scheduled = [&] { return editor.session().simulation().game().tunnel()->schedule().spawns.size(); };
        QCOMPARE(scheduled(), 0U);
        editor.settle();
        QCOMPARE(scheduled(), 16000U);
        QCOMPARE(std::ranges::count_if(editor.timeline().view().marks(),
                                       [](const Mark& mark) { return mark.item.kind == Item::Kind::Enemy; }),
                 16000);
    }

    void aKeptRunGivesBackAllOfItself()
    {
        Run run = botRun(*levelOf(example("blocks")), {}, Skill::Novice, tickOf(20));
        run.heard = {{3, 1, 2, 3, 120}, {9, 4, 5, 6, 121, QByteArray(37, 'x')}};
        const KeptRun kept(run, {});
        QVERIFY(!run.inputs.empty() && kept.outline.inputs.empty());
        QVERIFY(kept.whole() == run);
    }
};

THROUGHLINE_TEST(LargeLevelTest)

} // namespace throughline

#include "large_level_test.moc"
