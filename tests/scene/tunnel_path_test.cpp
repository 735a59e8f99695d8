#include "scene/tunnel/tunnel_path.h"
#include "support/testing.h"

namespace throughline {

class TunnelPathTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void neverBendsTightlyOrMeetsItself()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const double radius = std::pow(10, random.between(-1, 2));
            TunnelPath::Shape shape{random.below(1000), radius * std::pow(10, random.between(-1.5, 1))};
            for (int stage = 0; stage < 3; ++stage) {
                std::array<double, 5> weights{};
                for (int left = random.chance(0.5) ? 1 : 4; left > 0; --left)
                    weights.at(random.below(5)) += 1;
                shape.stages.push_back({random.bits(),
                                        stage * 250 * shape.segmentLength,
                                        radius,
                                        {weights[0], weights[1], weights[2], weights[3], weights[4]}});
            }
            TunnelPath path(shape);
            std::vector<Vector> centres;
            for (int segment = 0; segment < 800; ++segment)
                centres.push_back(path.ring(segment).centre);
            bool good = true;
            for (size_t at = 2; at < centres.size(); ++at) {
                const Vector last = centres[at - 1] - centres[at - 2];
                const Vector next = centres[at] - centres[at - 1];
                good &= std::abs(next.length() / shape.segmentLength - 1) < 1e-9;
                good &= (next.unit() - last.unit()).length() <= shape.segmentLength / (2 * radius);
                for (size_t back = 1; back <= std::min<size_t>(at, 100); ++back)
                    good &= static_cast<double>(back) * shape.segmentLength < 2.2 * radius ||
                            (centres[at] - centres[at - back]).length() > 2 * radius;
            }
            RC_ASSERT(good);
        }));
    }

    void goesTheWayThatItsWeightsSay()
    {
        const auto after = [](const Turns& turns) { return TunnelPath({1, 2, {{0, 0, 4, turns}}}).ring(40).centre; };
        QCOMPARE(after({.straight = 1}).z, -80.0);
        QCOMPARE(after({}).z, -80.0);
        QVERIFY(after({.left = 1}).x < -10 && after({.left = 1}).y == 0);
        QVERIFY(after({.right = 1}).x > 10);
        QVERIFY(after({.up = 1}).y > 10 && after({.up = 1}).x == 0);
        QVERIFY(after({.down = 1}).y < -10);
    }

    void aSeedGivesTheSameLineInAnyOrder()
    {
        TunnelPath path({7, 2, {{1, 0, 4, {1, 1, 1, 1, 1}}}});
        const Vector early = path.ring(600).centre;
        QCOMPARE(qRound64(path.ring(9000).centre.dot({1e6, 1e6, 1e6})), -1136627913);
        QCOMPARE((path.ring(600).centre - early).length(), 0.0);
    }
};

THROUGHLINE_TEST(TunnelPathTest)

} // namespace throughline

#include "tunnel_path_test.moc"
