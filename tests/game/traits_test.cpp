// Rhythm, traits and the phases of bosses.
#include "game/play.h"
#include "level/level_limits.h"
#include "support/random_tunnels.h"

namespace throughline {

using namespace testing;

class TraitsTest : public QObject {
    Q_OBJECT

    /// The grid is 120 BPM, so a beat is 60 ticks. Unless it says otherwise, an enemy takes 720 to arrive.
    static Game gameOf(const QString& enemies, const QString& waves, const QString& player = {})
    {
        const auto level = levelOf(tunnelWith("'player': {" + player + "}, 'enemies': {" + enemies +
                                              "}, 'stages': [{'enemies': [" + waves + "]}]"));
        return {std::make_shared<const Rules>(rulesOf(*level)), {}};
    }

    static void type(Game& game, const QString& keys)
    {
        for (const char32_t key : keys.toStdU32String())
            game.apply({Input::Kind::Character, static_cast<int>(key)});
    }

    static void runTo(Game& game, Tick tick)
    {
        while (game.tick() < tick)
            game.step();
    }

    static const std::vector<LiveEnemy>& enemies(const Game& game) { return game.tunnel()->enemies(); }
    static double demandOf(const QString& enemies, const QString& waves)
    {
        return gameOf(enemies, waves).tunnel()->schedule().demands[0];
    }

private Q_SLOTS:
    void aWordIsJudgedByItsLastKeysTick_data()
    {
        QTest::addColumn<int>("tick");
        QTest::addColumn<int>("judgement");
        QTest::addColumn<int>("bonus");
        for (const auto& [tick, judgement, bonus] : {std::tuple(120, 0, 100),
                                                     {115, 0, 100},
                                                     {126, 1, 60},
                                                     {110, 1, 60},
                                                     {131, 2, 30},
                                                     {105, 2, 30},
                                                     {136, 3, 0},
                                                     {90, 3, 0}})
            QTest::addRow("%d", tick) << tick << judgement << bonus;
    }

    void aWordIsJudgedByItsLastKeysTick()
    {
        QFETCH(const int, tick);
        QFETCH(const int, judgement);
        QFETCH(const int, bonus);
        Game game = gameOf({}, "{'word': 'go'}", "'rhythm': true");
        type(game, "g");
        runTo(game, tick);
        type(game, "o");
        QCOMPARE(game.runState().timing.counts.at(judgement), 1);
        QCOMPARE(game.runState().lastJudged.offset, tick - 120);
        // Two keys and the kill, with nothing for being quick.
        QCOMPARE(game.runState().total.score, 120 + bonus);
    }

    void theGradeAndTheFullComboComeAtTheEnd()
    {
        for (const auto& [keys, tick, grade, isFull] :
             {std::tuple("go", 60, 'S', true), {"gxo", 60, 'B', false}, {"go", 90, 'D', true}}) {
            Game game = gameOf({}, "{'word': 'go'}", "'rhythm': true");
            runTo(game, tick);
            type(game, keys);
            QVERIFY(!game.grade());
            runTo(game, tickOf(17));
            QCOMPARE(game.grade(), std::optional(grade));
            QCOMPARE(game.runState().isFullCombo(), isFull);
        }
    }

    void aFieldJudgesHowFarTheTriLeadsAtAGate()
    {
        const auto rules = std::make_shared<const Rules>(rulesOf(
            *levelOf(fieldWith("'player': {'rhythm': true}, 'field': {'pace': 'song'}, 'stages': [{'bars': 4, 'width': "
                               "22, 'wander': 0, 'roughness': 0, 'gates': [{'at': 8, 'width': 22, 'openFor': 4}]}]"))));
        for (const int stretch : {0, 1}) {
            Game game(rules, {});
            game.apply(Input::fine(Input::Kind::Stretch, stretch));
            runTo(game, tickOf(6));
            QCOMPARE(game.runState().timing.counts, stretch == 0 ? (std::array{1, 0, 0, 0}) : (std::array{0, 0, 0, 1}));
            QCOMPARE(game.runState().lastJudged.offset, stretch == 0 ? 0 : -60);
        }
    }

