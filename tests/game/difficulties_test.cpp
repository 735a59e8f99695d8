// Difficulties, and the crowd that measures them.
#include "game/play.h"
#include "level/difficulties.h"
#include "support/drawn_audit.h"
#include "support/random_tunnels.h"

#include <numeric>

namespace throughline {

using namespace testing;

class DifficultiesTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Rules> rulesAt(const QJsonObject& document, const QString& name)
    {
        return std::make_shared<const Rules>(rulesOf(*atDifficulty(levelOf(document), name)));
    }

    /// With one difficulty that has those keys.
    static std::shared_ptr<const Rules> rulesWith(const QJsonObject& document, const QString& keys)
    {
        return rulesAt(with(document, {"difficulties"}, QJsonArray{objectOf("'name': 'Other', " + keys)}), "Other");
    }

    static QList<double> beatsOf(const std::shared_ptr<const Rules>& rules)
    {
        QList<double> beats;
        for (const Spawn& spawn : scheduleOf(*rules, 0).spawns)
            beats << spawn.beat;
        return beats;
    }

    static int winsOf(const std::shared_ptr<const Rules>& rules, int seeds)
    {
        int wins = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Play play(rules, {seed}, Skill::Crowd);
            play.runUntil(tickOf(90));
            wins += play.game().runState().outcome != Outcome::Lost ? 1 : 0;
        }
        return wins;
    }

    static void requireFallingWins(const QJsonObject& document, int seeds)
    {
        const int leeway = seeds / 8;
        const int normal = winsOf(rulesAt(document, "Normal"), seeds);
        RC_ASSERT(winsOf(rulesAt(document, "Easy"), seeds) + leeway >= normal);
        RC_ASSERT(normal + leeway >= winsOf(rulesAt(document, "Hard"), seeds));
    }

