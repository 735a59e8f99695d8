#include "bot_wins.h"
#include "drafting/tuning.h"

#include <QRegularExpression>

namespace throughline {

using namespace testing;

class TuningTest : public QObject {
    Q_OBJECT

    static QJsonObject tunnel()
    {
        return tunnelWith("'enemies': {'e': {'words': 'medium', 'damage': 2}}, 'player': {'health': 7}, 'stages': ["
                          "{'name': 'Calm', 'bars': 12, 'enemies': [{'type': 'e', 'count': 10, 'every': 4}]},"
                          "{'name': 'Rush', 'bars': 16, 'enemies': [{'type': 'e', 'count': 24, 'every': 2.5}]}]");
    }

    static QJsonObject field()
    {
        return fieldWith("'stages': [{'length': 250, 'width': 11}, {'length': 350, 'width': 7, 'wander': 0.5},"
                         "{'length': 100, 'difficulty': 0.4}]");
    }

    static Tuning tunedTo(const QJsonObject& level, const TuningChoices& choices)
    {
        return tuned(level, {}, choices).value();
    }

private Q_SLOTS:
    void aHandMadeLevelReachesItsShareAndKeepsItsShape()
    {
        for (const QJsonObject& level : {tunnel(), field()}) {
            for (const double wins : {0.85, 0.2}) {
                const Tuning tuning = tunedTo(level, {{wins}});
                QVERIFY(tuning.isReached() && !tuning.changes.isEmpty());
                COMPARE_NEAR(winsOf(tuning.document), wins, 0.06);
                QVERIFY(tuning.ratings[0] < tuning.ratings[1]);
                QCOMPARE(tuning.document["player"], level["player"]);
                QCOMPARE(valueAt(tuning.document, {"enemies", "e", "damage"}),
                         valueAt(level, {"enemies", "e", "damage"}));
                QVERIFY(LevelCompiler().compile(tuning.document, {}).diagnostics.empty());
            }
        }
    }

    void enemiesKeepTheirBeatsWhileWordsCanGive()
    {
        const auto ticksOf = [](const QJsonObject& level) {
            return enemiesIn(level).replaceInStrings(QRegularExpression(" .*"), {});
        };
        const Tuning tuning = tunedTo(tunnel(), {{0.7}});
        QVERIFY(enemiesIn(tuning.document) != enemiesIn(tunnel()));
        QCOMPARE(ticksOf(tuning.document), ticksOf(tunnel()));
    }

    void onlyTheChosenStagesChange()
    {
        const Tuning tuning = tunedTo(tunnel(), {{0.8}, {1}});
        COMPARE_NEAR(winsOf(tuning.document), 0.8, 0.05);
        QCOMPARE(enemiesIn(tuning.document, 0), enemiesIn(tunnel(), 0));
    }

    void onlyTheChosenDifficultyChanges()
    {
        for (QJsonObject level : {tunnel(), field()}) {
            level = with(with(level, {"difficulties", 0, "name"}, "Easy"), {"format"}, 2);
            const Tuning tuning = tunedTo(level, {{0.9, Skill::Crowd, "Easy"}});
            COMPARE_NEAR(winsOf(tuning.document, "Easy"), 0.9, 0.06);
            QCOMPARE(with(tuning.document, {"difficulties"}, level["difficulties"]), level);
        }
    }

    void itTunesForOneBot()
    {
        COMPARE_NEAR(winsOf(tunedTo(tunnel(), {{0.5, Skill::Novice}}).document, normalName, Skill::Novice), 0.5, 0.1);
    }

    void fixedWordsGetNoFactorThatDoesNothing()
    {
        const QJsonObject level = with(with(tunnel(), {"enemies", "e", "words"}, "own"), {"words"},
                                       objectOf("'own': {'ordered': true, 'list': ['apple', 'bright', 'candle', "
                                                "'dinner', 'eagle', 'forest', 'garden', 'harbour']}"));
        const Tuning tuning = tunedTo(level, {{0.9}});
        QVERIFY(tuning.isReached());
        QVERIFY(valueAt(tuning.document, {"tunnel", "wordLength"}).isUndefined());
    }

    void aShareThatCannotBeReachedIsSaidToBeSo()
    {
        const QJsonObject harmless = with(tunnel(), {"enemies", "e", "damage"}, 0);
        const Tuning tuning = tunedTo(harmless, {{0.5}});
        QVERIFY(!tuning.isReached());
        QCOMPARE(tuning.wins, 1);
        QCOMPARE(tuning.document, harmless);
    }

    void itStopsWhenItIsCancelled()
    {
        int runs = 0;
        QVERIFY(!tuned(field(), {}, {}, [&runs](double) { return ++runs < 5; }));
        QVERIFY(runs < 5 + QThread::idealThreadCount() + 2);
    }

    void anEditMadeMeanwhileIsNeverLost()
    {
        const QJsonObject after = with(tunnel(), {"stages", 0, "bars"}, 3);
        const Edit adoption = edits::adopt(tunnel(), after);
        QCOMPARE(adoption.appliedTo(with(tunnel(), {"name"}, "Mine"))->document, with(after, {"name"}, "Mine"));
        QVERIFY(!adoption.appliedTo(with(tunnel(), {"stages", 1, "bars"}, 5)));
    }

    void aStagesDensityIsForThatStageAlone()
    {
        const QJsonObject thinner = with(tunnel(), {"stages", 1, "density"}, 0.5);
        QCOMPARE(enemiesIn(thinner, 0).size(), 10);
        QCOMPARE(enemiesIn(thinner, 1).size(), 12);
        const QJsonObject gates = fieldWith("'field': {'pace': 'song'}, 'stages': [{'name': 'A', 'gates': [{'at': 4}, "
                                            "{'at': 12}, {'at': 20}, {'at': 28}]}, {'repeats': 'A', 'density': 1.5}]");
        const std::shared_ptr<const Level> level = levelOf(gates);
        QCOMPARE(std::ranges::count(level->course->drawing.gates, 0, &PlacedGate::stage), 4);
        QCOMPARE(std::ranges::count(level->course->drawing.gates, 1, &PlacedGate::stage), 6);
    }
};

THROUGHLINE_TEST(TuningTest)

} // namespace throughline

#include "tuning_test.moc"
