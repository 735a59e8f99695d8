// A block field at the song's pace, and what is drawn in one.
#include "level/writer.h"
#include "support/drawn_audit.h"
#include "support/levels.h"

#include <QJsonDocument>

namespace throughline {

using namespace testing;

class DrawnFieldTest : public QObject {
    Q_OBJECT

    /// Sixteen rows, at four columns a beat.
    static QJsonObject songField(const QString& members)
    {
        return objectOf("'format': 2, 'mode': 'blocks', 'field': {'rows': 16, 'pace': 'song'}, " + members);
    }

    static std::shared_ptr<const Rules> rulesFor(const QJsonObject& level)
    {
        return std::make_shared<const Rules>(rulesOf(*levelOf(level)));
    }

    static QString problemsOf(const QJsonObject& level) { return problemsIn(writeLevel(level)); }

    /// Flies along the line with that stretch, up to a tick or to the end.
    static void fly(Game& game, double stretch, Tick until = tickOf(600))
    {
        game.apply(Input::fine(Input::Kind::Stretch, stretch));
        while (!game.isOver() && game.tick() < until) {
            game.apply(Input::fine(Input::Kind::Aim, game.field()->cave().line().heightAt(game.field()->nextX())));
            game.step();
        }
    }

    static constexpr const char* hall = "'width': 14, 'roughness': 0, 'wander': 0, 'pickups': 0";

private Q_SLOTS:
    void whatIsAcceptedCanBeFlownAndWhatIsRefusedCanNot()
    {
        int accepted = 0;
        constexpr int levels = 300;
        for (std::uint64_t seed = 0; seed < levels; ++seed) {
            const DrawnVerdict verdict = auditDrawnField(seed);
            QVERIFY2(verdict.fault.isEmpty(), qPrintable(QString("seed %1: ").arg(seed) + verdict.fault));
            accepted += verdict.isAccepted ? 1 : 0;
        }
        QVERIFY2(accepted > levels / 4 && accepted < levels * 3 / 4, qPrintable(QString::number(accepted)));
    }

    void whatIsAcceptedCanBeFlownOnAnyGridAndForEver()
    {
        int accepted = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const DrawnVerdict verdict = auditUnevenField(seed);
            QVERIFY2(verdict.fault.isEmpty(), qPrintable(QString("seed %1: ").arg(seed) + verdict.fault));
            accepted += verdict.isAccepted ? 1 : 0;
        }
        QVERIFY(accepted > 50);
    }

    void theSearchFindsAWayOnlyWhereThereIsOne()
    {
        const auto withGap = [](const QString& rows) {
            return DrawnWorld(
                objectOf("'field': {'rows': 6, 'pace': 'player'}, 'player': {'size': 1.2, 'agility': 14}, "
                         "'pieces': {'a': {'rows': [" +
                         rows +
                         "]}}, "
                         "'stages': [{'length': 30, 'speed': 10, 'pieces': [{'piece': 'a', 'at': 9, 'row': 1}]}]"));
        };
        QVERIFY(withGap("'#', '.', '.', '#'").hasWayThrough(0.7, 0.25));
        QVERIFY(!withGap("'#', '.', '#', '.'").hasWayThrough(0.7, 0.25));
        QVERIFY(!withGap("'#..', '#..', '..#', '..#'").hasWayThrough(0.7, 0.25));
    }

    void allWhoSurviveTheExampleFinishOnOneTick()
    {
        const auto rules = rulesFor(example("drawn"));
        int survivors = 0;
        for (const Skill skill : {Skill::Perfect, Skill::Expert, Skill::Average, Skill::Novice}) {
            for (int seed = 1; seed <= 10; ++seed) {
                Play play(rules, {seed}, skill);
                play.runUntil(tickOf(60));
                if (play.game().runState().outcome == Outcome::Won) {
                    QCOMPARE(play.game().tick(), tickOf(16));
                    ++survivors;
                }
            }
        }
        QVERIFY(survivors > 25);
    }

