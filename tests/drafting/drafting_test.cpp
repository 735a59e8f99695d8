#include "authoring/intended.h"
#include "bot_wins.h"
#include "check/checks.h"
#include "drafting/drafting.h"
#include "drafting/redrafting.h"
#include "level/measures.h"
#include "support/synthesis.h"

#include <QTemporaryDir>

namespace throughline {

using namespace testing;

class DraftingTest : public QObject {
    Q_OBJECT

    DraftSource sourceOf(const synthesis::Samples& samples) const
    {
        writeBytes(m_folder.filePath("A tune.wav"), synthesis::wavBytes(samples));
        return sourceOfSong(m_folder.filePath("A tune.wav")).value();
    }

    static QString problemsOf(const QJsonObject& document, const DraftSource& source)
    {
        CompiledLevel compiled = LevelCompiler().compile(document, {});
        std::ranges::move(checkLevel({*compiled.level, source.song.get()}), std::back_inserter(compiled.diagnostics));
        QStringList lines;
        for (const Diagnostic& problem : compiled.diagnostics) {
            if (!isIntended(document, problem))
                lines << problem.text("f");
        }
        return lines.join(u'\n');
    }

    /// The beats of the grid at which a stage has something.
    static std::vector<double> beatsIn(const Level& level, int index)
    {
        const Stage& stage = level.stages[index];
        std::vector<double> beats;
        for (const Wave& wave : stage.enemies)
            beats.insert(beats.end(), wave.at.begin(), wave.at.end());
        std::ranges::transform(stage.gates, std::back_inserter(beats), &Gate::at);
        std::ranges::transform(stage.pickupsAt, std::back_inserter(beats), &Pickup::at);
        for (double& beat : beats)
            beat += stageSpans(level)[index].firstBeat;
        return beats;
    }

    static QJsonObject redrafted(const QJsonObject& document, int stage, const DraftSource& source)
    {
        const ItemsAnchor stages{levelOf(document), {{Item::Kind::Stage, stage}}};
        return edits::draftStagesAgain(stages, source.song).appliedTo(document).value().document;
    }

    QTemporaryDir m_folder;
    DraftSource m_song;

private Q_SLOTS:
    void initTestCase() { m_song = sourceOf(synthesis::songInParts("abcbcaca")); }

    void eachSectionIsAStageAndLikeOnesAreLinked()
    {
        for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
            const std::shared_ptr<const Level> level = levelOf(roughDraft(m_song, {mode})->document);
            QStringList names;
            for (const Stage& stage : level->stages)
                names << stage.name + (stage.repeats.isEmpty() ? QString() : " = " + stage.repeats);
            QCOMPARE(names.join(", "), "Intro, Verse, Chorus, Verse 2 = Verse, Chorus 2 = Chorus, Break = Intro, "
                                       "Chorus 3 = Chorus, Outro = Intro");
            QCOMPARE(level->name, "A tune");
            COMPARE_NEAR(stageSpans(*level)[3].start, 48.5, 0.03);
            COMPARE_NEAR(stageSpans(*level).back().end, m_song.song->seconds(), 0.51);
            const Stage& second = level->stages[4];
            QVERIFY(second.enemiesFrom == 2 && second.gatesFrom == 2 && second.density > 1);
            QVERIFY(beatsIn(*level, 2).size() > beatsIn(*level, 1).size());
            QVERIFY(beatsIn(*level, 1).size() > beatsIn(*level, 5).size());
            QCOMPARE(level->stages[6].transition, 0);
        }
    }

    void thePeakHasABossOrASetPiece()
    {
        const std::shared_ptr<const Level> tunnel = levelOf(roughDraft(m_song, {Mode::Tunnel})->document);
        QVERIFY(tunnel->enemies.at("boss").boss);
        QCOMPARE(std::ranges::count(tunnel->stages[6].enemies, QString("boss"), &Wave::type), 1);
        QVERIFY(!levelOf(roughDraft(m_song, {Mode::Blocks})->document)->stages[6].pieces.empty());
    }

