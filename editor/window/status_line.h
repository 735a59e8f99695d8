// The status bar: passing messages, what is wrong with the sound, and the song's loading.
#pragma once

#include "workbench/workbench.h"

#include <QStatusBar>

namespace throughline {

class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusLine(Workbench& bench);
};

} // namespace throughline
