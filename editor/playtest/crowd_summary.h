// The share of simulated players that wins each difficulty. A click on one previews it.
#pragma once

#include "workbench/background_checks.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace throughline {

class CrowdSummary : public QWidget {
public:
    CrowdSummary(Workbench& bench, const BackgroundChecks& backgroundChecks);

private:
    void sync();

    Workbench& m_bench;
    const BackgroundChecks& m_backgroundChecks;
    QLabel* m_caption;
    QButtonGroup* m_buttons;
};

} // namespace throughline
