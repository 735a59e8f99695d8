// Feeds a mixer to an output device, and tells which moment of the transport is being heard.
#pragma once

#include "sound/devices.h"
#include "sound/mixer.h"

namespace throughline {

class Speakers : public QObject {
    Q_OBJECT
public:
    explicit Speakers(Mixer& mixer);
    ~Speakers() override;

    /// Empty for the system's default.
    void choose(const QByteArray& id);

    /// Call it after giving the mixer something to play: a device that has long been silent is closed, to save power.
    void wake() { Q_EMIT woken(); }

    /// The transport's time as heard now, if the device is playing that start of it.
    std::optional<double> heardSeconds(int start) const;

    /// Empty when all is well.
    QString problem() const;

Q_SIGNALS:
    void problemChanged();
    void woken();

private:
    class Feeder;

    struct Shared {
        QByteArray chosen;
        QString problem;
        Mixer::Reading heard;
        double heardAt = 0;
    };

    Mixer& m_mixer;
    mutable std::mutex m_mutex;
    Shared m_shared;
    std::unique_ptr<DeviceThread> m_thread;
};

} // namespace throughline
