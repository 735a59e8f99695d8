#include "authoring/edits.h"
#include "core/random.h"
#include "drafting/importing.h"
#include "game/rules.h"
#include "game/tunnel/schedule.h"
#include "level/difficulties.h"
#include "level/writer.h"
#include "support/levels.h"

#include <QJsonArray>

namespace throughline {

using namespace testing;

class ImportingTest : public QObject {
    Q_OBJECT

    static TimedFile sample(const QString& suffix)
    {
        return readTimedFile(sourcePath("tests/data/timed/kite." + suffix)).value();
    }

    static Import imported(const QJsonObject& level, const TimedFile& file, const ImportChoices& choices = {})
    {
        return importedInto(Arrangement::of(level), file, choices).value();
    }

    /// Of the sung ones.
    static std::vector<SungWord> arrivalsIn(const QJsonObject& document)
    {
        const std::shared_ptr<const Level> level = levelOf(document);
        const Rules rules = rulesOf(*level);
        std::vector<SungWord> words;
        for (const Spawn& spawn : scheduleOf(rules, 0).spawns) {
            if (!level->stages[spawn.stage].enemies[spawn.wave].word.isEmpty())
                words.push_back({spawn.words[0]->text, secondsOf(spawn.arrives) + level->music.start});
        }
        return words;
    }

