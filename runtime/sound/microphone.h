// Listens to one input device for as long as it exists. The sound goes to the analyser and nowhere else.
#pragma once

#include "audio/live_analyser.h"
#include "sound/devices.h"

#include <mutex>

namespace throughline {

class Microphone : public QObject {
    Q_OBJECT
public:
    /// An empty id stands for whichever is the system's default at the start. It never moves to another.
    explicit Microphone(const QByteArray& id);
    ~Microphone() override;

    void setSensitivity(double decibels);

    /// Silence while there is a problem.
    Hearing hearing() const;
    QString deviceName() const;
    /// Empty when all is well.
    QString problem() const;

Q_SIGNALS:
    void statusChanged();

private:
    class Reader;

    struct Shared {
        double sensitivity = 0;
        Hearing hearing;
        QString name;
        QString problem;
    };

    mutable std::mutex m_mutex;
    Shared m_shared;
    std::unique_ptr<DeviceThread> m_thread;
};

} // namespace throughline
