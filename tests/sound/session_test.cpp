// The session's states and its transport, with no window.
#include "session/session.h"
#include "support/levels.h"

namespace throughline {

using namespace testing;

class SessionTest : public QObject {
    Q_OBJECT

    static QJsonObject tunnelOf(int seconds) { return tunnelWith(QString("'stages': [{'seconds': %1}]").arg(seconds)); }

private Q_SLOTS:
    void aRunLeavesThePreviewAsItWas()
    {
        Session session(levelOf(tunnelOf(60)));
        session.setPins({{"eq-b", 0.5}});
        session.transport().seek(20);
        session.startRun(10);
        QVERIFY(session.isInRun() && session.transport().isPlaying());
        QCOMPARE(session.time(), 10.0);
        session.transport().seek(40);
        QCOMPARE(session.time(), 10.0);

        session.backToPreview();
        QVERIFY(!session.isInRun() && !session.transport().isPlaying());
        QCOMPARE(session.time(), 20.0);
        QCOMPARE(session.pins(), (Pins{{"eq-b", 0.5}}));
    }

    void aChangeOfLookKeepsARunAndAChangeOfRulesEndsIt()
    {
        Session session(levelOf(tunnelOf(60)));
        session.startRun(0);
        session.setLevel(levelOf(with(tunnelOf(60), {"look", "bloom"}, 2)));
        QVERIFY(session.isInRun() && !session.isCatchingUp());

        session.setLevel(levelOf(tunnelOf(90)));
        QVERIFY(!session.isInRun());
        QTRY_VERIFY(!session.isCatchingUp());
        COMPARE_NEAR(session.length(), 90, 0.1);
    }

    void ofTwoQuickChangesOfRulesTheLaterWins()
    {
        Session session(levelOf(tunnelOf(60)));
        session.setLevel(levelOf(tunnelOf(3000)));
        session.setLevel(levelOf(tunnelOf(30)));
        QTRY_VERIFY(!session.isCatchingUp());
        COMPARE_NEAR(session.length(), 30, 0.1);
    }

    void aReplayEndsWhereItsRunDidAndHandsItsTimeToThePreview()
    {
        const auto level = levelOf(tunnelOf(60));
        Session session(level);
        session.watch(Replay::of("Bot", botRun(*level, {level->seed}, Skill::Perfect, tickOf(15), {}), level), 5);
        QVERIFY(session.currentReplay() && !session.transport().isPlaying());
        QCOMPARE(session.time(), 5.0);
        session.transport().seek(40);
        QCOMPARE(session.time(), 15.0);

        session.backToPreview();
        QVERIFY(!session.currentReplay());
        QCOMPARE(session.time(), 15.0);
    }

    void aLoopComesRoundAndStaysWithinItself()
    {
        Session session(levelOf(tunnelOf(60)));
        session.transport().seek(30);
        session.transport().play();
        session.transport().setLoop({10, 10.4});
        int rounds = 0;
        for (int tries = 0; tries < 1000 && rounds < 2; ++tries) {
            const double before = session.time();
            QTest::qWait(20);
            session.update();
            QVERIFY(session.time() >= 10 && session.time() <= 10.4);
            rounds += session.time() < before ? 1 : 0;
        }
        QCOMPARE(rounds, 2);
    }
};

THROUGHLINE_TEST(SessionTest)

} // namespace throughline

#include "session_test.moc"
