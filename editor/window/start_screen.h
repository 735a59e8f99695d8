// Templates, samples and recent files to start from.
#pragma once

#include "window/level_files.h"

#include <QDialog>

namespace throughline {

class StartScreen : public QDialog {
    Q_OBJECT
public:
    StartScreen(LevelFiles& files, QWidget* parent);
};

} // namespace throughline
