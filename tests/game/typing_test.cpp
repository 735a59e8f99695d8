#include "game/play.h"
#include "support/levels.h"

#include <QJsonArray>

namespace throughline {

using namespace testing;

class TypingTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Rules> rulesFor(const QJsonObject& document)
    {
        return std::make_shared<const Rules>(rulesOf(*levelOf(document)));
    }

    /// "near" arrives before "nest", though it appears after it.
    static Game twoEnemies(const QString& player = {})
    {
        Game game(rulesFor(tunnelWith("'player': {" + player +
                                      "}, 'enemies': {'quick': {'approach': 2}}, 'stages': [{'enemies': "
                                      "[{'word': 'nest'}, {'type': 'quick', 'word': 'Near'}]}]")),
                  {});
        return game;
    }

    static void type(Game& game, const QString& keys)
    {
        for (const char32_t key : keys.toStdU32String())
            game.apply({Input::Kind::Character, static_cast<int>(key)});
    }

    static QStringList spawnsOf(const QJsonObject& document, int seed, int stage)
    {
        const Game game(rulesFor(document), {seed});
        QStringList all;
        for (const Spawn& spawn : game.tunnel()->schedule().spawns) {
            for (const Word* word : spawn.stage == stage ? spawn.words : std::vector<const Word*>())
                all << QString("%1 %2 ").arg(spawn.beat).arg(spawn.wave) + word->text;
        }
        return all;
    }

    static QJsonObject randomTunnel(Random& random)
    {
        QJsonObject level =
            with(example("tunnel"), {"enemies", "boss"},
                 objectOf("'words': 'hard', 'wordCount': 5, 'hold': true, 'boss': true, 'releaseEvery': 7"));
        level = with(level, {"enemies", "drone", "approach"}, random.between(0.1, 9));
        for (int stage = 0; stage < 3; ++stage) {
            const QJsonArray waves{objectOf("'type': 'drone', 'weight': 2"), objectOf("'type': 'worm', 'weight': 1"),
                                   QJsonObject{{"type", "boss"}, {"count", random.below(2)}}};
            level = with(level, {"stages", stage},
                         QJsonObject{{"name", QString::number(stage)},
                                     {"bars", 1 + random.below(6)},
                                     {"spawnEvery", random.between(0.1, 5)},
                                     {"enemies", waves}});
        }
        return level;
    }

private Q_SLOTS:
    void theFirstLetterLocksTheNearest()
    {
        Game game = twoEnemies();
        type(game, "ne");
        QCOMPARE(game.tunnel()->target()->current().text, "Near");
        type(game, "s");
        QCOMPARE(game.runState().total.misses, 1);
        QCOMPARE(game.runState().combo, 0);
        type(game, "ar nest");
        QVERIFY(game.tunnel()->enemies().empty());
        QCOMPARE(game.runState().combo, 6);
    }

    void backspaceLetsGoAndCaseCountsOnlyIfAsked()
    {
        Game game = twoEnemies("'caseSensitive': true");
        type(game, "n");
        QCOMPARE(game.tunnel()->target()->current().text, "nest");
        game.apply({Input::Kind::LetGo});
        type(game, "Near");
        QCOMPARE(game.tunnel()->enemies().size(), 1U);
        QCOMPARE(game.tunnel()->enemies().front().typed(), 0);
        QCOMPARE(game.runState().total.misses, 0);
    }

    void stagesAndEnemiesKeepTimeByTheGrid()
    {
        const Game game(
            rulesFor(tunnelWith(
                "'music': {'grid': [{'at': 1, 'bpm': 60, 'beatsPerBar': 3}]}, 'enemies': {'e': {'approachBeats': 2}}, "
                "'stages': [{'bars': 2, 'enemies': [{'type': 'e', 'count': 2, 'every': 3, 'start': 1}]}, {'seconds': "
                "5, 'enemies': [{'at': [0.5]}]}]")),
            {});
        const std::vector<Spawn>& spawns = game.tunnel()->schedule().spawns;
        QCOMPARE(spawns.size(), 3U);
        QCOMPARE(spawns[1].appears, tickOf(5));
        QCOMPARE(spawns[1].arrives, tickOf(7));
        QCOMPARE(spawns[2].appears, tickOf(7.5));
        QCOMPARE(game.tunnel()->rules().seconds(), 12.0);
    }

    void aBossHoldsAndReleasesItsWordsInOrder()
    {
        Game game(rulesFor(tunnelWith("'words': {'w': {'list': ['one two', 'three'], 'ordered': true}}, 'stages': "
                                      "[{'seconds': 20, 'enemies': [{'type': 'b'}]}], "
                                      "'enemies': {'b': {'words': 'w', 'wordCount': 2, 'boss': true, 'hold': true, "
                                      "'releaseEvery': 4, 'approach': 1, 'damage': 3}}")),
                  {});
        type(game, "one twot");
        QCOMPARE(game.runState().total.misses, 1);
        QCOMPARE(*game.tunnel()->bossLeft(), 5.0 / 12);
        while (game.runState().total.damage == 0)
            game.step();
        QCOMPARE(game.tick(), tickOf(20));
        QCOMPARE(game.runState().health, 2);
    }

