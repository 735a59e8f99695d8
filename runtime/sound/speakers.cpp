#include "sound/speakers.h"

#include "core/spelling.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QEventLoop>
#include <QTimer>

namespace throughline {

/// Lives on the device's thread. It pushes, because with a buffer this short Qt's pull mode is silent.
class Speakers::Feeder : public QObject {
public:
    explicit Feeder(Speakers& owner) : m_owner(owner)
    {
        m_feeding.setTimerType(Qt::PreciseTimer);
        connect(&m_feeding, &QTimer::timeout, this, &Feeder::feed);
        connect(&m_watching, &QTimer::timeout, this, &Feeder::watch);
        connect(&owner, &Speakers::woken, this, &Feeder::watch);
        m_watching.start(250);
        watch();
    }

    ~Feeder() override
    {
        m_watching.stop();
        disconnect(&m_owner, nullptr, this, nullptr);
        close();
        // Without this, a callback from the sound server now and then crashes the exit.
        QEventLoop loop;
        QTimer::singleShot(60, &loop, &QEventLoop::quit);
        loop.exec();
        // The answer may come later still, so these stay until the process ends.
        static auto* const kept = std::make_unique<std::vector<QAudioSink*>>().release();
        for (auto& [when, sink] : m_retired)
            kept->push_back(sink.release());
    }

private:
#ifdef Q_OS_WIN
    // What Windows mixes in, so that as a rule it needs no resampler. Wine has none.
    using Sample = float;
    static constexpr QAudioFormat::SampleFormat sampleFormat = QAudioFormat::Float;
    static Sample sampleOf(float value) { return value; }

    /// Here Qt counts what has been written as played.
    double playedSeconds() const
    {
        const qint64 waiting = m_unsent.size() + m_sink->bufferSize() - m_sink->bytesFree();
        return static_cast<double>(m_written - waiting / m_format.bytesPerFrame()) / sampleRate;
    }
#else
    using Sample = qint16;
    static constexpr QAudioFormat::SampleFormat sampleFormat = QAudioFormat::Int16;
    static Sample sampleOf(float value) { return static_cast<Sample>(std::lround(value * 32767)); }
    double playedSeconds() const { return static_cast<double>(m_sink->processedUSecs()) / 1e6; }
#endif

    static constexpr int bufferMicroseconds = 30000;
    static constexpr double secondsBeforeSleep = 3;
    static constexpr double secondsBeforeRetry = 1.5;
    static constexpr double secondsRetired = 60;

    QAudioDevice pickDevice()
    {
        QByteArray chosen;
        {
            const std::scoped_lock lock(m_owner.m_mutex);
            chosen = m_owner.m_shared.chosen;
        }
        const QAudioDevice fallback = m_devices.usual();
        const bool choiceChanged = std::exchange(m_chosen, chosen) != chosen;
        const bool defaultChanged = std::exchange(m_default, fallback.id()) != fallback.id();
        if (choiceChanged || m_wanted.id.isEmpty() ||
            (chosen.isEmpty() && defaultChanged && !m_devices.find(m_wanted.id).isNull()))
            m_wanted = {chosen.isEmpty() ? fallback.id() : chosen, QString::fromUtf8(chosen)};
        if (QAudioDevice wanted = m_devices.find(m_wanted.id); !wanted.isNull()) {
            m_wanted.name = wanted.description();
            report(m_refused ? tr("%1 would not open, so the level plays without sound.").arg(quote(m_wanted.name))
                             : QString());
            return wanted;
        }
        if (m_wanted.id.isEmpty())
            report(tr("There is no sound device, so the level plays without sound."));
        else
            report(tr("%1 is unplugged. Sound returns to it when it is plugged in again.").arg(quote(m_wanted.name)));
        return chosen.isEmpty() ? fallback : QAudioDevice();
    }

    void watch()
    {
        const double now = steadySeconds();
        const QAudioDevice device = pickDevice();
        if (!m_sink && m_wasBusy)
            m_owner.m_mixer.skip(now - m_watchedAt);
        m_watchedAt = now;
        std::erase_if(m_retired, [now](const auto& retired) { return now - retired.first > secondsRetired; });
        m_wasBusy = !m_owner.m_mixer.isIdle();
        m_busyAt = m_wasBusy ? now : m_busyAt;
        const bool needed = !device.isNull() && now - m_busyAt < secondsBeforeSleep;
        if (m_sink && (!needed || device.id() != m_open || now - m_fedAt > secondsBeforeRetry)) {
            close();
            m_devices.forget();
        }
        if (!m_sink && needed)
            open(device);
        // With a device, only the first sound after a silence must not be skipped.
        m_wasBusy = m_wasBusy && !m_sink;
    }

