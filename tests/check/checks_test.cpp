#include "authoring/edits.h"
#include "authoring/intended.h"
#include "check/bot_study.h"
#include "check/checks.h"
#include "check/quick_fixes.h"
#include "support/levels.h"
#include "support/synthesis.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QThreadPool>

namespace throughline {

using namespace testing;

class ChecksTest : public QObject {
    Q_OBJECT

    Diagnostics findingsIn(const QJsonObject& document, const QString& check)
    {
        const CompiledLevel compiled = LevelCompiler().compile(document, m_folder.path());
        const Subject subject(*compiled.level, compiled.level->music.file.isEmpty() ? nullptr : m_song.get());
        Diagnostics found = checkLevel(subject);
        findMissingGlyphs(subject, found);
        if (check.endsWith(u"-bots"))
            found = botFindings(studyBots(subject.rules, 40, *QThreadPool::globalInstance()), *compiled.level);
        if (check.isEmpty())
            found = compiled.diagnostics;
        std::erase_if(found, [&](const Diagnostic& each) { return each.check != check; });
        return found;
    }

    static QJsonObject tinted(const QString& red, const QString& more = "'name': ''")
    {
        return tunnelWith("'materials': {'m': {'properties': {'_TintColor': ['" + red + "', 0, 0]}}}, " + more);
    }

    /// At 120 BPM, with an approach of two seconds.
    static QJsonObject wave(const QString& words, int count, double every, int health = 5)
    {
        return tunnelWith(
            QString("'player': {'health': %4}, 'words': {'w': [%1]}, 'enemies': {'e': {'words': 'w', 'approach': 2}}, "
                    "'stages': [{'bars': 60, 'enemies': [{'type': 'e', 'count': %2, 'every': %3}]}]")
                .arg(words)
                .arg(count)
                .arg(every)
                .arg(health));
    }

    static QString wordOf(int letters) { return u'\'' + QString(letters, u'a') + u'\''; }

    QTemporaryDir m_folder;
    std::shared_ptr<const Song> m_song;

private Q_SLOTS:
    void initTestCase()
    {
        writeBytes(m_folder.filePath("counts.txt"), "cat 12\r\ndog 7\r\n");
        writeBytes(m_folder.filePath("ten.wav"),
                   synthesis::wavBytes(synthesis::band(10, synthesis::beatsAt(0, 10, 120))));
        m_song = loadSong(m_folder.filePath("ten.wav"), {}).value();
    }