    /// The song is struck only on beats and half beats.
    void anySeedAndHardnessGivesASoundLevelOnTheSongsAttacks()
    {
        std::set<QString> rhythms;
        for (int seed = 0; seed < 24; ++seed) {
            const DraftChoices choices{static_cast<Mode>(seed % 2), 0.1 + 0.035 * seed, {}, seed};
            const QJsonObject document = roughDraft(m_song, choices)->document;
            QCOMPARE(roughDraft(m_song, choices)->document, document);
            QVERIFY(LevelCompiler().compile(document, {}).diagnostics.empty());
            QCOMPARE(studyOf(document, Skill::Perfect, 1).runs.front().damage, 0);
            const std::shared_ptr<const Level> level = levelOf(document);
            QString rhythm;
            for (int stage = 0; stage < std::ssize(level->stages); ++stage) {
                for (const double beat : beatsIn(*level, stage)) {
                    COMPARE_NEAR(std::remainder(gameGrid(*level).timeOfBeat(beat), 0.25), 0, 0.02);
                    rhythm += QString::number(beat) + u' ';
                }
            }
            QVERIFY(rhythms.insert(rhythm).second);
        }
    }

    void aTunedDraftHasItsThreeSharesAndNoProblem()
    {
        for (const auto& [mode, wins] : {std::pair(Mode::Tunnel, 0.9), {Mode::Tunnel, 0.3}, {Mode::Blocks, 0.3}}) {
            const QJsonObject document = tunedDraft(m_song, {mode, wins})->document;
            COMPARE_NEAR(winsOf(document), wins, 0.08);
            COMPARE_NEAR(winsOf(document, "Easy"), (1 + wins) / 2, 0.08);
            COMPARE_NEAR(winsOf(document, "Hard"), wins / 2, 0.08);
            QCOMPARE(problemsOf(document, m_song), "");
        }
    }

    void aCorrectedGridAndTheLevelsDetailsAreKept()
    {
        DraftSource source = m_song;
        source.tags = {"Title", "Artist"};
        QCOMPARE(valueAt(roughDraft(source, {})->document, {"music", "credit"}), "Artist – Title");
        source.level = tunnelWith("'name': 'Mine', 'music': {'file': 'x.wav', 'credit': 'Me', 'start': 4, "
                                  "'grid': [{'at': 1, 'bpm': 60}]}");
        const QJsonObject document = roughDraft(source, {Mode::Blocks, 0.6, "Paper"})->document;
        QCOMPARE(document["music"], source.level["music"]);
        QCOMPARE(document["name"], "Mine");
        QCOMPARE(valueAt(document, {"materials", "blocks", "materialName"}), "Paper");
        COMPARE_NEAR(stageSpans(*levelOf(document)).back().end, m_song.song->seconds() - 4, 1);
    }

    void sungWordsComeAsTheyAreSungWithOthersInTheGaps()
    {
        DraftSource source = m_song;
        source.timedFiles = {*readTimedBytes("[00:20.00]<00:20.00>lantern <00:23.00>over <00:26.00>water<00:27.00>\n")};
        const QJsonObject document = tunedDraft(source, {})->document;
        const Rules rules = rulesOf(*levelOf(document));
        QStringList sung;
        for (const Spawn& spawn : scheduleOf(rules, 1).spawns) {
            if (spawn.isByArrival)
                sung << QString("%1 %2").arg(spawn.words[0]->text).arg(qRound(secondsOf(spawn.arrives)));
        }
        QCOMPARE(sung.join(", "), "lantern 20, over 23, water 26");
        QVERIFY(enemiesIn(document, 2).size() > 5);
        QCOMPARE(problemsOf(document, source), "");
        VERIFY_CONTAINS(roughDraft(source, {Mode::Blocks})->warnings.join(u' '), "lyrics are left out");
    }

    void aMidiFilesGridAndMarkersAreFollowed()
    {
        DraftSource source = m_song;
        source.timedFiles = {{.grid = {{0.5, 120}},
                              .isGridSure = true,
                              .sections = {{0.5, "Walk"}, {32.5, "Run 1"}, {64.5, "Walk"}, {96.5, "Run 2"}}}};
        const std::shared_ptr<const Level> level = levelOf(roughDraft(source, {})->document);
        QCOMPARE(level->music.grid, source.timedFiles[0].grid);
        QCOMPARE(level->stages.size(), 4);
        QCOMPARE(level->stages[3].name + " = " + level->stages[3].repeats, "Run 2 = Run");
    }

