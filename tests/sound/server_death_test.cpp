// In a file of its own, since it ends the sound server that it runs against.
#include "sound/microphone.h"
#include "support/sound_server.h"
#include "support/testing.h"

namespace throughline {

class ServerDeathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOpenMicrophoneSaysSoAndCanBeClosed()
    {
        const Microphone microphone({});
        QTRY_VERIFY(testing::pactl({"list", "short", "source-outputs"}).count(u'\n') >= 2);
        QTest::qWait(300);
        QCOMPARE(microphone.problem(), "");
        // The server that tests/with-desktop has started for this test.
        testing::pactl({"exit"});
        QTRY_VERIFY_WITH_TIMEOUT(!microphone.problem().isEmpty(), 20000);
        QTest::qWait(3000);
        QCOMPARE(microphone.hearing().features.level, 0);
    }
};

THROUGHLINE_TEST(ServerDeathTest)

} // namespace throughline

#include "server_death_test.moc"