    void theExampleIsAsDrawnOnEverySeed()
    {
        QCOMPARE(problemsOf(example("drawn")), "");
        const auto rules = rulesFor(example("drawn"));
        for (int seed = 0; seed < 50; ++seed) {
            const QByteArrayList columns = printedField(*rules->field(), seed, 128);
            QCOMPARE(columns[16], "#######......###");
            QCOMPARE(columns[47].count('.'), 6);
            QCOMPARE(columns[48], "###.....########");
            QCOMPARE(columns[63], "###.....########");
            QCOMPARE(columns[80], "#..............#");
            QCOMPARE(columns[84], "#.......########");
            QCOMPARE(columns[94], "########.......#");
        }
    }

    void theCaveKeepsTimeThroughATempoChange()
    {
        Game game(rulesFor(songField(QString("'music': {'grid': [{'at': 0, 'bpm': 120}, {'at': 4, 'bpm': 60}]}, "
                                             "'stages': [{'bars': 3, %1}, {'bars': 1, 'columnsPerBeat': 10, %1}]")
                                         .arg(hall))),
                  {});
        for (const auto& [seconds, column] : {std::pair(2.0, 16.0), {4.0, 32.0}, {6.0, 40.0}, {9.0, 58.0}}) {
            fly(game, 0, tickOf(seconds));
            QVERIFY(std::abs(game.field()->tri().x - column) < 1e-6);
        }
        fly(game, 0);
        QCOMPARE(game.tick(), tickOf(12));
    }

    void aLevelThatStartsBeforeItsFirstBarLineReachesItOnTime()
    {
        Game game(
            rulesFor(songField(
                "'music': {'grid': [{'at': 0.7, 'bpm': 120}]}, 'stages': [{'bars': 2, 'pickupsAt': [{'at': 4}]}]")),
            {});
        fly(game, 0);
        QCOMPARE(game.runState().lastTick(Event::Kind::Hit), tickOf(2.7));
        QCOMPARE(game.tick(), tickOf(4.7));
    }

    void stretchingLeadsOrTrailsByABeatAtMostAndPullingEarnsMore()
    {
        const auto rules = rulesFor(songField(QString("'stages': [{'bars': 16, %1}]").arg(hall)));
        std::vector<std::int64_t> scores;
        for (const double stretch : {-1.0, 0.0, 1.0}) {
            Game game(rules, {});
            fly(game, stretch, tickOf(8));
            QVERIFY(std::abs(game.field()->tri().x - (64 + 4 * stretch)) < 1e-6);
            Game rested = game;
            fly(rested, 0, tickOf(11));
            QVERIFY(std::abs(rested.field()->tri().x - 88) < 1e-6);
            fly(game, stretch);
            QCOMPARE(game.tick(), tickOf(32));
            QVERIFY(std::abs(game.field()->tri().x - 256) < 1e-6);
            scores.push_back(game.runState().total.score);
        }
        QVERIFY(scores[0] < scores[1] && 3 * scores[1] < 2 * scores[2]);
    }

    void aRunCanStartPartway()
    {
        Play play(rulesFor(example("drawn")), {.seed = 3, .firstTick = tickOf(9)}, Skill::Perfect);
        QCOMPARE(play.game().field()->tri().x, 72);
        play.runUntil(tickOf(60));
        QCOMPARE(play.game().runState().total.damage, 0);
        QCOMPARE(play.game().tick(), tickOf(16));
    }

    void aLoopingSongLoopsOnWholeBarsAndTheCaveFollows()
    {
        const QJsonObject level =
            songField("'endless': {}, 'music': {'grid': [{'at': 0, 'bpm': 120}, {'at': 4, 'bpm': 60}], "
                      "'loopFrom': 0.3, 'loopTo': 13}");
        QCOMPARE(songLoopOf(*levelOf(level), 20), (Range{2, 12}));
        Game game(rulesFor(level), {.cannotLose = true});
        // Each lap is one bar at 120 and two at 60: 48 columns in ten seconds.
        fly(game, 0, tickOf(12 + 5 * 10 + 1));
        QVERIFY(std::abs(game.field()->tri().x - (64 + 5 * 48 + 8)) < 1e-6);
        QCOMPARE(songLoopOf(*levelOf(with(level, {"music", "loopTo"}, QJsonValue::Undefined)), 19), (Range{4, 16}));
    }