    void anOddSoundGivesALevelOrAReason()
    {
        using namespace synthesis;
        VERIFY_CONTAINS(roughDraft(sourceOf(silence(30)), {}).error(), "silent");
        VERIFY_CONTAINS(roughDraft(sourceOf(band(3, beatsAt(0, 3, 120))), {}).error(), "too little");
        DraftSource hum = sourceOf(tone(40, [](double) { return 220.0; }));
        VERIFY_CONTAINS(roughDraft(hum, {}).error(), "No beat");
        hum.level = with(hum.level, {"music", "grid", 0, "bpm"}, 100);
        QVERIFY(enemiesIn(roughDraft(hum, {})->document).size() > 10);
        const DraftSource clip = sourceOf(band(10, beatsAt(0, 10, 120)));
        for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
            const QJsonObject document = tunedDraft(clip, {mode})->document;
            QCOMPARE(problemsOf(document, clip), "");
            QCOMPARE(studyOf(document, Skill::Perfect, 1).runs.front().damage, 0);
        }
    }

    void draftingAStageAgainChangesNoOther()
    {
        for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
            const QJsonObject before = roughDraft(m_song, {mode})->document;
            for (int chosen = 0; chosen < 8; ++chosen) {
                const QJsonObject after = redrafted(before, chosen, m_song);
                QVERIFY(LevelCompiler().compile(after, {}).diagnostics.empty());
                QVERIFY(!problemsOf(after, m_song).contains("Nothing uses"));
                for (const char* key : {"music", "materials", "look", "player", "difficulties"})
                    QCOMPARE(after[key], before[key]);
                for (int stage = 0; stage < 8; ++stage) {
                    const bool isSame = beatsIn(*levelOf(after), stage) == beatsIn(*levelOf(before), stage) &&
                                        enemiesIn(after, stage) == enemiesIn(before, stage);
                    QCOMPARE(isSame, stage != chosen);
                }
                QVERIFY(std::abs(enemiesIn(after, chosen).size() - enemiesIn(before, chosen).size()) <= 1);
                QVERIFY(redrafted(after, chosen, m_song) != after);
            }
        }
    }

    void aShorterRepeatKeepsOnlyWhatItHadWhenItsSourceIsDraftedAgain()
    {
        for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
            const QJsonObject before = with(roughDraft(m_song, {mode})->document, {"stages", 4, "bars"}, 3);
            const std::shared_ptr<const Level> level = levelOf(before);
            std::vector<double> beats = beatsIn(*level, 4);
            QVERIFY(std::erase_if(beats, [&](double beat) { return beat >= stageSpans(*level)[5].firstBeat; }) > 0);
            const QJsonObject after = redrafted(before, 2, m_song);
            QCOMPARE(beatsIn(*levelOf(after), 4), beats);
            QCOMPARE(enemiesIn(after, 4), enemiesIn(before, 4));
        }
    }

    void noPartIsTintedRed()
    {
        for (int seed = 0; seed < 4; ++seed) {
            const QJsonObject document = roughDraft(m_song, {.look = "Night club", .seed = seed})->document;
            for (const QJsonValue material : document["materials"].toObject()) {
                const QJsonValue colour = material["properties"]["_TintColor"]["color"];
                if (material["materialName"] == "Spectrum")
                    QVERIFY(colour[2].toDouble() > colour[0].toDouble() / 2);
            }
        }
    }

    void aHandMadeStageCanBeDraftedToo()
    {
        const QJsonObject level =
            tunnelWith("'music': {'file': 'x.wav', 'grid': [{'at': 0.5}]}, 'stages': [{'bars': 16}, "
                       "{'bars': 8, 'enemies': [{'word': 'mine', 'at': [0]}], 'cues': [{'text': 'Hi'}]}]");
        const QJsonObject after = redrafted(level, 1, m_song);
        QVERIFY(enemiesIn(after, 1).size() > 5);
        QCOMPARE(enemiesIn(after, 1).filter("mine").size(), 1);
        QCOMPARE(valueAt(after, {"stages", 1, "cues"}), valueAt(level, {"stages", 1, "cues"}));
        QCOMPARE(valueAt(after, {"stages", 0}), valueAt(level, {"stages", 0}));
    }
};

THROUGHLINE_TEST(DraftingTest)

} // namespace throughline

#include "drafting_test.moc"
