// The settings file that the editor and the player share.
#pragma once

#include <QSettings>

namespace throughline {

class Settings : public QSettings {
public:
    Settings() : QSettings(QSettings::IniFormat, QSettings::UserScope, "throughline", "throughline") {}
};

} // namespace throughline
