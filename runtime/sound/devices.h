// The speakers and microphones that are plugged in, and the thread on which one is served.
#pragma once

#include "core/steady_clock.h"

#include <QThread>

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
