#include "audio/grid_proposal.h"
#include "core/random.h"
#include "support/synthesis.h"
#include "support/testing.h"

namespace throughline {

using namespace synthesis;

class GridProposalTest : public QObject {
    Q_OBJECT

    static double beatError(const GridProposal& proposal, const Times& truth)
    {
        const Times found = BeatGrid(proposal.points).beatTimes(0, truth.back() + 1);
        return timingError(found, truth, truth.front() - 0.1, truth.back() + 0.1);
    }

private Q_SLOTS:
    void aSteadySongGetsOnePoint_data()
    {
        QTest::addColumn<double>("bpm");
        QTest::addColumn<int>("beatsPerBar");
        QTest::addColumn<double>("offBeat");
        QTest::addColumn<bool>("drums");
        QTest::newRow("slow") << 80.0 << 4 << 0.5 << true;
        QTest::newRow("middling") << 120.0 << 4 << 0.5 << true;
        QTest::newRow("not round") << 127.3 << 4 << 0.5 << true;
        QTest::newRow("fast") << 150.0 << 4 << 0.5 << true;
        QTest::newRow("shuffle") << 96.0 << 4 << 2.0 / 3 << true;
        QTest::newRow("no drums") << 104.0 << 4 << 0.5 << false;
        QTest::newRow("waltz") << 138.0 << 3 << 0.5 << true;
        QTest::newRow("slow waltz") << 90.0 << 3 << 0.5 << true;
        QTest::newRow("waltz without drums") << 112.0 << 3 << 0.5 << false;
    }

    void aSteadySongGetsOnePoint()
    {
        QFETCH(double, bpm);
        QFETCH(int, beatsPerBar);
        QFETCH(double, offBeat);
        QFETCH(bool, drums);
        const auto proposal = analyse(band(30, beatsAt(0.733, 30, bpm), {beatsPerBar, offBeat, drums})).proposal;
        QCOMPARE(proposal.points.size(), 1);
        QCOMPARE(proposal.points[0].bpm, bpm);
        QCOMPARE(proposal.points[0].beatsPerBar, beatsPerBar);
        COMPARE_NEAR(proposal.points[0].at, 0.733, 0.008);
        QCOMPARE(proposal.points[0].at, std::round(proposal.points[0].at * 1000) / 1000);
        QVERIFY(proposal.isSure());
    }

    void aSongThatStartsOnTheBarHasItsPointThere()
    {
        COMPARE_NEAR(analyse(band(20, beatsAt(0, 20, 110))).proposal.points.at(0).at, 0, 0.008);
    }

    void aBareMetronomeIsEnough()
    {
        const Times beats = beatsAt(0.3, 20, 100);
        Samples sound = silence(20);
        for (const double beat : beats)
            mixInto(sound, tone(0.03, [](double) { return 880; }), beat);
        const auto proposal = analyse(sound).proposal;
        COMPARE_NEAR(beatError(proposal, beats), 0, 0.008);
        QVERIFY(!proposal.isSureOfBars());
    }

    void anUpbeatComesBeforeTheFirstPoint()
    {
        const Samples whole = band(21, beatsAt(0, 21, 120));
        const Samples cut(whole.begin() + sampleRate * 13 / 10, whole.end());
        COMPARE_NEAR(analyse(cut).proposal.points.at(0).at, 0.7, 0.008);
    }

    void aLongSongWithABreakStaysOnOnePoint()
    {
        const Times beats = beatsAt(0.2, 240, 123.456);
        Samples song = band(240, beats);
        std::fill(song.begin() + 100 * sampleRate, song.begin() + 125 * sampleRate, 0);
        const auto proposal = analyse(song).proposal;
        QCOMPARE(proposal.points.size(), 1);
        COMPARE_NEAR(beatError(proposal, beats), 0, 0.01);
    }

    void looseTimingIsNotAChangeOfTempo()
    {
        Random random(3);
        Times beats = beatsAt(0.5, 60, 100);
        for (double& beat : beats)
            beat += random.bell() * 0.012;
        const auto proposal = analyse(band(60, beats)).proposal;
        QCOMPARE(proposal.points.size(), 1);
        COMPARE_NEAR(beatError(proposal, beatsAt(0.5, 60, 100)), 0, 0.015);
    }

    void aChangeOfTempoGetsAPoint_data()
    {
        QTest::addColumn<double>("second");
        for (const double bpm : {90, 100, 117, 124, 140, 150})
            QTest::addRow("120 to %g", bpm) << bpm;
    }

    void aChangeOfTempoGetsAPoint()
    {
        QFETCH(double, second);
        const Times beats = beatsAt(0.5, 50, [=](double time) { return time < 24.4 ? 120 : second; });
        const auto proposal = analyse(band(50, beats)).proposal;
        QCOMPARE(proposal.points.size(), 2);
        QCOMPARE(proposal.points[0].bpm, 120.0);
        QCOMPARE(proposal.points[1].bpm, second);
        COMPARE_NEAR(proposal.points[1].at, 24.5, 0.01);
        COMPARE_NEAR(beatError(proposal, beats), 0, 0.01);
    }

