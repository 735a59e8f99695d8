#include "check/bot_study.h"
#include "check/fitting.h"
#include "level/difficulties.h"
#include "support/levels.h"

#include <QThreadPool>

namespace throughline {

using namespace testing;

class FittingTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Level> sample(const QString& name)
    {
        return levelOf(readLevelFile(sourcePath("levels/" + name + ".level.json")).value().document);
    }

    static double winsOf(const Level& level, const Bot& bot)
    {
        return studyBot(std::make_shared<const Rules>(rulesOf(level)), bot, 300, *QThreadPool::globalInstance())
            .wins()
            .value;
    }

private Q_SLOTS:
    /// Each is tried where it neither always wins nor always loses.
    void aBotFittedToANamedOneWinsAsOftenElsewhere_data()
    {
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("difficulty");
        QTest::newRow("average") << "first-light" << "night-shift" << "Hard";
        QTest::newRow("novice") << "deep-current" << "paper-wings" << "Normal";
        QTest::newRow("average, from a wide cave") << "paper-wings" << "razor-run" << "Normal";
    }

    void aBotFittedToANamedOneWinsAsOftenElsewhere()
    {
        QFETCH(const QString, played);
        QFETCH(const QString, other);
        QFETCH(const QString, difficulty);
        const Skill skill = skillNamed(QString(QTest::currentDataTag()).section(u',', 0, 0)).value_or(Skill::Idle);
        std::vector<Run> runs;
        for (int seed = 1001; seed <= 1008; ++seed)
            runs.push_back(botRun(*sample(played), {seed}, skill, tickOf(150)));
        const std::shared_ptr<const Level> level = atDifficulty(sample(other), difficulty);
        const Ability fitted = fitAbility(runs, level->mode).value();
        COMPARE_NEAR(winsOf(*level, Bot(fitted)), winsOf(*level, skill), 0.1);
    }

    void aRunOfKeyMashingDoesNotCount()
    {
        const Run typed = botRun(*sample("first-light"), {1}, Skill::Average, tickOf(100));
        Run mashed = typed;
        for (TimedInput& each : mashed.inputs)
            each.input.value = U'q';
        QCOMPARE(fitAbility({mashed, typed}, Mode::Tunnel).value().typing.slipChance,
                 fitAbility({typed}, Mode::Tunnel).value().typing.slipChance);
    }

    void tooLittlePlayOrTheOtherGameIsRefused()
    {
        const std::vector<Run> runs{botRun(*sample("first-light"), {1}, Skill::Average, tickOf(5))};
        VERIFY_CONTAINS(fitAbility(runs, Mode::Tunnel).error(), "too little typing");
        VERIFY_CONTAINS(fitAbility(runs, Mode::Blocks).error(), "None of the runs is of a block field");
    }
};

THROUGHLINE_TEST(FittingTest)

} // namespace throughline

#include "fitting_test.moc"