    void eachCheckIsTrippedByOneLevelAndNotByItsNeighbour_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QJsonObject>("trips");
        QTest::addColumn<QJsonObject>("nearly");
        QTest::addColumn<QString>("place");
        QTest::addColumn<bool>("hasFix");
        const auto add = [](const char* name, const char* check, const QJsonObject& trips, const QJsonObject& nearly,
                            const char* place, bool hasFix) {
            QTest::newRow(name) << QString(check) << trips << nearly << QString(place) << hasFix;
        };
        const char* red = "materials.m.properties._TintColor[0]";
        add("a misspelt name", "", tinted("1", "'tunnel': {'material': 'M'}"),
            tinted("1", "'tunnel': {'material': 'm'}"), "tunnel.material", true);
        add("a misspelt key", "", tunnelWith("'sead': 3"), tunnelWith("'seed': 3"), "sead", true);
        add("a missing file", "", tunnelWith("'music': {'file': 'nine.wav'}"),
            tunnelWith("'music': {'file': 'Ten.wav'}"), "music.file", false);
        add("an unused material", "unused", tinted("1"), tinted("1", "'stages': [{'materials': {'walls': 'm'}}]"),
            "materials.m", true);
        add("an unused prop", "unused", tunnelWith("'props': {'p': {}}"),
            tunnelWith("'props': {'p': {'everywhere': true}}"), "props.p", true);
        add("an unused signal", "unused", tunnelWith("'signals': {'Big Kick': 1}"),
            tunnelWith("'signals': {'Big Kick': 1}, 'look': {'fog': '{ MY-bigkick }'}"), "signals[\"Big Kick\"]", true);
        add("always too high", "clamped", tinted("1 + {eq-b}"), tinted("0.99 + {eq-b}"), red, true);
        add("always too low", "clamped", tinted("-1 - {game-time}"), tinted("{game-time} - 5000"), red, true);
        add("in range for one stage", "clamped", tinted("{stage-index} == 77 ? 2 : 3"),
            tinted("{stage-index} == 77 ? 0.5 : 3"), red, true);
        add("clamped through a signal", "clamped", tinted("2 + {my-s}", "'signals': {'s': '{eq-b}'}"),
            tinted("2 + {my-s}", "'signals': {'s': {'keys': [{'value': -1.5}]}}"), red, true);
        add("never finite", "not-finite", tinted("sqrt(-1 - {eq-b})"), tinted("sqrt(1 - {eq-b})"), red, false);
        add("not finite in silence", "not-finite", tinted("0.1 / {eq-level}"),
            tinted("0.1 / {game-speed} + {obj-i} / {obj-n}"), red, false);
        const char* firstWave = "stages[0].enemies[0]";
        add("one word twice on screen", "few-words", wave("'ant', 'bee'", 3, 1.9), wave("'ant', 'bee'", 3, 2),
            firstWave, true);
        add("a list gone through five times", "few-words", wave("'ant', 'bee'", 9, 4), wave("'ant', 'bee'", 8, 4),
            firstWave, true);
        add("two words that start alike", "ambiguous-words", wave("'ant', 'ape', 'asp'", 3, 3.9),
            wave("'ant', 'ape', 'asp'", 3, 4), firstWave, true);
        add("an emoji", "no-key", wave("'go🚀'", 1, 4), wave("'l’été…', '5€', '漢字'", 1, 4), "words.w", false);
        add("a word file with counts", "word-columns", tunnelWith("'words': {'w': {'file': 'counts.txt'}}"),
            tunnelWith("'words': {'w': {'file': 'counts.txt', 'column': 1}}"), "words.w.file", true);
        add("no glyph", "glyphs", wave("'a\U0010FFF0'", 1, 4), wave("'añЖ'", 1, 4), "words.w", false);
        add("126 words a minute", "typing-speed", wave(wordOf(21), 1, 4), wave(wordOf(19), 1, 4), "stages[0]", false);
        const auto stepTo = [](int letters) {
            return tunnelWith("'enemies': {'e': {'approach': 2}}, 'stages': [{'enemies': [{'type': 'e', 'word': "
                              "'abc'}]}, {'enemies': [{'type': 'e', 'word': " +
                              wordOf(letters) + "}]}]");
        };
        add("a step of 0.4", "spike", stepTo(9), stepTo(8), "stages[1]", false);
        const QString song = "'music': {'file': 'ten.wav'}, ";
        add("a tunnel past its song", "past-the-song",
            tunnelWith(song + "'stages': [{'seconds': 4}, {'seconds': 7.2}]"),
            tunnelWith(song + "'stages': [{'seconds': 10.8}]"), "stages[1]", true);
        const QString field =
            song +
            "'field': {'speed': 10, 'blockSize': 1, 'spacing': 0}, 'player': {'pulledSpeed': 1, 'squishedSpeed': 1}, ";
        add("a field past its song", "past-the-song", fieldWith(field + "'stages': [{'length': 115}]"),
            fieldWith(field + "'stages': [{'length': 105}]"), "stages[0]", true);
        add("no grid", "no-grid", tunnelWith(song + "'name': ''"),
            tunnelWith("'music': {'file': 'ten.wav', 'grid': [{}]}"), "music.file", true);
        add("a wall for novices", "novice-bots", wave(wordOf(6), 10, 4, 3), wave(wordOf(6), 10, 4, 11), "stages[0]",
            false);
        add("a wall for experts", "expert-bots", wave(wordOf(19), 10, 4, 3), wave(wordOf(7), 10, 4, 3), "stages[0]",
            false);
    }

    void eachCheckIsTrippedByOneLevelAndNotByItsNeighbour()
    {
        QFETCH(const QString, check);
        QFETCH(const QJsonObject, trips);
        QFETCH(const QJsonObject, nearly);
        const Diagnostics none = findingsIn(nearly, check);
        QVERIFY2(none.empty(), none.empty() ? "" : qPrintable(none[0].message));
        const Diagnostics found = findingsIn(trips, check);
        QCOMPARE(found.size(), 1U);
        QTEST(found[0].path.text(), "place");

        const QuickFix fix = fixFor(trips, found[0]);
        QTEST(!fix.label.isEmpty(), "hasFix");
        QCOMPARE(findingsIn(edits::setValues(fix.edits).appliedTo(trips)->document, check).empty(),
                 !fix.label.isEmpty());

        // Marking may give a short form its long one, so the problem is looked for afresh.
        const QJsonObject marked = withIntended(trips, found[0], true);
        QVERIFY(!isIntended(trips, found[0]));
        QCOMPARE(isIntended(marked, findingsIn(marked, check).at(0)), !found[0].isError());
        QVERIFY(!isIntended(withIntended(marked, found[0], false), found[0]));
    }

