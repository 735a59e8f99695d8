// The speakers and microphones that are plugged in, and the thread on which one is served.
#pragma once

#include "core/steady_clock.h"

#include <QThread>

#include <functional>
#include <memory>

class QAudioDevice;

namespace throughline {

struct Device {
    QByteArray id;
    QString name;

    bool operator==(const Device&) const = default;
};

QList<Device> speakerDevices();
QList<Device> microphoneDevices();

/// Calls `changed` whenever those lists may have changed, for as long as the owner lives.
void watchDevices(QObject* owner, const std::function<void()>& changed);

/// The devices of one kind, for the thread that serves one. On Windows, Qt opens every device each time that it lists
/// them, which would starve that thread. So there they are listed again only after a change, or `forget`.
class DeviceList : private QObject {
public:
    enum Kind { Speakers, Microphones };

    explicit DeviceList(Kind kind);
    ~DeviceList() override;
    Q_DISABLE_COPY_MOVE(DeviceList)

    /// These are null if there is no such device.
    QAudioDevice find(const QByteArray& id);
    QAudioDevice usual();
    void forget() { m_isStale = true; }

private:
    const QList<QAudioDevice>& present();

    Kind m_kind;
    QList<QAudioDevice> m_present;
    bool m_isStale = true;
};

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
