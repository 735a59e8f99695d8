// What belongs to the person and their machine, and not to any level.
#pragma once

#include <QString>

namespace throughline {

struct Preferences {
    double musicVolume = 0.8;
    double effectsVolume = 0.8;
    bool muted = false;
    QByteArray speakers;    ///< a device's id; empty for the system's default
    double audioOffset = 0; ///< seconds by which sound reaches the ear later than the device says
    QByteArray microphone;
    double sensitivity = 0; ///< decibels
    bool reduceFlashing = false;
    QString quality = "automatic"; ///< or one of `qualityNames`
    QString tester;

    static Preferences load();
    void save() const;

    bool operator==(const Preferences&) const = default;
};

} // namespace throughline
