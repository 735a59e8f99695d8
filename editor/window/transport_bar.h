// The bar over the viewport: the transport, test play, what the level hears, and who plays.
#pragma once

#include "workbench/workbench.h"

#include <QToolBar>

namespace throughline {

class TransportBar : public QToolBar {
    Q_OBJECT
public:
    /// The actions are the menus' own.
    TransportBar(Workbench& bench, const QList<QAction*>& transport, QAction* testPlay,
                 const QList<QAction*>& simulated, const QList<QAction*>& sound);

private:
    void addDifficultyChooser(Workbench& bench);
    void addLabelled(const QString& label, QWidget* widget);
    void addButtons(const QList<QAction*>& actions, Qt::ToolButtonStyle style);
};

} // namespace throughline
