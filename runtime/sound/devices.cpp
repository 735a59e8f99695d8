#include "sound/devices.h"

#include <QAudioDevice>
#include <QMediaDevices>

namespace throughline {
namespace {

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
