#include "sound/microphone.h"

#include "core/result.h"
#include "core/spelling.h"
#include "sound/lost_sources.h"

#include <QAudioDevice>
#include <QAudioSource>
#include <QPointer>
#include <QTimer>

#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
#include <QPermissions>
#endif

namespace throughline {

/// Lives on the device's thread.
class Microphone::Reader : public QObject {
public:
    Reader(Microphone& owner, const QByteArray& id) : m_owner(owner), m_wanted{id, QString::fromUtf8(id)}
    {
        connect(&m_watching, &QTimer::timeout, this, &Reader::watch);
        m_watching.start(200);
        watch();
    }

    ~Reader() override { close(); }

private:
#ifdef Q_OS_WIN
    // Qt cuts the buffer into five blocks there, and what comes while all are full is lost.
    static constexpr int bufferMicroseconds = 50000;
#else
    static constexpr int bufferMicroseconds = 10000;
#endif
    static constexpr double secondsBeforeRetry = 2.5;

    QAudioDevice wantedDevice() { return m_lost.contains(m_wanted.id) ? QAudioDevice() : m_devices.find(m_wanted.id); }

    void watch()
    {
        if (m_wanted.id.isEmpty())
            m_wanted.id = m_devices.usual().id();
        const QAudioDevice device = wantedDevice();
        if (device.isNull()) {
            close();
            report(m_wanted.id.isEmpty() ? tr("There is no microphone. Plug one in.")
                                         : tr("The microphone %1 is unplugged. Listening resumes when it is back.")
                                               .arg(quote(m_wanted.name)));
            return;
        }
        m_wanted.name = device.description();
        // A source that has lost its device stays "active", and simply delivers nothing.
        if (m_source && steadySeconds() - m_heardAt > secondsBeforeRetry) {
            close();
            m_devices.forget();
            report(tr("The microphone %1 delivers no sound.").arg(quote(m_wanted.name)));
        }
        if (!m_source)
            open(device);
    }

    void open(const QAudioDevice& device)
    {
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(1);
        format.setSampleFormat(QAudioFormat::Float);
        m_source = std::make_unique<QAudioSource>(device, format);
        m_source->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_stream = m_source->start();
        if (m_stream == nullptr) {
            close();
            report(tr("The microphone %1 would not open. Check that Throughline is allowed to use it.")
                       .arg(quote(m_wanted.name)));
            return;
        }
        m_analyser = {};
        m_heardAt = steadySeconds();
        connect(m_stream, &QIODevice::readyRead, this, &Reader::listen);
    }

    void close()
    {
        if (m_source) {
            if (m_stream != nullptr)
                m_stream->disconnect(this);
            m_source->stop();
            m_source.release()->deleteLater();
        }
        m_unread.clear();
    }

    void listen()
    {
        if (m_stream == nullptr)
            return;
        m_unread += m_stream->readAll();
        // PulseAudio moves the capture of an unplugged microphone to the speakers' own sound, without a word.
        if (wantedDevice().isNull()) {
            m_unread.clear();
            return;
        }
        const size_t samples = m_unread.size() / sizeof(float);
        if (samples == 0)
            return;
        m_analyser.push({reinterpret_cast<const float*>(m_unread.constData()), samples});
        m_analyser.takeBeats();
        m_unread = m_unread.right(m_unread.size() % static_cast<qsizetype>(sizeof(float)));
        m_heardAt = steadySeconds();
        report({});
    }

    void report(const QString& problem)
    {
        std::unique_lock lock(m_owner.m_mutex);
        Shared& shared = m_owner.m_shared;
        m_analyser.setSensitivity(shared.sensitivity);
        shared.hearing = problem.isEmpty() ? m_analyser.hearing() : Hearing();
        const bool changed = shared.problem != problem || shared.name != m_wanted.name;
        shared.problem = problem;
        shared.name = m_wanted.name;
        lock.unlock();
        if (changed)
            Q_EMIT m_owner.statusChanged();
    }

    Microphone& m_owner;
    Device m_wanted;
    DeviceList m_devices{DeviceList::Microphones};
    LostSources m_lost;
    QTimer m_watching;
    std::unique_ptr<QAudioSource> m_source;
    QPointer<QIODevice> m_stream; ///< Qt deletes it if the sound server dies
    QByteArray m_unread;
    LiveAnalyser m_analyser;
    double m_heardAt = 0;
};

Microphone::Microphone(const QByteArray& id)
    : m_thread(std::make_unique<DeviceThread>([this, id] { return std::make_unique<Reader>(*this, id); }))
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // macOS asks its user here. The reader goes on trying until they have answered.
    if (qApp->checkPermission(QMicrophonePermission()) == Qt::PermissionStatus::Undetermined)
        qApp->requestPermission(QMicrophonePermission(), this, [this](const QPermission&) { Q_EMIT statusChanged(); });
#endif
}

Microphone::~Microphone() = default;

void Microphone::setSensitivity(double decibels)
{
    const std::scoped_lock lock(m_mutex);
    m_shared.sensitivity = decibels;
}

Hearing Microphone::hearing() const
{
    const std::scoped_lock lock(m_mutex);
    return m_shared.hearing;
}

QString Microphone::deviceName() const
{
    const std::scoped_lock lock(m_mutex);
    return m_shared.name;
}

QString Microphone::problem() const
{
    const std::scoped_lock lock(m_mutex);
    return m_shared.problem;
}

} // namespace throughline