private Q_SLOTS:
    void normalIsTheLevelAsWrittenAndFindsItsPlace()
    {
        const QJsonObject plain = example("tunnel");
        const QJsonObject listed =
            with(plain, {"difficulties"},
                 objectOf("'l': [{'name': 'Calm', 'health': 99}, {'name': 'Wild', 'approach': 0.5}]")["l"]);
        QCOMPARE(difficultyNames(*levelOf(listed)), (QStringList{"Calm", "Normal", "Wild"}));
        QVERIFY(*rulesAt(listed, "normal") == rulesOf(*levelOf(plain)));
        QCOMPARE(rulesAt(listed, "Calm")->health, 99);
    }

    void badListsSayWhereAndWhy()
    {
        const auto problemsWith = [](const QByteArray& members) {
            return problemsIn(R"({"format": 2, "mode": "tunnel", )" + members + '}');
        };
        VERIFY_CONTAINS(problemsWith(R"("difficulties": [{"name": "A"}, {"name": "a"}])"),
                        "error: difficulties[1].name: An earlier difficulty");
        VERIFY_CONTAINS(problemsWith(R"("difficulties": [{"name": "Normal", "density": 2}])"),
                        "warning: difficulties[0].density: Normal is the level");
        VERIFY_CONTAINS(problemsWith(R"("difficulties": [{"density": 2}])"), "error: difficulties[0].name");
        VERIFY_CONTAINS(
            problemsWith(R"("difficulties": [{"name": "Hard"}], "stages": [{"enemies": [{"only": ["Hadr"]}]}])"),
            "Did you mean");
        QCOMPARE(problemsWith(R"("stages": [{"enemies": [{"only": ["Normal"]}]}])"), "");
    }

    void thinningKeepsTheStrongBeatsAndCopiesFallBetween()
    {
        const QJsonObject level = tunnelWith("'stages': [{'bars': 2, 'enemies': [{'count': 8, 'every': 1}]}]");
        QCOMPARE(beatsOf(rulesWith(level, "'density': 0.25")), (QList<double>{0, 4}));
        QCOMPARE(beatsOf(rulesWith(level, "'density': 0.5")), (QList<double>{0, 2, 4, 6}));
        QCOMPARE(beatsOf(rulesWith(level, "'density': 1.25")), (QList<double>{0, 0.5, 1, 2, 3, 4, 4.5, 5, 6, 7}));
    }

    void whatALowerDensityKeepsAHigherOneKeepsToo()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject level = randomTunnelWithTraits(random);
            const double lower = random.between(0, 3);
            QList<double> more = beatsOf(rulesWith(level, QString("'density': %1").arg(lower + random.unit())));
            for (const double beat : beatsOf(rulesWith(level, QString("'density': %1").arg(lower))))
                RC_ASSERT(more.removeOne(beat));
        }));
    }

    void anEnemyCanBeKeptOutAndOrderedWordsStayWithTheirs()
    {
        const QJsonObject level = tunnelWith(
            "'difficulties': [{'name': 'Hard'}], 'words': {'w': {'list': ['one', 'two', 'three'], 'ordered': true}}, "
            "'enemies': {'e': {'words': 'w'}}, 'stages': [{'enemies': [{'type': 'e', 'at': [0, 2]}, {'type': 'e', "
            "'at': [1], 'only': ['Hard']}]}]");
        QCOMPARE(beatsOf(rulesAt(level, "Hard")), (QList<double>{0, 1, 2}));
        const auto normal = rulesAt(level, "Normal");
        const Schedule schedule = scheduleOf(*normal, 0);
        QCOMPARE(schedule.spawns.size(), 2);
        QCOMPARE(schedule.spawns[1].words[0]->text, "three");
        QCOMPARE(schedule.leftOut.at(0).beat, 1);
    }

    void wordLengthAndApproachAreFactors()
    {
        const QJsonObject level = tunnelWith("'enemies': {'e': {'words': 'medium'}}, 'stages': [{'bars': 400, "
                                             "'enemies': [{'type': 'e', 'weight': 1}]}]");
        const auto meanKeys = [&](double factor) {
            const auto rules = rulesWith(level, QString("'wordLength': %1").arg(factor));
            const std::vector<Spawn> spawns = scheduleOf(*rules, 0).spawns;
            return std::accumulate(spawns.begin(), spawns.end(), 0.0,
                                   [](double sum, const Spawn& spawn) { return sum + spawn.keyCount(); }) /
                   400;
        };
        for (const double factor : {0.7, 0.9, 1.3})
            COMPARE_NEAR(meanKeys(factor) / meanKeys(1), factor, 0.05);
        QCOMPARE(scheduleOf(*rulesWith(level, "'approach': 1.5"), 0).spawns[0].arrives, tickOf(9));
    }

    void aFieldsWidthIslandsAndGatesAreFactors()
    {
        const QJsonObject level = fieldWith("'field': {'pace': 'song'}, 'stages': [{'width': 10, 'islands': 0.2, "
                                            "'gates': [{'at': 4}, {'at': 10}, {'at': 16}, {'at': 22}]}]");
        const auto gatesOf = [](const std::shared_ptr<const Rules>& rules) {
            QList<double> beats;
            for (const PlacedGate& gate : rules->field()->course->drawing.gates)
                beats << gate.opens + 1;
            return beats;
        };
        const auto easy = rulesWith(level, "'width': 1.5, 'islands': 0.5, 'density': 0.5");
        QCOMPARE(easy->field()->stages[0].width, 15);
        QCOMPARE(easy->field()->stages[0].islands, 0.1);
        QCOMPARE(gatesOf(easy), (QList<double>{4, 16}));
        QCOMPARE(gatesOf(rulesWith(level, "'density': 1.5")), (QList<double>{4, 7, 10, 16, 19, 22}));
    }

    void aFieldThatCanBeFlownCanBeAtAnyDifficulty()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject level = randomDrawnField(random);
            if (hasErrors(LevelCompiler().compile(level, {}).diagnostics))
                return;
            QString keys;
            for (const char* key : {"density", "width", "islands"})
                keys += QString("'%1': %2, ").arg(key).arg(random.between(0.1, 3));
            Play play(rulesWith(level, keys + "'health': 1"), {random.below(1000)}, Skill::Perfect);
            play.runUntil(tickOf(120));
            RC_ASSERT(play.game().runState().total.damage == 0);
        }));
    }

    void theCrowdTypesAsInTheStudy()
    {
        const auto rules = rulesAt(tunnelWith("'words': {'w': {'builtIn': 'medium', 'minLength': 5, 'maxLength': 5}}, "
                                              "'enemies': {'e': {'words': 'w', 'wordCount': 40, 'approach': 600}}, "
                                              "'stages': [{'bars': 1, 'enemies': [{'type': 'e'}]}]"),
                                   "Normal");
        constexpr int seeds = 300;
        double sum = 0;
        double squares = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Play play(rules, {seed}, Skill::Crowd);
            play.runUntil(longestRun(*rules));
            const double speed = play.game().runState().total.wordsPerMinute();
            sum += speed;
            squares += speed * speed;
        }
        COMPARE_NEAR(sum / seeds, 52, 1.5);
        COMPARE_NEAR(std::sqrt(squares / seeds - sum * sum / seeds / seeds), 20, 1.5);
    }

    void aHarderTunnelIsNeverClearlyEasier()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            requireFallingWins(randomTunnelWithTraits(random), 24);
        }));
    }

    void aHarderFieldIsNeverClearlyEasier()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            QJsonObject level = fieldWith("'player': {'health': 3}, 'field': {'pace': 'song'}, 'difficulties': "
                                          "[{'name': 'Easy', 'width': 1.25, 'islands': 0.6, 'density': 0.5}, "
                                          "{'name': 'Hard', 'width': 0.8, 'islands': 1.4, 'density': 1.5}], 'stages': "
                                          "[{'bars': 10, 'gates': [{'at': 8}, {'at': 16}]}]");
            level = with(level, {"stages", 0, "width"}, 5 + random.below(12));
            for (const char* key : {"islands", "wander", "roughness"})
                level = with(level, {"stages", 0, key}, random.between(0, 0.6));
            requireFallingWins(level, 32);
        }));
    }
};

THROUGHLINE_TEST(DifficultiesTest)

} // namespace throughline

#include "difficulties_test.moc"
