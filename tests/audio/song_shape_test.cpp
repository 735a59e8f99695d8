#include "audio/song.h"
#include "core/random.h"
#include "support/synthesis.h"
#include "support/testing.h"

#include <QTemporaryDir>

namespace throughline {

using namespace synthesis;
using namespace testing;

class SongShapeTest : public QObject {
    Q_OBJECT

    static QString labelsOf(const SongShape& shape)
    {
        QString labels;
        for (const Section& section : shape.sections)
            labels += sectionLabel(section.kind);
        return labels;
    }

private Q_SLOTS:
    void sectionsStartWhereThePartsDoAndLikeOnesShareALabel()
    {
        const SongShape shape = analyse(songInParts("abcabca")).shape;
        QCOMPARE(labelsOf(shape), "ABCABCA");
        for (size_t i = 0; i < shape.sections.size(); ++i)
            COMPARE_NEAR(shape.sections[i].at, 0.5 + 16.0 * i, 0.01);
        QVERIFY(shape.sections[0].energy < shape.sections[1].energy);
        QVERIFY(shape.sections[1].energy < shape.sections[2].energy);
        COMPARE_NEAR(shape.sections[2].energy, 1, 0.05);
    }

    void aSongThatNeverChangesHasOneKindOfSection()
    {
        QCOMPARE(labelsOf(analyse(songInParts("bbbb")).shape).remove(u'A'), "");
    }

    void theStrongestAttacksAreTheLoudStrokes()
    {
        const Times beats = beatsAt(0.5, 31.6, 120);
        Samples song = louder(band(32.4, beats), -18);
        Times strokes;
        for (size_t beat = 1; beat + 1 < beats.size(); beat += 2) {
            strokes.push_back(beats[beat] + (beat % 4 == 1 ? 0.125 : 0));
            mixInto(song, clap(), strokes.back());
        }
        Times salient;
        for (const Attack& attack : analyse(song).shape.attacks) {
            if (attack.isSalient)
                salient.push_back(attack.at);
        }
        COMPARE_NEAR(furthest(strokes, salient, 1, 30), 0, 0.01);
        COMPARE_NEAR(std::ssize(salient), 32, 2);
    }

    void anySoundGetsOrderedSectionsOnItsBarLines()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const double seconds = random.between(0.01, seed < 6 ? 6 : 40);
            Samples song = band(seconds, beatsAt(random.between(0, 3), seconds, random.between(45, 230)),
                                {random.below(2) + 3, 0.5, random.chance(0.5)});
            std::fill(song.begin() + random.below(std::ssize(song)) / 2, song.begin() + std::ssize(song) / 2, 0);
            const SongAnalysis found = analyse(song);
            const Times bars = barTimes(BeatGrid(found.proposal.points), seconds);
            QVERIFY(std::ranges::is_sorted(found.proposal.points, {}, &GridPoint::at));
            QVERIFY(std::ranges::is_sorted(found.shape.sections, {}, &Section::at));
            QVERIFY(std::ranges::is_sorted(found.shape.attacks, {}, &Attack::at));
            QCOMPARE(found.shape.sections.empty(), found.proposal.points.empty());
            for (const Section& section : found.shape.sections)
                QVERIFY(std::ranges::count(bars, section.at) == 1 && section.energy >= 0 && section.energy <= 1);
        }
    }

    void theCacheKeepsAllThatWasFound()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("song.wav"), wavBytes(songInParts("aca")));
        const auto first = loadSong(folder.filePath("song.wav"), folder.filePath("cache")).value();
        const auto second = loadSong(folder.filePath("song.wav"), folder.filePath("cache")).value();
        QCOMPARE(labelsOf(second->shape()), "ABA");
        QVERIFY(second->shape() == first->shape());
        QVERIFY(second->proposal() == first->proposal());
    }

    void labelsGoOnPastZ()
    {
        QCOMPARE((QStringList{sectionLabel(25), sectionLabel(26), sectionLabel(53)}), (QStringList{"Z", "AA", "BB"}));
    }
};

THROUGHLINE_TEST(SongShapeTest)

} // namespace throughline

#include "song_shape_test.moc"
