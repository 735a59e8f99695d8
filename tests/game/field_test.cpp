#include "support/field_audit.h"
#include "support/levels.h"
#include "support/rating_study.h"

namespace throughline {

using namespace testing;

class FieldTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Rules> rulesWith(const QString& members)
    {
        return std::make_shared<const Rules>(rulesOf(*levelOf(fieldWith(members))));
    }
    static QByteArrayList printed(const QString& members, int length, int seed = 1)
    {
        return printedField(*rulesWith(members)->field(), seed, length);
    }

private Q_SLOTS:
    void everyLegalFieldCanBeFlown()
    {
        for (std::uint64_t seed = 0; seed < 600; ++seed)
            QVERIFY2(faultInRandomField(seed).isEmpty(),
                     qPrintable(QString("seed %1: ").arg(seed) + faultInRandomField(seed)));
    }

    void theAuditFindsWhatItLooksFor()
    {
        VERIFY_CONTAINS(faultInField({"#..###", "##..##"}, 2, 0), "no way");
        VERIFY_CONTAINS(faultInField({"#..####", "#..o..#", "####..#"}, 2, 0), "no way");
        VERIFY_CONTAINS(faultInField({"#.o...#"}, 2, 2), "island");
    }

    void aSmoothStageHasExactlyItsWidth()
    {
        for (int width = 2; width <= 22; ++width) {
            const QByteArrayList columns =
                printed(QString("'field': {'minOverlap': 2}, 'stages': [{'width': 12, 'length': 50, 'wander': 1}, "
                                "{'width': %1, 'length': 150, 'steepness': 1, 'roughness': 0, 'wander': 1}]")
                            .arg(width),
                        200);
            for (const QByteArray& column : columns.mid(50))
                QCOMPARE(column.count('.'), width);
        }
    }

    void steepnessZeroTakesTheWholeStage()
    {
        const QByteArrayList columns = printed(
            "'stages': [{'width': 4, 'length': 10}, {'width': 20, 'length': 160, 'steepness': 0, 'roughness': 0}]",
            170);
        QCOMPARE(columns[10].count('.'), 4);
        QCOMPARE(columns[89].count('.'), 12);
        QCOMPARE(columns[169].count('.'), 20);
    }

    void thePathEndsWhereCentreSays()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const QString stages = "'stages': [{'width': 6, 'roughness': 0, 'wander': 0.5, 'centre': %1}]";
            QVERIFY(printed(stages.arg(0), 120, seed).back().indexOf('.') <= 2);
            QVERIFY(printed(stages.arg(1), 120, seed).back().lastIndexOf('.') >= 21);
        }
    }

    void wanderMovesThePathAndIslandsFillIt()
    {
        const auto travel = [](double wander) {
            const QByteArrayList columns = printed(
                QString("'stages': [{'length': 500, 'width': 7, 'roughness': 0, 'wander': %1}]").arg(wander), 500);
            qsizetype rows = 0;
            for (qsizetype index = 1; index < columns.size(); ++index)
                rows += std::abs(columns[index].indexOf('.') - columns[index - 1].indexOf('.'));
            return rows;
        };
        QCOMPARE(travel(0), 0);
        QVERIFY(travel(0.3) > 40 && travel(1) > 3 * travel(0.3) / 2);
        const auto islands = [](double share) {
            return printed(QString("'stages': [{'width': 18, 'islands': %1}]").arg(share), 120).join().count('o');
        };
        QCOMPARE(islands(0), 0);
        QVERIFY(islands(0.2) > 0 && islands(1) > 2 * islands(0.2));
    }

    void aTargetDifficultyChoosesTheNumbersThatAreNotSet()
    {
        for (const double target : {0.2, 0.5, 0.8}) {
            const CaveStage stage = rulesWith(QString("'stages': [{'difficulty': %1, 'roughness': 0.1}]").arg(target))
                                        ->field()
                                        ->stages.front();
            COMPARE_NEAR(stage.rating, target, 0.07);
            QCOMPARE(stage.roughness, 0.1);
        }
    }

    void endlessStagesGrowHarderWithBreathers()
    {
        const auto rules = rulesWith("'endless': {'rampStages': 12}");
        const auto rating = [&](int number) {
            StageRun run(*rules->field(), 5);
            PlacedStage stage = run.reach(0);
            while (stage.index < number)
                stage = run.reach(stage.end());
            return stage.rating;
        };
        QVERIFY(rating(1) < rating(14));
        QVERIFY(rating(16) < rating(15));
    }

    void theRatingRanksTheDamage() { QVERIFY(ratingCorrelation(1) >= 0.8); }

    void pulledIsThinFastAndEarnsMore()
    {
        const auto flown = [](double stretch) {
            Game game(rulesWith("'stages': [{'width': 20, 'wander': 0, 'pickups': 0, 'length': 100}]"), {});
            game.apply(Input::fine(Input::Kind::Stretch, stretch));
            while (!game.isOver())
                game.step();
            return game;
        };
        const Game pulled = flown(1);
        const Game squished = flown(-1);
        QVERIFY(pulled.tick() * 2 < squished.tick());
        QVERIFY(pulled.runState().total.score > 2 * squished.runState().total.score);
        const TriRules& body = pulled.field()->rules().tri;
        QVERIFY(pulled.field()->tri().height(body) < 1.2 && squished.field()->tri().height(body) > 1.2);
    }

    void theTriCollidesAsATriangle()
    {
        const TriRules body{.size = 2};
        QVERIFY(Tri().touches(body, -1, 1.4, 1));
        QVERIFY(!Tri().touches(body, 1, 1.4, 1));
        QVERIFY(Tri().touches(body, 1.4, 0, 1));
    }

    void aCrashCostsOneAndGivesAMomentOfSafety()
    {
        Game game(rulesWith("'player': {'health': 2, 'safety': 1}"), {});
        game.apply({Input::Kind::Climb, 1});
        while (game.runState().total.damage == 0)
            game.step();
        const Tick crashed = game.tick();
        while (!game.isOver())
            game.step();
        QCOMPARE(game.tick() - crashed, ticksPerSecond);
        QCOMPARE(game.runState().outcome, Outcome::Lost);
    }

    void betterBotsGetFurther()
    {
        const auto rules = std::make_shared<const Rules>(rulesOf(*levelOf(example("blocks"))));
        std::vector<double> reached;
        for (const Skill skill : {Skill::Idle, Skill::Novice, Skill::Average, Skill::Expert, Skill::Perfect}) {
            reached.push_back(0);
            for (int seed = 0; seed < 30; ++seed) {
                Play play(rules, {seed}, skill);
                play.runUntil(longestRun(*rules));
                reached.back() += play.game().field()->tri().x;
            }
        }
        QVERIFY(std::ranges::is_sorted(reached));
    }
};

THROUGHLINE_TEST(FieldTest)

} // namespace throughline

#include "field_test.moc"