    void open(const QAudioDevice& device)
    {
        m_format.setSampleRate(sampleRate);
        m_format.setChannelCount(2);
        m_format.setSampleFormat(sampleFormat);
        m_sink = std::make_unique<QAudioSink>(device, m_format);
        m_sink->setBufferSize(m_format.bytesForDuration(bufferMicroseconds));
        m_stream = m_sink->start();
        m_refused = m_stream == nullptr || m_sink->error() == QAudio::OpenError;
        if (m_refused) {
            close();
            return;
        }
        m_open = device.id();
        m_written = 0;
        m_fedAt = steadySeconds();
        m_feeding.start(3);
        feed();
    }

    void close()
    {
        m_feeding.stop();
        m_unsent.clear();
        if (m_sink) {
            m_sink->stop();
            m_retired.emplace_back(steadySeconds(), std::move(m_sink));
        }
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_shared.heard = {};
    }

    void feed()
    {
        const qint64 frames = m_format.framesForBytes(static_cast<qint32>(m_sink->bytesFree()));
        if (frames <= 0)
            return;
        if (m_unsent.isEmpty()) {
            m_block.resize(2 * frames);
            m_reading = m_owner.m_mixer.render(m_block);
            m_readingFrame = m_written;
            m_written += frames;
            m_unsent.resize(m_format.bytesForFrames(static_cast<qint32>(frames)));
            std::ranges::transform(m_block, reinterpret_cast<Sample*>(m_unsent.data()), sampleOf);
        }
        m_unsent.remove(0, std::max<qint64>(0, m_stream->write(m_unsent)));
        const double played = playedSeconds();
        m_fedAt = steadySeconds();
        const std::scoped_lock lock(m_owner.m_mutex);
        m_owner.m_shared.heard = {played > 0 ? m_reading.start : 0,
                                  m_reading.seconds +
                                      (played - static_cast<double>(m_readingFrame) / sampleRate) * m_reading.rate,
                                  m_reading.rate};
        m_owner.m_shared.heardAt = m_fedAt;
    }

    void report(const QString& problem)
    {
        std::unique_lock lock(m_owner.m_mutex);
        if (std::exchange(m_owner.m_shared.problem, problem) == problem)
            return;
        lock.unlock();
        Q_EMIT m_owner.problemChanged();
    }

    Speakers& m_owner;
    DeviceList m_devices{DeviceList::Speakers};
    QTimer m_feeding;
    QTimer m_watching;
    QAudioFormat m_format;
    std::unique_ptr<QAudioSink> m_sink;
    /// After an underrun, Qt 6.4 has PulseAudio call the sink back once it has drained, which happens when it is
    /// stopped. So a stopped sink must outlive the server's answer.
    std::vector<std::pair<double, std::unique_ptr<QAudioSink>>> m_retired;
    QIODevice* m_stream = nullptr;
    QByteArray m_chosen, m_default, m_open;
    Device m_wanted; ///< what was chosen, or was the default when last it was there
    bool m_refused = false;
    bool m_wasBusy = false;
    double m_busyAt = -secondsBeforeSleep;
    double m_watchedAt = 0;
    double m_fedAt = 0;
    qint64 m_written = 0;
    Mixer::Reading m_reading;
    qint64 m_readingFrame = 0;
    std::vector<float> m_block;
    QByteArray m_unsent;
};

Speakers::Speakers(Mixer& mixer)
    : m_mixer(mixer), m_thread(std::make_unique<DeviceThread>([this] { return std::make_unique<Feeder>(*this); }))
{
}

Speakers::~Speakers() = default;

void Speakers::choose(const QByteArray& id)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_shared.chosen = id;
    }
    wake();
}

std::optional<double> Speakers::heardSeconds(int start) const
{
    constexpr double staleSeconds = 0.1;
    const std::scoped_lock lock(m_mutex);
    const double age = steadySeconds() - m_shared.heardAt;
    return m_shared.heard.start == start && age < staleSeconds
               ? std::optional(m_shared.heard.seconds + age * m_shared.heard.rate)
               : std::nullopt;
}

QString Speakers::problem() const
{
    const std::scoped_lock lock(m_mutex);
    return m_shared.problem;
}

} // namespace throughline
