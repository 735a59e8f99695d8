// Volumes, devices, the audio offset and the microphone's sensitivity. Changes act at once, and are kept.
#pragma once

#include "workbench/workbench.h"

#include <QDialog>

namespace throughline {

class SoundDialog : public QDialog {
    Q_OBJECT
public:
    SoundDialog(Workbench& bench, QWidget* parent);

private:
    Session& m_session;
};

} // namespace throughline
