#include "authoring/edits.h"
#include "core/random.h"
#include "level/editing.h"
#include "support/levels.h"

namespace throughline {

using namespace testing;

/// At 120 BPM, so a bar is two seconds.
class SectionFittingTest : public QObject {
    Q_OBJECT

    /// Sections of eight bars, a letter each. Only z is quiet.
    static Arrangement fitted(const QJsonObject& level, std::string_view letters)
    {
        std::vector<SectionStart> sections;
        for (const char letter : letters)
            sections.push_back({16.0 * sections.size(), QChar(letter).toUpper(), letter == 'z' ? 0.1 : 1});
        return Arrangement::of(
            edits::fitStages(16.0 * letters.size() + 0.7, sections).appliedTo(level).value().document);
    }

    static QList<int> linksOf(const Arrangement& now)
    {
        QList<int> links;
        std::ranges::transform(now.level->stages, std::back_inserter(links), &Stage::repeated);
        return links;
    }

    static std::vector<double> cueTimes(const Arrangement& now)
    {
        std::vector<double> times;
        for (int stage = 0; stage < now.axis->stageCount(); ++stage) {
            for (const Cue& cue : now.level->stages[stage].cues)
                times.push_back(now.axis->positionOf(stage, cue.at));
        }
        return times;
    }

private Q_SLOTS:
    void eachSectionGetsAStageAndLikeOnesAreLinked()
    {
        const Arrangement now = fitted(
            tunnelWith("'stages': [{'name': 'Calm', 'bars': 8}, {'name': 'Rush', 'bars': 8, 'speed': 30}]"), "abcbcbd");
        QCOMPARE(now.edges(), (std::vector<double>{0, 16, 32, 48, 64, 80, 96, 112}));
        QCOMPARE(linksOf(now), (QList{-1, -1, -1, 1, 2, 1, -1}));
        QCOMPARE(now.level->stages[4].name, "Rush C 2");
        QCOMPARE(valueInEffect(now.document, {"stages", 4, "banner"}), "");
        QCOMPARE(valueInEffect(now.document, {"stages", 4, "speed"}), 30);
        QCOMPARE(fitted(now.document, "abcbcbd").document, now.document);
    }

    void aLateStageIsNotSpentOnAQuietEnding()
    {
        const Arrangement now =
            fitted(tunnelWith("'stages': [{'bars': 2}, {'bars': 2}, {'name': 'Hard', 'bars': 2}]"), "abaaz");
        QCOMPARE(now.level->stages[3].name, "Hard");
        QCOMPARE(now.level->stages[4].name, "Hard Z");
    }

    void aLevelThatWasMadeToTheSongKeepsItsTimesAndWhatIsItsOwn()
    {
        const Arrangement now = fitted(
            tunnelWith(
                "'stages': [{'bars': 7}, {'bars': 25, 'cues': [{'at': 2, 'text': 'x'}, {'at': 70, 'text': 'y'}]}]"),
            "abab");
        QCOMPARE(now.edges(), (std::vector<double>{0, 16, 32, 48, 64}));
        QCOMPARE(linksOf(now), (QList{-1, -1, 0, -1}));
        QCOMPARE(cueTimes(now), (std::vector<double>{15, 47, 49}));
    }

    void noStageIsLostAndTheLevelEndsWithTheSong()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            QJsonArray stages;
            for (int count = 1 + random.below(6); stages.size() < count;)
                stages.append(QJsonObject{{"bars", 1 + random.below(20)}, {"speed", 11 + stages.size()}});
            std::string letters(2 + random.below(9), 'a');
            std::ranges::generate(letters, [&] { return static_cast<char>('a' + random.below(4)); });
            const Arrangement now = fitted(with(tunnelWith("'seed': 1"), {"stages"}, stages), letters);
            QVERIFY(!hasErrors(LevelCompiler().compile(now.document, {}).diagnostics));
            COMPARE_NEAR(now.edges().back(), 16.0 * letters.size(), 1e-3);
            for (size_t section = 0; section < letters.size(); ++section)
                COMPARE_NEAR(now.edges()[now.axis->stageAt(16.0 * section)], 16.0 * section, 1e-3);
            std::set<int> speeds;
            for (int stage = 0; stage < now.axis->stageCount(); ++stage)
                speeds.insert(valueInEffect(now.document, {"stages", stage, "speed"}).toInt());
            QCOMPARE(std::ssize(speeds), stages.size());
        }
    }
};

THROUGHLINE_TEST(SectionFittingTest)

} // namespace throughline

#include "section_fitting_test.moc"
