// Everything that is wrong with the level. A row leads to its place and moment, and offers what can be done.
#pragma once

#include "workbench/workbench.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTreeWidget;

namespace throughline {

class FlashBar;

class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(Workbench& bench);

    FlashBar& flashBar() { return *m_flashBar; }

Q_SIGNALS:
    void counted(int problems);

private:
    void sync();
    void offerActions();
    std::optional<Diagnostic> current() const;
    void jump();
    void fix();

    Workbench& m_bench;
    QTreeWidget* m_list;
    QPushButton* m_fix;
    QPushButton* m_intend;
    QCheckBox* m_showIntended;
    FlashBar* m_flashBar;
    Diagnostics m_shown;
};

} // namespace throughline
