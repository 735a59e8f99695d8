// The speakers and microphones that are plugged in, and the thread on which one is served.
#pragma once

#include <QThread>

#include <chrono>
#include <functional>
#include <memory>

namespace throughline {

struct Device {
    QByteArray id;
    QString name;

    bool operator==(const Device&) const = default;
};

/// Qt gives no signal when these change, so ask again.
QList<Device> speakerDevices();
QList<Device> microphoneDevices();

/// Seconds on a clock that never jumps.
inline double steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Runs an object on a thread of its own, from its construction to its destruction.
class DeviceThread : private QThread {
public:
    explicit DeviceThread(std::function<std::unique_ptr<QObject>()> create);
    ~DeviceThread() override;

private:
    void run() override;

    std::function<std::unique_ptr<QObject>()> m_create;
};

} // namespace throughline
