// Volumes, devices, the audio offset and the microphone's sensitivity. Changes act at once, and are kept.
#pragma once

#include "forms/workbench.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QSlider;

namespace throughline {

class SoundDialog : public QDialog {
    Q_OBJECT
public:
    SoundDialog(Workbench& bench, QWidget* parent);

private:
    void change(const std::function<void(Preferences&)>& edit);
    QSlider* addSlider(QFormLayout* form, const QString& name, double Preferences::* value, const Range& range,
                       double scale, const QString& unit);
    void addDevices(QFormLayout* form, const QString& name, QByteArray Preferences::* chosen, QList<Device> (*list)());

    Session& m_session;
};

} // namespace throughline