    void aMarkCoversOnlyItsOwnPlaceAndCheck()
    {
        const QJsonObject level =
            tunnelWith("'materials': {'m': {'properties': {'_TintColor': ['2 + {eq-b}', '3 + {eq-b}', 0]}}}");
        const Diagnostics found = findingsIn(level, "clamped");
        const QJsonObject marked = withIntended(level, found.at(0), true);
        QVERIFY(isIntended(marked, found.at(0)) && !isIntended(marked, found.at(1)) &&
                !isIntended(marked, findingsIn(marked, "unused").at(0)));
        QCOMPARE(problemsIn(QJsonDocument(marked).toJson()), "");
    }

    void theIntervalIsWilsons()
    {
        COMPARE_NEAR(Share::of(81, 263).low, 0.2553, 1e-4);
        COMPARE_NEAR(Share::of(81, 263).high, 0.3662, 1e-4);
        COMPARE_NEAR(Share::of(0, 20).high, 0.1611, 1e-4);
    }

    void theStudyAgreesWithSingleRunsAndItsTableKeepsNamesAsText()
    {
        const auto level = levelOf(with(wave(wordOf(6), 10, 4, 8), {"stages", 0, "name"}, "=1+1, \"x\""));
        const auto rules = std::make_shared<const Rules>(rulesOf(*level));
        const BotStudy study = studyBots(rules, 30, *QThreadPool::globalInstance());
        for (const SkillStudy& each : study) {
            int won = 0;
            int damage = 0;
            for (int seed = 1; seed <= 30; ++seed) {
                Play play(rules, {seed}, each.bot);
                play.runUntil(longestRun(*rules));
                won += play.game().runState().outcome == Outcome::Won ? 1 : 0;
                damage += play.game().runState().total.damage;
            }
            QCOMPARE(each.wins().value, won / 30.0);
            QCOMPARE(each.damageIn(0).value(), damage / 30.0);
            QVERIFY(each.runs.front().damage >= each.runs.back().damage);
        }
        const QList<QByteArray> lines = csvOf(study, *level).split('\n');
        QCOMPARE(lines.size(), 4 * 30 + 2);
        QVERIFY(lines[0].endsWith(",\"damage in =1+1, \"\"x\"\"\""));
        QVERIFY(studyBots(rules, 30, *QThreadPool::globalInstance(), [](double share) { return share < 0.5; }).empty());
    }

    void eachDifficultyAndEachShieldIsChecked()
    {
        const auto level = levelOf(
            tunnelWith("'difficulties': [{'name': 'Hard', 'approach': 0.1}, {'name': 'Wrong', 'density': 0}], "
                       "'enemies': {'s': {'shields': 1}}, "
                       "'stages': [{'enemies': [{'type': 's', 'word': 'unaccompanied', 'count': 6, 'every': 5}]}]"));
        const Diagnostics found = checkLevel({*level, nullptr});
        QCOMPARE(std::ranges::count(found, "lone-shield", &Diagnostic::check), 1);
        QCOMPARE(std::ranges::count(found, "typing-speed", &Diagnostic::check), 1);
        VERIFY_CONTAINS(std::ranges::find(found, "typing-speed", &Diagnostic::check)->message,
                        "On \"Hard\": To take no damage");
        VERIFY_CONTAINS(crowdFindings(studyCrowds(level, 30, *QThreadPool::globalInstance())).at(0).message,
                        "\"Wrong\" is listed as harder than \"Hard\"");
    }

    void aLongStageThatLooksEasyIsSaidToWearPlayersDown()
    {
        const auto lasting = [](int columns) {
            return fieldWith(QString("'stages': [{'length': %1, 'width': 17, 'islands': 0.4}]").arg(columns));
        };
        QVERIFY(findingsIn(lasting(120), "wearing").empty());
        VERIFY_CONTAINS(findingsIn(lasting(4000), "wearing").at(0).message, "crashes add up");
    }

    void aPathThatIsTooSteepAndAPieceThatIsTooFastAreNamed()
    {
        QCOMPARE(findingsIn(example("drawn"), "steep-path").size(), 0);
        const QJsonObject steep =
            with(with(example("drawn"), {"stages", 0, "path", 1}, objectOf("'at': 4.25, 'centre': 0")),
                 {"endless", "pieces", 0, "piece"}, "posts");
        QCOMPARE(findingsIn(steep, "steep-path").at(0).path.text(), "stages[0].path[1]");
        QCOMPARE(findingsIn(steep, "piece-left-out").size(), 0);
        QCOMPARE(findingsIn(with(steep, {"player", "agility"}, 1), "piece-left-out").size(), 1);
    }
};

THROUGHLINE_TEST(ChecksTest)

} // namespace throughline

#include "checks_test.moc"