    void fragmentsComeWhenItIsKilledAndNotWhenItArrives()
    {
        const Game start = gameOf("'s': {'splits': 3, 'words': 'hard'}", "{'type': 's', 'word': 'go'}");
        Game game = start;
        runTo(game, 100);
        type(game, "go");
        QCOMPARE(enemies(game).size(), 3);
        std::set<char32_t> firstKeys;
        for (const LiveEnemy& fragment : enemies(game)) {
            QCOMPARE(fragment.arrives(), 820);
            QCOMPARE(fragment.traits().splits, 0);
            firstKeys.insert(fragment.current().keys[0]);
        }
        QCOMPARE(firstKeys.size(), 3);
        game = start;
        runTo(game, 720);
        QVERIFY(enemies(game).empty());
        QCOMPARE(game.runState().total.damage, 1);
    }

    void aShieldCoversSoManyUntilItIsKilled()
    {
        Game game =
            gameOf("'s': {'shields': 1}", "{'word': 'a'}, {'type': 's', 'word': 'go'}, {'word': 'b', 'at': [1]}");
        runTo(game, 60);
        type(game, "ab");
        QCOMPARE(game.runState().total.misses, 1);
        type(game, "goa");
        QCOMPARE(game.runState().total.misses, 1);
        QVERIFY(enemies(game).empty());
    }

    void aHiddenWordComesOutPartway()
    {
        Game game = gameOf("'h': {'hides': 0.5}", "{'type': 'h', 'word': 'a'}");
        runTo(game, 359);
        type(game, "a");
        QCOMPARE(enemies(game).size(), 1);
        game.step();
        type(game, "a");
        QVERIFY(enemies(game).empty());
    }

    void traitsCombineAndHealingStopsAtFullHealth()
    {
        Game game = gameOf("'q': {'approach': 0.5}, 'all': {'heals': 3, 'clears': true, 'splits': 1}, 'boss': {'boss': "
                           "true}, 's': {'splits': 2}",
                           "{'type': 'q'}, {'type': 'all', 'word': '1'}, {'type': 'boss'}, {'type': 's'}");
        runTo(game, 100);
        QCOMPARE(game.runState().health, 4);
        type(game, "1");
        QCOMPARE(game.runState().health, 5);
        // The boss, and its own fragment.
        QCOMPARE(enemies(game).size(), 2);
        QVERIFY(enemies(game)[0].spawn->enemy->boss && enemies(game)[1].parent == 1);
    }

    void slowingForFourSecondsGainsTwo()
    {
        Game game = gameOf("'s': {'slows': 4}", "{'type': 's', 'word': 'a'}, {'word': 'b'}");
        type(game, "a");
        runTo(game, 720 + 239);
        QCOMPARE(game.runState().total.damage, 0);
        game.step();
        QCOMPARE(game.runState().total.damage, 1);
    }

    void aBossBringsEachPhasesEscortsAndIsShieldedByThem()
    {
        Game game = gameOf("'g': {'shields': 1}, 'b': {'boss': true, 'phases': [{'wordCount': 1}, {'wordCount': 2, "
                           "'words': 'hard', 'escort': 'g', 'escortCount': 2}]}",
                           "{'type': 'b', 'word': 'a'}");
        QCOMPARE(enemies(game).size(), 1);
        type(game, "a");
        QCOMPARE(enemies(game).size(), 3);
        QCOMPARE(enemies(game)[0].phase(), 1);
        QVERIFY(builtInWords("hard").contains(enemies(game)[0].current().text));
        while (enemies(game).size() > 1) {
            QVERIFY(!enemies(game)[0].canBeTypedAt(0));
            type(game, QString(enemies(game).back().current().text));
        }
        QVERIFY(enemies(game)[0].canBeTypedAt(0));
    }

    void damageCountsToTheStageThatSentIt()
    {
        Game game(std::make_shared<const Rules>(rulesOf(
                      *levelOf(tunnelWith("'player': {'health': 1}, 'stages': [{'bars': 1, 'enemies': [{}]}, {}]")))),
                  {});
        runTo(game, 720);
        QCOMPARE(game.runState().stage, 1);
        QCOMPARE(game.runState().byStage[0].damage, 1);
        QCOMPARE(game.runState().lostTo, 0);
    }