    /// Sung at some 130 words a minute, with breaks.
    static TimedFile randomLyrics(Random& random)
    {
        TimedFile file;
        double time = random.between(0, 20);
        while (time < 120) {
            SungLine& line = file.lines.emplace_back();
            for (int left = 3 + random.below(7); left > 0; --left) {
                const double length = random.between(0.15, 0.7);
                line.words.push_back(
                    {QString(1 + random.below(9), QChar('a' + random.below(26))) + (left == 1 ? "!" : ""), time,
                     time + length});
                time += length;
            }
            file.end = time;
            time += random.chance(0.1) ? 20 : random.between(0.2, 1.5);
        }
        return file;
    }

private Q_SLOTS:
    void wordsArriveAsTheyAreSungAndNoStageDemandsMoreThanAsked()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const TimedFile file = randomLyrics(random);
            const ImportChoices choices{{20.0 + random.below(50)}, random.between(-0.5, 0.5)};
            const QJsonObject before =
                with(example("tunnel"), {"music", "start"}, random.chance(0.5) ? 0 : random.between(0, 9));
            const QJsonObject level = imported(before, file, choices).document;
            for (const SungWord& enemy : arrivalsIn(level)) {
                const auto isThatWord = [&](const SungWord& word) {
                    return QString(word.text).remove(u'!') == enemy.text &&
                           std::abs(word.at + choices.shift - enemy.at) < 0.006;
                };
                RC_ASSERT(std::ranges::any_of(
                    file.lines, [&](const SungLine& line) { return std::ranges::any_of(line.words, isThatWord); }));
            }
            const std::shared_ptr<const Level> compiled = levelOf(level);
            const Rules rules = rulesOf(*compiled);
            const double demand = std::ranges::max(scheduleOf(rules, 0).demands);
            RC_ASSERT(demand <= choices.pace.wordsPerMinute);
            RC_ASSERT(demand > 0.85 * choices.pace.wordsPerMinute);
            RC_ASSERT(!problemsIn(writeLevel(level)).contains("stages["));
        }));
    }

    void eachDifficultyHasItsOwnShareOfTheWords()
    {
        Random random(5);
        const QJsonObject before =
            with(example("tunnel"), {"difficulties"},
                 objectOf("'l': [{'name': 'Easy', 'density': 0.5}, {'name': 'Hard', 'density': 1.5}]")["l"]);
        const auto level = levelOf(imported(before, randomLyrics(random), {{40}}).document);
        std::set<Tick> easier;
        for (const Difficulty& difficulty : level->difficulties) {
            const Rules rules = rulesOf(levelAt(*level, difficulty));
            const Schedule schedule = scheduleOf(rules, 0);
            COMPARE_NEAR(std::ranges::max(schedule.demands) / difficulty.density, 37, 3);
            std::set<Tick> arrivals;
            std::ranges::transform(schedule.spawns, std::inserter(arrivals, arrivals.end()), &Spawn::arrives);
            QVERIFY(arrivals.size() > easier.size() && std::ranges::includes(arrivals, easier));
            easier = arrivals;
        }
    }

    void theLongAndTheLastWordsAreKeptAndEarlyOnesAreListed()
    {
        const Import made = imported(example("tunnel"), sample("lrc"), {{12}});
        VERIFY_CONTAINS(made.leftOut.join(u' '), "Sung too early to be typed: Too, soon, Hold");
        QStringList kept;
        for (const SungWord& word : arrivalsIn(made.document))
            kept << word.text;
        QVERIFY2(kept.contains("kite") && kept.contains("away") && !kept.contains("climb"),
                 qPrintable(kept.join(u' ')));
    }

    void itStaysOnItsSungTimesWhenTheGridIsCorrected()
    {
        const QJsonObject level = imported(example("tunnel"), sample("lrc")).document;
        const Edit correction =
            edits::keepingTimes(edits::changeGridPoint(0, [](GridPoint& point) { point = {0.13, 97.3}; }), {1});
        const std::vector<SungWord> before = arrivalsIn(level);
        const std::vector<SungWord> after = arrivalsIn(correction.appliedTo(level)->document);
        QVERIFY(before.size() > 5 && before.size() == after.size());
        for (size_t word = 0; word < before.size(); ++word)
            COMPARE_NEAR(after[word].at, before[word].at, 0.009);
    }

    void aSecondImportReplacesTheFirstAndKeepsTheDesignersCues()
    {
        const QJsonObject level =
            tunnelWith("'stages': [{'name': 'Mine', 'bars': 20, 'speed': 9, 'cues': [{'at': 3, 'text': 'Ready'}]}]");
        const QJsonObject once = imported(level, sample("lrc"), {.shift = 0.5}).document;
        QCOMPARE(imported(once, sample("lrc")).document.value("stages"),
                 imported(level, sample("lrc")).document.value("stages"));
        QCOMPARE(valueAt(once, {"stages", 0, "cues", 0, "text"}), "Ready");
        QCOMPARE(valueAt(once, {"stages", 0, "name"}), "Mine");
    }

    void midiGivesStagesEnemiesAndAPulse()
    {
        const QJsonObject level =
            imported(tunnelWith("'name': 'a'"), sample("mid"), {.tracksAsEnemies = {2}, .tracksAsSignals = {0}})
                .document;
        QCOMPARE(valueAt(level, {"stages", 0, "name"}), "Verse");
        QCOMPARE(valueAt(level, {"stages", 0, "enemies", 0}), objectOf("'type': 'note', 'arrivesAt': [20]"));
        QCOMPARE(valueAt(level, {"signals", "kick", "keys", 1}), objectOf("'beat': 21, 'value': 1"));
        const QJsonObject field = imported(example("blocks"), sample("mid"), {.tracksAsSignals = {0}}).document;
        QCOMPARE(field["stages"], example("blocks").value("stages"));
        VERIFY_CONTAINS(importedInto(Arrangement::of(field), sample("lrc"), {}).error(), "Only a tunnel");
    }

    void midiGivesAFieldPickupsAndGatesAtTheSongsPace()
    {
        const ImportChoices choices{.tracksAsPickups = {2}, .tracksAsGates = {0}};
        const QJsonObject level = imported(fieldWith("'name': 'a'"), sample("mid"), choices).document;
        QCOMPARE(valueAt(level, {"field", "pace"}), "song");
        QCOMPARE(valueAt(level, {"stages", 0, "pickupsAt", 0}), objectOf("'at': 20"));
        QCOMPARE(valueAt(level, {"stages", 0, "gates", 0}), objectOf("'at': 21"));
        QVERIFY(!hasErrors(LevelCompiler().compile(level, {}).diagnostics));
        QCOMPARE(imported(level, sample("mid"), choices).document.value("stages"), level["stages"]);

        const QJsonObject kept = imported(example("drawn"), sample("mid"),
                                          {.tracksAsPickups = {2}, .takesGrid = false, .takesMarkers = false})
                                     .document;
        QCOMPARE(kept["music"], example("drawn").value("music"));
        QCOMPARE(kept["stages"].toArray().size(), 2);
        QCOMPARE(valueAt(kept, {"stages", 0, "path"}), valueAt(example("drawn"), {"stages", 0, "path"}));
    }
};

THROUGHLINE_TEST(ImportingTest)

} // namespace throughline

#include "importing_test.moc"
