// Everything that is wrong with the level. A row leads to its place.
#pragma once

#include "forms/workbench.h"

#include <QTreeWidget>

namespace throughline {

class ProblemList : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProblemList(Workbench& bench);

Q_SIGNALS:
    void counted(int problems);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void sync();

    Workbench& m_bench;
    Diagnostics m_shown;
};

} // namespace throughline
