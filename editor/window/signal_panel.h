// The spectrum, and a meter for every signal, which can be pinned to a value or dragged into an expression.
#pragma once

#include "workbench/workbench.h"

#include <QWidget>

namespace throughline {

class SignalPanel : public QWidget {
    Q_OBJECT
public:
    explicit SignalPanel(Workbench& bench);
};

} // namespace throughline
