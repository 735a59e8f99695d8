#include "core/beat_grid.h"
#include "support/testing.h"

namespace throughline {

class BeatGridTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void withNoPointsItIs120FromZero()
    {
        QCOMPARE(BeatGrid().beatAt(3), 6.0);
        QCOMPARE(BeatGrid().timeOfBar(2), 4.0);
    }

    void aLeadInCountsBackwards()
    {
        const BeatGrid grid({{1.25, 60, 3}});
        QCOMPARE(grid.beatAt(0.25), -1.0);
        QCOMPARE(grid.beatTimes(0, 3), (std::vector<double>{0.25, 1.25, 2.25}));
        QCOMPARE(grid.barAt(7.25), 2.0);
    }

    void everyPointStartsABeatAndABar()
    {
        const BeatGrid grid({{5.2, 120, 3}, {0, 60, 4}});
        QCOMPARE(grid.beatTimes(3, 6), (std::vector<double>{3, 4, 5.2, 5.7}));
        QCOMPARE(grid.barAt(5.2), 2.0);
        QCOMPARE(grid.timeOfBar(3), 6.7);
    }

    void timesAndBarsConvertBothWays()
    {
        QVERIFY(rc::check([] {
            std::vector<GridPoint> points(*rc::gen::inRange(0, 6));
            for (GridPoint& point : points)
                point = {*rc::gen::inRange(0, 6000) / 100.0, 1.0 * *rc::gen::inRange(30, 300), *rc::gen::inRange(1, 8)};
            const BeatGrid grid(points);
            const double time = *rc::gen::inRange(-500, 7000) / 100.0;
            RC_ASSERT(std::abs(grid.timeOfBar(grid.barAt(time)) - time) < 1e-9);
            RC_ASSERT(grid.beatAt(time + 0.001) > grid.beatAt(time));
        }));
    }
};

THROUGHLINE_TEST(BeatGridTest)

} // namespace throughline

#include "beat_grid_test.moc"