    void aPlayedPerformanceIsFollowed_data()
    {
        QTest::addColumn<double>("sway");
        QTest::addColumn<double>("rush");
        QTest::newRow("swaying") << 4.0 << 0.0;
        QTest::newRow("swaying slightly") << 1.0 << 0.0;
        QTest::newRow("rushing") << 0.0 << 0.4;
        QTest::newRow("dragging slightly") << 0.0 << -0.04;
    }

    void aPlayedPerformanceIsFollowed()
    {
        QFETCH(double, sway);
        QFETCH(double, rush);
        const Times beats =
            beatsAt(0.5, 60, [=](double time) { return 108 + sway * std::sin(time / 5) + rush * time; });
        const auto proposal = analyse(band(60, beats)).proposal;
        COMPARE_NEAR(beatError(proposal, beats), 0, 0.035);
        QVERIFY(proposal.points.size() < beats.size() / 8);
        Times barLines;
        for (size_t i = 0; i < beats.size(); i += 4)
            barLines.push_back(beats[i]);
        for (const GridPoint& point : proposal.points)
            COMPARE_NEAR(furthest({point.at}, barLines, 0, 60), 0, 0.035);
    }

    void aBreakWithNoPulseAddsNoTempos()
    {
        const Times beats = beatsAt(0.5, 70, 128);
        Samples song = band(70, beats);
        std::fill(song.begin() + 25 * sampleRate, song.begin() + 45 * sampleRate, 0);
        Random random(2);
        for (const double time : beatsAt(25.3, 44, [&](double) { return random.between(50, 200); }))
            mixInto(song, louder(clap(), -12), time);
        const auto proposal = analyse(song).proposal;
        QCOMPARE(proposal.points.size(), 1);
        COMPARE_NEAR(beatError(proposal, beats), 0, 0.01);
    }

    void aQuietIntroIsOnTheGrid()
    {
        const Times beats = beatsAt(0.5, 45, 100);
        Samples song = louder(band(45, beats, {.drums = false}), -24);
        mixInto(song, band(45, Times(beats.begin() + 32, beats.end())), 0);
        const auto proposal = analyse(song).proposal;
        QCOMPARE(proposal.points.size(), 1);
        COMPARE_NEAR(proposal.points[0].at, 0.5, 0.01);
    }

    void aShortBarMovesTheBarLinesThatFollow()
    {
        Samples song = band(60, beatsAt(0.5, 29.4, 120));
        mixInto(song, band(60, beatsAt(29.5, 60, 120)), 0);
        const BeatGrid grid(analyse(song).proposal.points);
        for (const double line : {0.5, 26.5, 35.5, 57.5})
            COMPARE_NEAR(std::remainder(grid.barAt(line), 1), 0, 0.01);
    }

    void otherTemposAndBarLinesAreOffered()
    {
        const auto proposal = analyse(band(30, beatsAt(0.5, 30, 120))).proposal;
        const auto offers = [&](OtherGrid::Kind kind, const std::function<bool(const GridPoint&)>& fits) {
            return std::ranges::any_of(proposal.others, [&](const OtherGrid& other) {
                return other.kind == kind && other.points.size() == 1 && fits(other.points.front());
            });
        };
        const auto startsAt = [](double time, double period) {
            return [=](const GridPoint& point) { return std::abs(std::remainder(point.at - time, period)) < 0.01; };
        };
        QVERIFY(proposal.isSureOfBars());
        QVERIFY(offers(OtherGrid::Kind::Tempo, [](const GridPoint& point) { return point.bpm == 60; }));
        QVERIFY(offers(OtherGrid::Kind::OffBeat, startsAt(0.75, 0.5)));
        for (const double line : {1.0, 1.5, 2.0})
            QVERIFY(offers(OtherGrid::Kind::BarLine, startsAt(line, 2)));
        QVERIFY(offers(OtherGrid::Kind::Metre, [](const GridPoint& point) { return point.beatsPerBar == 3; }));
    }

    void aNoisyRoomDoesNotHideTheBeat()
    {
        const Times beats = beatsAt(0.4, 30, 132);
        const auto proposal = analyse(inARoom(band(30, beats))).proposal;
        QCOMPARE(proposal.points.size(), 1);
        COMPARE_NEAR(beatError(proposal, beats), 0, 0.015);
    }

    void soundWithNoPulseGetsNoPoints()
    {
        for (const Samples& sound :
             {silence(10), noise(20, -20), tone(10, [](double) { return 440; }), clap(), silence(0.001), Samples()}) {
            const auto proposal = analyse(sound).proposal;
            QVERIFY2(proposal.points.empty(), qPrintable(QString("in %1 samples").arg(sound.size())));
            QVERIFY(!proposal.isSure());
        }
    }

    void itIsUnsureOfIrregularClaps()
    {
        Random random(5);
        const Times claps = beatsAt(0.5, 30, [&](double) { return random.between(70, 300); });
        Samples sound = silence(30);
        for (const double time : claps)
            mixInto(sound, clap(), time);
        QVERIFY(!analyse(sound).proposal.isSure());
    }
};

THROUGHLINE_TEST(GridProposalTest)

} // namespace throughline

#include "grid_proposal_test.moc"
