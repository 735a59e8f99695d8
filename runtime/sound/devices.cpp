#include "sound/devices.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QTimer>

namespace throughline {
namespace {

/// Elsewhere, Qt gives no signal when the devices change, and listing them costs next to nothing.
#ifdef Q_OS_WIN
constexpr bool qtSignalsDevices = true;
#else
constexpr bool qtSignalsDevices = false;
#endif

QList<Device> devicesIn(const QList<QAudioDevice>& found)
{
    QList<Device> devices;
    for (const QAudioDevice& device : found)
        devices << Device{device.id(), device.description()};
    return devices;
}

} // namespace

QList<Device> speakerDevices()
{
    return devicesIn(QMediaDevices::audioOutputs());
}

QList<Device> microphoneDevices()
{
    return devicesIn(QMediaDevices::audioInputs());
}

void watchDevices(QObject* owner, const std::function<void()>& changed)
{
    if (qtSignalsDevices) {
        auto* devices = new QMediaDevices(owner);
        QObject::connect(devices, &QMediaDevices::audioInputsChanged, owner, changed);
        QObject::connect(devices, &QMediaDevices::audioOutputsChanged, owner, changed);
    } else {
        auto* timer = new QTimer(owner);
        QObject::connect(timer, &QTimer::timeout, owner, changed);
        timer->start(500);
    }
}

DeviceList::DeviceList(Kind kind) : m_kind(kind)
{
    watchDevices(this, [this] { forget(); });
}

DeviceList::~DeviceList() = default;

const QList<QAudioDevice>& DeviceList::present()
{
    if (m_isStale || !qtSignalsDevices)
        m_present = m_kind == Speakers ? QMediaDevices::audioOutputs() : QMediaDevices::audioInputs();
    m_isStale = false;
    return m_present;
}

QAudioDevice DeviceList::find(const QByteArray& id)
{
    const QList<QAudioDevice>& devices = present();
    const auto found = std::ranges::find(devices, id, &QAudioDevice::id);
    return found == devices.end() ? QAudioDevice() : *found;
}

QAudioDevice DeviceList::usual()
{
    const QList<QAudioDevice>& devices = present();
    const auto found = std::ranges::find_if(devices, &QAudioDevice::isDefault);
    return found == devices.end() ? devices.value(0) : *found;
}

DeviceThread::DeviceThread(std::function<std::unique_ptr<QObject>()> create) : m_create(std::move(create))
{
    // Qt's link to the sound server belongs to the thread that first asks, which must outlive this one.
    speakerDevices();
    start(QThread::TimeCriticalPriority);
}

DeviceThread::~DeviceThread()
{
    quit();
    wait();
}

void DeviceThread::run()
{
    const std::unique_ptr<QObject> worker = m_create();
    exec();
}

} // namespace throughline
