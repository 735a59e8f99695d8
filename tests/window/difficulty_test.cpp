// Difficulties, the crowd and the fitted bot, in the editor.
#include "editor_fixture.h"
#include "run/run_file.h"

#include <QComboBox>
#include <QTableWidget>
#include <QToolButton>

namespace throughline {

using namespace testing;

class DifficultyTest : public QObject {
    Q_OBJECT

    static QJsonObject series(const QString& more = {})
    {
        return tunnelWith(more + "'stages': [{'enemies': [{'count': 20, 'every': 1.5}]}]");
    }

    static void choose(Editor& editor, const QString& entry)
    {
        auto* chooser = editor.named<QComboBox>("Difficulty");
        chooser->showPopup();
        QAbstractItemView* list = chooser->view();
        QTest::keyClick(list, Qt::Key_Home);
        for (int step = 0; step < chooser->findText(entry); ++step)
            QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        editor.refocus();
        editor.settle();
    }

    static size_t enemiesPreviewed(Editor& editor)
    {
        return editor.session().simulation().game().tunnel()->schedule().spawns.size();
    }

    static QStringList crowdShares(Editor& editor)
    {
        QStringList texts;
        for (const QToolButton* button : editor.findChild<QWidget*>("crowd")->findChildren<QToolButton*>()) {
            if (!button->isHidden())
                texts << button->text();
        }
        return texts;
    }

private Q_SLOTS:
    void theToolBarAddsThemAndChoosesWhichIsPreviewedAndPlayed()
    {
        Editor editor(series());
        choose(editor, "Add Easy and Hard");
        QCOMPARE(editor.value({"format"}), 2);
        QCOMPARE(enemiesPreviewed(editor), 20);
        choose(editor, "Easy");
        QCOMPARE(enemiesPreviewed(editor), 13);
        QCOMPARE(editor.document().history().count(), 1);
        // Those that are left out can still be edited.
        QCOMPARE(std::ranges::count(editor.timeline().view().marks(), Item::Kind::Enemy,
                                    [](const Mark& mark) { return mark.item.kind; }),
                 20);

        editor.bringUp("bots");
        QTRY_COMPARE_WITH_TIMEOUT(crowdShares(editor).size(), 3, 60000);
        const auto percentOf = [&](int index) {
            return crowdShares(editor).at(index).section(u' ', 1).chopped(1).toInt();
        };
        QVERIFY(percentOf(0) > percentOf(1) && percentOf(1) > percentOf(2));

        Editor::press(Qt::Key_F9);
        Editor::press(Qt::Key_F9);
        editor.settle();
        QCOMPARE(enemiesPreviewed(editor), 26);
        Editor::press(Qt::Key_F5);
        QTRY_VERIFY(editor.session().isInRun() && editor.session().time() > 0.2);
        Editor::press(Qt::Key_Escape);
        editor.bringUp("runs");
        editor.clickRow("Runs", "(Hard)");
        QTRY_VERIFY(editor.session().currentReplay() != nullptr);
        QVERIFY(!editor.session().currentReplay()->divergence);
        QCOMPARE(enemiesPreviewed(editor), 26);
    }

    void enemiesFollowARenamedOrRemovedDifficulty()
    {
        Editor editor(tunnelWith("'difficulties': [{'name': 'Hard'}], 'stages': [{'enemies': [{'only': ['Hard']}, "
                                 "{'only': ['Normal', 'Hard']}]}]"));
        choose(editor, "Hard");
        editor.typeInto({"difficulties", 0, "name"}, "Normally wild");
        QCOMPARE(editor.value({"stages", 0, "enemies", 1, "only"}), (QJsonArray{"Normal", "Normally wild"}));
        QCOMPARE(editor.bench().difficulty(), "Normally wild");
        editor.bench().removeItem({"difficulties", 0});
        QCOMPARE(editor.value({"stages", 0, "enemies"}), QJsonArray{objectOf("'only': ['Normal']")});
        QCOMPARE(editor.bench().difficulty(), "Normal");
        QVERIFY(!hasErrors(editor.document().diagnostics()));
    }

    void aTestersReportGivesABotLikeThem()
    {
        Editor editor(series());
        Run run = botRun(*levelOf(example("tunnel")), {.seed = 1, .cannotLose = true}, Skill::Expert, tickOf(120));
        run.bot.clear();
        run.tester = "<Tester>";
        writeBytes(editor.path("report.tlrun"), writeRuns({run}));
        editor.drop(editor.path("report.tlrun"));
        QTRY_VERIFY(editor.session().currentReplay() != nullptr);
        editor.session().backToPreview();
        editor.bringUp("bots");
        QTimer::singleShot(200, &editor, [] {
            Editor::clickInMenu(*qobject_cast<QMenu*>(QApplication::activePopupWidget()), "Like <Tester>, from 1 run");
        });
        editor.click("A bot like…");
        const auto* table = editor.named<QTableWidget>("Wins by skill");
        QTRY_VERIFY_WITH_TIMEOUT(table->rowCount() >= 5, 60000);
        QCOMPARE(table->item(4, 0)->text(), "Like <Tester>");
        QCOMPARE(table->item(4, 1)->text(), table->item(1, 1)->text());
    }
};

THROUGHLINE_TEST(DifficultyTest)

} // namespace throughline

#include "difficulty_test.moc"
