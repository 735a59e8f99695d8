// Works the PulseAudio server that tests/with-desktop provides.
#pragma once

#include "sound/devices.h"
#include "support/synthesis.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <atomic>
#include <mutex>

namespace throughline::testing {

inline QString pactl(const QStringList& arguments)
{
    QProcess process;
    process.start("pactl", arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// Takes a device away until it goes out of scope.
class Unplugged {
public:
    explicit Unplugged(const QString& argument)
    {
        for (const QString& line : pactl({"list", "short", "modules"}).split(u'\n')) {
            if (line.contains(argument)) {
                m_module = line.split(u'\t');
                pactl({"unload-module", m_module[0]});
            }
        }
    }
    ~Unplugged() { pactl({"load-module", m_module.value(1), m_module.value(2)}); }
    Unplugged(const Unplugged&) = delete;
    Unplugged& operator=(const Unplugged&) = delete;

private:
    QStringList m_module;
};

/// Plays a file into the microphone, or into another sink, until it goes out of scope.
class Playing : public QProcess {
public:
    explicit Playing(const QString& path, const QString& sink = "room")
    {
        start("paplay", {"--latency-msec=20", "-d", sink, path});
    }
    ~Playing() override
    {
        kill();
        waitForFinished();
    }
};

/// Records a source on a thread of its own, and knows when each sample sounded.
class Recording : private QThread {
public:
    explicit Recording(QString source = "speakers.monitor") : m_source(std::move(source))
    {
        start(QThread::TimeCriticalPriority);
        for (int waited = 0; waited < 500 && samples().empty(); ++waited)
            QThread::msleep(10);
    }
    ~Recording() override
    {
        m_stopped = true;
        wait();
    }

    synthesis::Samples samples() const
    {
        const std::scoped_lock lock(m_mutex);
        synthesis::Samples heard(m_bytes.size() / sizeof(float));
        std::ranges::copy_n(reinterpret_cast<const float*>(m_bytes.constData()), std::ssize(heard), heard.begin());
        return heard;
    }

    /// On the steady clock: each time that the sound passes the threshold after 30 ms below it.
    std::vector<double> onsets(float threshold = 0.05F) const
    {
        const synthesis::Samples all = samples();
        const std::scoped_lock lock(m_mutex);
        std::vector<double> times;
        int quiet = 0;
        for (size_t at = 0; at < all.size(); ++at) {
            if (std::abs(all[at]) < threshold)
                ++quiet;
            else if (std::exchange(quiet, 0) > sampleRate * 3 / 100)
                times.push_back(m_began + static_cast<double>(at) / sampleRate);
        }
        return times;
    }

private:
    void run() override
    {
        QProcess parec;
        parec.start("parec", {"-d", m_source, "--format=float32le", "--channels=1", "--rate=48000", "--latency-msec=2",
                              "--raw"});
        while (!m_stopped && parec.waitForReadyRead(5000)) {
            const double now = steadySeconds();
            const std::scoped_lock lock(m_mutex);
            m_bytes += parec.readAll();
            // The block that came soonest after its sound tells when the recording began.
            m_began = std::min(m_began, now - static_cast<double>(m_bytes.size()) / sizeof(float) / sampleRate);
        }
        parec.kill();
        parec.waitForFinished();
    }

    QString m_source;
    mutable std::mutex m_mutex;
    QByteArray m_bytes;
    double m_began = 1e18;
    std::atomic<bool> m_stopped = false;
};

/// A millisecond of sound at each of the times.
inline synthesis::Samples clicks(double seconds, const synthesis::Times& times)
{
    synthesis::Samples samples = synthesis::silence(seconds);
    for (const double time : times)
        synthesis::mixInto(samples, synthesis::Samples(sampleRate / 1000, 0.8F), time);
    return samples;
}

} // namespace throughline::testing