    void endlessStagesLastWholeBarsAndHaveTheirPiecesByWeight()
    {
        const auto rules = rulesFor(
            songField("'pieces': {'often': {'rows': ['o#']}, 'seldom': {'rows': ['o#o']}, 'never': {'rows': ['#']}}, "
                      "'endless': {'pieceShare': 1, 'pieces': [{'piece': 'often', 'weight': 3}, "
                      "{'piece': 'seldom'}, {'piece': 'never', 'weight': 0}]}"));
        StageRun run(*rules->field(), 1);
        std::array<int, 4> byLength{};
        for (ColumnIndex column = rules->field()->authoredColumns(); column < 40000;) {
            const PlacedStage stage = run.reach(column);
            QCOMPARE(stage.length % 16, 0);
            ++byLength.at(stage.drawing->pieces.front().cells.columns());
            column = stage.end();
        }
        QCOMPARE(byLength[1], 0);
        QVERIFY(byLength[2] > 2 * byLength[3] && byLength[2] < 4 * byLength[3]);
    }

    void everyBuiltInPieceCanBeFlownAmongEndlessStages()
    {
        const QJsonArray pieces = QJsonDocument::fromJson(readBytes(sourcePath("resources/pieces.json"))).array();
        QCOMPARE(pieces.size(), 12);
        for (const QJsonValue piece : pieces) {
            QJsonObject level = songField(
                "'music': {'grid': [{'bpm': 180}]}, 'endless': {'pieceShare': 1, 'pieces': [{'piece': 'a'}]}, "
                "'stages': [{'pieces': [{'piece': 'a', 'at': 8, 'row': 5}]}]");
            level = with(with(level, {"pieces", "a", "rows"}, piece["rows"]), {"field", "rows"}, 24);
            QCOMPARE(problemsOf(level), "");
            Play play(rulesFor(level), {1}, Skill::Perfect);
            play.runUntil(tickOf(120));
            QVERIFY2(play.game().runState().total.damage == 0, qPrintable(piece["name"].toString()));
            QVERIFY(play.game().field()->stage().drawing != nullptr);
        }
    }

    void movingAPieceChangesNothingFarFromIt()
    {
        const QJsonObject plain = with(example("drawn"), {"stages"},
                                       objectOf("'a': [{'bars': 40, 'width': 8, 'wander': 0.7, 'islands': 0.5}]")["a"]);
        const auto placedAt = [&](double beat) {
            return with(plain, {"stages", 0, "pieces"}, QJsonArray{QJsonObject{{"piece", "posts"}, {"at", beat}}});
        };
        for (int seed = 0; seed < 20; ++seed) {
            const QByteArrayList before = printedField(*rulesFor(plain)->field(), seed, 640);
            for (const double beat : {70, 73}) {
                const QByteArrayList after = printedField(*rulesFor(placedAt(beat))->field(), seed, 640);
                QVERIFY(after != before);
                QCOMPARE(after.first(240), before.first(240));
                QCOMPARE(after.mid(360), before.mid(360));
            }
        }
    }

    void aCaveThatIsEnteredFarAlongIsTheSame()
    {
        const auto rules = rulesFor(example("blocks"));
        const QByteArrayList whole = printedField(*rules->field(), 4, 2000);
        for (int first = 100; first < 1990; first += 37) {
            Cave cave(*rules->field(), 4);
            cave.keep(first, first + 1);
            QCOMPARE(QByteArray::fromStdString(columnText(cave.column(first), rules->field()->rows)), whole[first]);
        }
    }

    void whatCanNotBeFlownIsAnErrorAtItsColumn()
    {
        const QString wall = QString("'...#..', ").repeated(13) + "'...#..'";
        VERIFY_CONTAINS(problemsOf(songField("'pieces': {'a': {'rows': [" + wall +
                                             "]}}, 'stages': [{'pieces': [{'piece': 'a', 'at': 8}]}]")),
                        "error: stages[0].pieces[0]: Column 35, in bar 3, can't be flown. It has no opening");
        VERIFY_CONTAINS(
            problemsOf(songField(
                "'stages': [{'gates': [{'at': 4, 'centre': 0, 'width': 3}, {'at': 5, 'centre': 1, 'width': 3}]}]")),
            "error: stages[0].gates[1]: Column 20, in bar 2, can't be flown. The Tri can't get there");
        VERIFY_CONTAINS(problemsOf(songField("'stages': [{'gates': [{'at': 4, 'opensBefore': 0}]}]")),
                        "Column 16, in bar 2, can't be flown. The gate is shut");
    }

