// Flash screening of the open level: its state, and the button that starts or stops it. While the bar can be seen,
// screening starts by itself once the designer pauses.
#pragma once

#include "playtest/tool_process.h"
#include "workbench/workbench.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace throughline {

class FlashBar : public QWidget {
    Q_OBJECT

public:
    explicit FlashBar(Workbench& bench);

    void start();
    /// Call it when the bar comes into view.
    void startSoon() { m_debounceTimer.start(); }

private:
    void noteEdit();
    void startIfDue();
    void stop();
    void finish(const QByteArray& output, const QString& message);
    void say(const QString& text);

    Workbench& m_bench;
    ToolProcess m_tool;
    QTimer m_debounceTimer;
    QLabel* m_state;
    QToolButton* m_button;
    QJsonObject m_screened; ///< the level that is being screened, or last was, or was stopped for
    bool m_hasResult = false;
    Diagnostics m_found; ///< in `m_screened`
};

} // namespace throughline