    /// Six keys in six seconds are 12 words a minute.
    void theDemandCountsTraits()
    {
        const QString two =
            "{'type': 't', 'word': 'abcdef'}, {'type': 'far', 'word': 'ghijklghijklghijklghijklghijkl'}";
        const auto demandWith = [&](const QString& keys) {
            return demandOf("'far': {'approach': 12}, 't': {" + keys + "}", two);
        };
        QCOMPARE(demandWith({}), 36);
        QCOMPARE(demandWith("'clears': true"), 12);
        QCOMPARE(demandWith("'slows': 8"), 27);
        QCOMPARE(demandWith("'hides': 0.8"), 60);
        QCOMPARE(demandWith("'approach': 60"), 30);
        QCOMPARE(demandWith("'approach': 60, 'shields': 1"), 36);
        QVERIFY(demandWith("'splits': 2") > 40);
    }

    void botsAimForTheBeatAsWellAsTheyCan()
    {
        const auto rules = std::make_shared<const Rules>(rulesOf(*levelOf(tunnelWith(
            "'player': {'rhythm': true}, 'stages': [{'bars': 200, 'spawnEvery': 8, 'enemies': [{'weight': 1}]}]"))));
        double better = 1.01;
        for (const Skill skill : {Skill::Perfect, Skill::Expert, Skill::Average, Skill::Novice}) {
            Play play(rules, {.cannotLose = true}, skill);
            play.runUntil(longestRun(*rules));
            const double share = play.game().runState().timing.share();
            // Finishing at random earns about 0.55.
            QVERIFY2(share < better && share > 0.6 && (skill != Skill::Perfect || share == 1),
                     qPrintable(QString::number(share)));
            better = share;
        }
    }

    void perfectStaysUnhurtAndAnyRunReplays()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const auto rules = std::make_shared<const Rules>(rulesOf(*levelOf(randomTunnelWithTraits(random))));
            const GameSetup setup{random.below(1000)};
            Play perfect(rules, setup, Skill::Perfect);
            perfect.runUntil(longestRun(*rules));
            RC_ASSERT(perfect.game().runState().isFullCombo());

            const auto inputs = std::make_shared<Inputs>();
            Play first(rules, setup, Skill::Crowd);
            first.runUntil(longestRun(*rules), inputs.get());
            Play again(rules, setup, inputs);
            again.runUntil(longestRun(*rules));
            RC_ASSERT(again.game().runState().hash == first.game().runState().hash);
        }));
    }

    void splittingCannotPassTheLimitOnEnemies()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            QJsonObject document = randomTunnelWithTraits(random, true);
            document = with(document, {"enemies", QString::number(random.below(4)), "splits"}, 8);
            document = with(document, {"stages", 3, "enemies", 0, "count"}, random.chance(0.1) ? 5000 : 50);
            document = with(document, {"stages", 3, "enemies", 0, "every"}, 0);
            const Rules rules = rulesOf(*levelOf(document));
            // Dealing words to so many would be slow.
            const std::function<double(const EnemyRules&)> familyOf = [&](const EnemyRules& enemy) {
                double size = 1;
                for (const Brood& brood : enemy.broods)
                    size += brood.count * familyOf(rules.tunnel()->offspring[brood.kind].enemy);
                return size;
            };
            double all = 0;
            for (int stage = 0; stage < 4; ++stage) {
                for (const Spawn& spawn : spawnsOfStage(*rules.tunnel(), stage, 1))
                    all += familyOf(*spawn.enemy);
            }
            RC_ASSERT(all <= limits::enemies);
        }));
        const QByteArray start =
            R"({"format": 2, "mode": "tunnel", "stages": [{"enemies": [{"type": "a", "count": 2000, "every": 0}]}], "enemies": )";
        VERIFY_CONTAINS(problemsIn(start + R"({"a": {"splits": 2, "splitsInto": "a"}}})"),
                        "error: enemies.a.splitsInto: The enemies that");
        VERIFY_CONTAINS(problemsIn(start + R"({"a": {"splits": 8, "splitsInto": "b"}, "b": {"splits": 8}}})"),
                        "over the limit of 100,000 enemies");
    }
};

THROUGHLINE_TEST(TraitsTest)

} // namespace throughline

#include "traits_test.moc"
