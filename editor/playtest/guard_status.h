// Says in the status bar when the flash guard acts, leads to the cause, and lets the designer lift the guard until the
// level is closed.
#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QAction;
class QLabel;
class QToolButton;

namespace throughline {

class Viewport;

class GuardStatus : public QWidget {
    Q_OBJECT

public:
    GuardStatus(Workbench& bench, Viewport& viewport);

    /// For a menu. It is ticked while the guard is on.
    QAction* switchAction() const { return m_switch; }

private:
    void toggleGuard();
    void showCause();
    void refresh();

    Workbench& m_bench;
    Viewport& m_viewport;
    QAction* m_switch;
    QLabel* m_state;
    QToolButton* m_showCause;
    QToolButton* m_toggle;
    JsonPath m_cause;     ///< of the last flashing, until the level is edited
    double m_seconds = 0; ///< when that began
};

} // namespace throughline