    void overlappingEnemiesStartWithDifferentLetters()
    {
        const auto rules = rulesFor(example("tunnel"));
        for (int seed = 0; seed < 100; ++seed) {
            const Schedule schedule = scheduleOf(*rules->tunnel(), seed);
            for (const Spawn& one : schedule.spawns) {
                for (const Spawn& other : schedule.spawns)
                    QVERIFY(&one >= &other || one.stage != other.stage || one.arrives <= other.appears ||
                            one.words[0]->keys[0] != other.words[0]->keys[0]);
            }
        }
    }

    void overAThousandSeedsSkillTells()
    {
        const auto rules = rulesFor(example("tunnel"));
        std::vector<std::int64_t> scores;
        for (const Skill skill : {Skill::Idle, Skill::Novice, Skill::Average, Skill::Expert, Skill::Perfect}) {
            scores.push_back(0);
            for (int seed = 0; seed < 1000; ++seed) {
                Play play(rules, {seed}, skill);
                play.runUntil(longestRun(*rules));
                const RunState& end = play.game().runState();
                QVERIFY(skill != Skill::Idle || end.outcome == Outcome::Lost);
                QVERIFY(skill != Skill::Perfect ||
                        (end.outcome == Outcome::Won && end.total.damage == 0 && end.total.misses == 0));
                scores.back() += end.total.score;
            }
        }
        QVERIFY(std::ranges::adjacent_find(scores, std::greater_equal()) == scores.end());
    }

    void botsTypeAtTheirStatedSpeeds()
    {
        const auto rules = rulesFor(
            tunnelWith("'words': {'w': {'builtIn': 'medium', 'maxLength': 5}}, 'enemies': {'e': {'words': 'w'}}, "
                       "'stages': [{'seconds': 900, 'spawnEvery': 8, 'enemies': [{'type': 'e', 'weight': 1}]}]"));
        for (const auto& [skill, speed] :
             {std::pair(Skill::Novice, 25), std::pair(Skill::Average, 52), std::pair(Skill::Expert, 90)}) {
            Play play(rules, {.cannotLose = true}, skill);
            play.runUntil(longestRun(*rules));
            COMPARE_NEAR(play.game().runState().total.wordsPerMinute(), speed, speed * 0.08);
            QVERIFY(play.game().runState().total.misses > 0);
        }
    }

    void theRatingIsTheSpeedThatAStageDemands()
    {
        const Game game(rulesFor(tunnelWith("'enemies': {'e': {'approach': 2}}, 'stages': [{'enemies': [{'type': 'e', "
                                            "'word': 'abcde', 'at': [0, 0, 20]}]}, {}]")),
                        {});
        QCOMPARE(game.tunnel()->schedule().demands, (std::vector<double>{60, 0}));
    }

    void anyLevelIsWonByPerfectAndReplaysAlike()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const auto rules = rulesFor(randomTunnel(random));
            const GameSetup setup{random.below(1000)};
            Play perfect(rules, setup, Skill::Perfect);
            perfect.runUntil(longestRun(*rules));
            RC_ASSERT(perfect.game().runState().total.damage == 0);

            const auto inputs = std::make_shared<Inputs>();
            Play first(rules, setup, Skill::Average);
            first.runUntil(longestRun(*rules), inputs.get());
            for (Play again : {Play(rules, setup, Skill::Average), Play(rules, setup, inputs)}) {
                again.runUntil(longestRun(*rules));
                RC_ASSERT(again.game().runState().hash == first.game().runState().hash);
            }
        }));
    }

    void changingOneStageLeavesTheOthers()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const QJsonObject before = randomTunnel(random);
            const QJsonObject after = with(before, {"stages", 1}, valueAt(randomTunnel(random), {"stages", 1}));
            for (const int stage : {0, 2})
                RC_ASSERT(spawnsOf(before, 3, stage) == spawnsOf(after, 3, stage));
        }));
    }

    void noLookKeyReachesTheRules()
    {
        for (const char* name : {"tunnel", "blocks"}) {
            const QJsonObject document = example(name);
            forEachValue(document, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
                if (value.isDouble() && !spec.isRule && !specAt(document, path.parent())->isRule)
                    QVERIFY2(*rulesFor(with(document, path, value.toDouble() + 1)) == *rulesFor(document),
                             qPrintable(path.text()));
            });
        }
    }
};

THROUGHLINE_TEST(TypingTest)

} // namespace throughline

#include "typing_test.moc"