    void aPieceThatCanNotBeReadNamesItsRow()
    {
        VERIFY_CONTAINS(problemsOf(songField("'pieces': {'a': {'rows': ['...', '.x.']}}")),
                        "pieces.a.rows[1]: Column 2 of this row has \"x\"");
        VERIFY_CONTAINS(problemsOf(songField("'pieces': {'a': {'rows': ['...', '..']}}")),
                        "rows[1]: This row has 2 columns, and the first has 3");
    }

    void keysOfTheOtherPaceAreIgnoredWithAWarning()
    {
        const QJsonObject level = songField("'stages': [{'bars': 2, 'speed': 30, 'length': 900}]");
        VERIFY_CONTAINS(problemsOf(level), "warning: stages[0].speed: \"speed\" has no effect at the song's pace");
        QCOMPARE(rulesFor(level)->field()->authoredColumns(), 32);
        VERIFY_CONTAINS(problemsOf(with(fieldWith("'stages': [{'gates': [{'at': 9}]}]"), {"format"}, 2)),
                        "no effect at the player's pace");
    }

    void aGateWarnsLetsTheTriAtRestPassAndStopsOneThatIsEarly()
    {
        const auto rules = rulesFor(songField(QString("'stages': [{'gates': [{'at': 16}], %1}]").arg(hall)));
        Game game(rules, {});
        fly(game, 0, tickOf(7));
        // It has been open from beat 11 to 13.
        QVERIFY(std::abs(game.runState().lastTick(Event::Kind::Warning) - tickOf(6.25)) <= 1);
        fly(game, 0);
        QCOMPARE(game.runState().lastTick(Event::Kind::Gate), tickOf(8));
        QCOMPARE(game.runState().total.damage, 0);
        Game early(rules, {});
        fly(early, 1);
        QCOMPARE(early.runState().total.damage, 1);
    }

    void aShieldTakesACrashAndHealthMendsOne()
    {
        const auto rules = rulesFor(songField(
            QString("'stages': [{%1, 'pickupsAt': [{'at': 2, 'gives': 'shield'}, {'at': 24, 'gives': 'health'}, "
                    "{'at': 26, 'gives': 'health'}]}]")
                .arg(hall)));
        Game game(rules, {});
        fly(game, 0, tickOf(2));
        QVERIFY(game.field()->isShielded());
        game.apply(Input::fine(Input::Kind::Aim, 0));
        while (game.field()->isShielded())
            game.step();
        QCOMPARE(game.runState().health, 5);
        while (game.runState().health == 5)
            game.step();
        fly(game, 0, tickOf(12.5));
        QCOMPARE(game.runState().health, 5);
        fly(game, 0);
        QCOMPARE(game.runState().health, 5);
        QCOMPARE(game.runState().total.damage, 1);
    }

    void theRatingCountsWhatIsDrawn()
    {
        const auto ratingWith = [](const QString& members) {
            const QJsonObject stage = objectOf(QString("'bars': 4, %1, ").arg(hall) + members);
            return rulesFor(with(example("drawn"), {"stages"}, QJsonArray{stage}))->field()->stages[0].rating;
        };
        const double plain = ratingWith("'name': ''");
        QVERIFY(ratingWith("'pieces': [{'piece': 'posts', 'at': 4}]") > plain + 0.1);
        QVERIFY(ratingWith("'gates': [{'at': 4, 'width': 4}, {'at': 8, 'width': 4}]") > plain + 0.1);
        QVERIFY(ratingWith("'path': [{'at': 0, 'width': 5}]") > plain + 0.1);
    }

    /// These are part of the level format.
    void aSeedGivesTheSameDrawnFieldAndRun()
    {
        const auto rules = rulesFor(readLevelFile(sourcePath("tests/data/stored/field-2.level.json")).value().document);
        Play play(rules, {.seed = 7, .cannotLose = true}, Skill::Perfect);
        play.runUntil(tickOf(120));
        QCOMPARE(QString::number(hashText(QString::fromLatin1(printedField(*rules->field(), 7, 1500).join())), 16) +
                     u' ' + QString::number(play.game().runState().hash, 16),
                 "ccbd5748177bbcb9 db036ff7d78776e0");
    }
};

THROUGHLINE_TEST(DrawnFieldTest)

} // namespace throughline

#include "drawn_field_test.moc"
