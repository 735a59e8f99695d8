#include "session/session.h"
#include "support/levels.h"
#include "support/sound_server.h"

#include <QTemporaryDir>
#include <QThreadPool>

#include <numeric>

namespace throughline {

using namespace testing;

class DevicesTest : public QObject {
    Q_OBJECT

    QString wav(const QString& name, const synthesis::Samples& samples)
    {
        writeBytes(m_folder.filePath(name), synthesis::wavBytes(samples));
        return m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theMusicAgreesWithTheClock()
    {
        // No two gaps are alike, so a click can't be taken for another.
        synthesis::Times times;
        for (int click = 0; click < 14; ++click)
            times.push_back(1 + 0.15 * click + 0.01 * click * click);
        wav("clicks.wav", clicks(6, times));
        Session session(levelOf(tunnelWith("'music': {'file': 'clicks.wav'}, 'stages': [{}]"), m_folder.path()));
        QTRY_VERIFY(session.audio().songLoader().song());
        const Recording recording;
        session.transport().play();
        std::vector<std::pair<double, double>> clock;
        while (session.time() < 5) {
            QTest::qWait(10);
            session.update();
            clock.emplace_back(steadySeconds(), session.time());
        }
        std::vector<double> errors;
        const std::vector<double> onsets = recording.onsets();
        QCOMPARE(onsets.size(), times.size());
        for (size_t click = 0; click < times.size(); ++click) {
            if (const auto next = std::ranges::lower_bound(clock, std::pair(onsets[click], 0.0)); next != clock.end())
                errors.push_back(next->second - (next->first - onsets[click]) - times[click]);
        }
        QVERIFY(errors.size() >= 10);
        std::ranges::sort(errors);
        qInfo("The clock less the music: %.1f to %.1f ms", 1000 * errors.front(), 1000 * errors.back());
        COMPARE_NEAR(errors[errors.size() / 2], 0, 0.010);
    }

    /// They are counted by the sum of what was heard. A stall of the machine can cut an effect in two, or lay one on
    /// another, and neither changes that sum.
    void aHundredEffectsAtTenASecondAreAllHeard()
    {
        constexpr int pulseFrames = sampleRate / 50;
        constexpr float pulseHeight = 0.125F;
        synthesis::Samples pulse = synthesis::silence(0.04);
        synthesis::mixInto(pulse, synthesis::Samples(pulseFrames, pulseHeight), 0.01);
        wav("pulse.wav", pulse);
        Session session(levelOf(tunnelWith("'sounds': {'hit': 'pulse.wav'}, 'stages': [{}]"), m_folder.path()));
        session.setPreferences({.effectsVolume = 1});
        QThreadPool::globalInstance()->waitForDone();
        const Recording recording;
        const auto effectsHeard = [&] {
            const synthesis::Samples heard = recording.samples();
            return std::accumulate(heard.begin(), heard.end(), 0.0) / (pulseFrames * pulseHeight);
        };
        for (int count = 0; count < 100; ++count) {
            session.audio().playSound({"pulse.wav"});
            QTest::qWait(100);
        }
        QTRY_VERIFY2(std::abs(effectsHeard() - 100) < 0.25, qPrintable(QString::number(effectsHeard())));
        // Nor have they been saved up and played in a heap.
        QVERIFY(recording.onsets().size() > 75);
    }

    void unpluggedSpeakersSaySoAndResume()
    {
        wav("tone.wav", synthesis::tone(30, [](double) { return 440.0; }));
        Session session(levelOf(tunnelWith("'music': {'file': 'tone.wav'}, 'stages': [{}]"), m_folder.path()));
        QTRY_VERIFY(session.audio().songLoader().song());
        session.transport().play();
        QTest::qWait(500);
        {
            const Unplugged unplugged("sink_name=speakers");
            QTRY_VERIFY(session.audio().speakers().problem().contains("\"speakers\" is unplugged"));
            // A clock that has been following the speakers may take a moment to let go of them.
            QTest::qWait(500);
            const double began = steadySeconds();
            const double before = session.transport().timeOf(0);
            QTest::qWait(3000);
            COMPARE_NEAR((session.transport().timeOf(0) - before) / (steadySeconds() - began), 1, 0.2);
        }
        QTRY_COMPARE(session.audio().speakers().problem(), "");
        const Recording recording;
        QTRY_VERIFY(std::ranges::max(recording.samples()) > 0.05F);
        pactl({"set-default-sink", "speakers"});
    }

    void anUnpluggedMicrophoneSaysSoHearsNothingElseAndResumes()
    {
        const QString noise = wav("noise.wav", synthesis::noise(30, -20));
        const Playing inRoom(noise);
        const Playing onSpeakers(noise, "speakers");
        const Microphone microphone({});
        QTRY_VERIFY(microphone.hearing().inputPeak > 0.05);
        QTest::qWait(200);
        {
            const Unplugged unplugged("source_name=mic");
            QTRY_COMPARE(microphone.problem().section(u'.', 0, 0), "The microphone \"mic\" is unplugged");
            QTest::qWait(500);
            QTRY_COMPARE(microphone.hearing().inputPeak, 0.0);
            QTRY_COMPARE(pactl({"list", "short", "source-outputs"}), "");
        }
        QTRY_VERIFY(microphone.hearing().inputPeak > 0.05);
        QCOMPARE(microphone.problem(), "");
        pactl({"set-default-source", "mic"});
    }

    void theMicrophoneIsOpenOnlyWhileChosen()
    {
        Session session(levelOf(tunnelWith("'stages': [{}]")));
        const auto listeners = [] { return pactl({"list", "short", "source-outputs"}).count("protocol-native"); };
        QCOMPARE(listeners(), 0);
        session.audio().setSource(SoundSource::Microphone);
        QTRY_COMPARE(listeners(), 1);
        session.audio().setSource(SoundSource::Song);
        QTRY_COMPARE(listeners(), 0);
    }

    void aSongThatCannotBeReadIsNamedAndTheLevelPlaysOn()
    {
        writeBytes(m_folder.filePath("text.mp3"), "This is no music.");
        Session session(levelOf(tunnelWith("'music': {'file': 'text.mp3'}"), m_folder.path()));
        session.transport().play();
        QTRY_VERIFY_WITH_TIMEOUT(session.audio().songLoader().problem().contains("text.mp3"), 20000);
        QTRY_VERIFY(session.transport().timeOf(0) > 0.5);
    }
};

THROUGHLINE_TEST(DevicesTest)

} // namespace throughline

#include "devices_test.moc"
