// The world that a seed gives, and the way that a recorded run goes, are part of the level format.
// tools/compare-compilers.sh runs this under another compiler, without optimisation.
#include "level/difficulties.h"
#include "support/field_audit.h"
#include "support/random_tunnels.h"

namespace throughline {

using namespace testing;

class GoldenTest : public QObject {
    Q_OBJECT

    static QString hex(std::uint64_t hash) { return QString::number(hash, 16); }

private Q_SLOTS:
    /// Each line of the file is a tick, an input's kind and its value.
    void aRecordedRunEndsAsItDid_data()
    {
        QTest::addColumn<QString>("hash");
        QTest::newRow("tunnel") << "a526f11c42dd922e";
        QTest::newRow("blocks") << "4d1776a233baadee";
    }

    void aRecordedRunEndsAsItDid()
    {
        QFETCH(QString, hash);
        const auto rules = std::make_shared<const Rules>(rulesOf(*levelOf(example(QTest::currentDataTag()))));
        const auto inputs = std::make_shared<Inputs>();
        for (const QByteArray& line :
             readBytes(sourcePath(QString("tests/data/inputs/%1.txt").arg(QTest::currentDataTag())))
                 .trimmed()
                 .split('\n')) {
            const QByteArrayList numbers = line.split(' ');
            inputs->push_back(
                {numbers.at(0).toInt(), {static_cast<Input::Kind>(numbers.at(1).toInt()), numbers.at(2).toInt()}});
        }
        Play play(rules, {7}, inputs);
        play.runUntil(tickOf(60));
        QVERIFY(play.game().runState().total.hits > 10);
        QCOMPARE(hex(play.game().runState().hash), hash);
    }

    /// Forty levels with rhythm and every trait, at three difficulties, played by the crowd.
    void traitsDifficultiesAndTheCrowdPlayAsTheyDid()
    {
        std::uint64_t hash = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const auto level = levelOf(
                seed % 8 == 0 ? with(readLevelFile(sourcePath("tests/data/stored/field-2.level.json")).value().document,
                                     {"difficulties"},
                                     objectOf("'l': [{'name': 'Easy', 'density': 0.5, 'width': 1.2}, {'name': 'Hard', "
                                              "'density': 2, 'islands': 2}]")["l"])
                              : randomTunnelWithTraits(random));
            for (const QString& name : difficultyNames(*level)) {
                Play play(std::make_shared<const Rules>(rulesOf(*atDifficulty(level, name))), {seed}, Skill::Crowd);
                play.runUntil(tickOf(60));
                hash = mixBits(hash, play.game().runState().hash);
            }
        }
        QCOMPARE(hex(hash), "81baa3b5834fc316");
    }

    void aSeedGivesTheSameField_data()
    {
        QTest::addColumn<QString>("hash");
        QTest::newRow("3") << "881a0ea388563614";
        QTest::newRow("123456789") << "1e8594ad5e8ced6f";
    }

    void aSeedGivesTheSameField()
    {
        QFETCH(QString, hash);
        const Rules rules = rulesOf(*levelOf(example("blocks")));
        QCOMPARE(hex(hashText(QString::fromLatin1(
                     printedField(*rules.field(), QString(QTest::currentDataTag()).toInt(), 3000).join()))),
                 hash);
    }
};

THROUGHLINE_TEST(GoldenTest)

} // namespace throughline

#include "golden_test.moc"
