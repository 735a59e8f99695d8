// Cut, copy, paste, duplicate and delete, for the items of the timeline and for the entities of the outline.
#pragma once

#include "workbench/workbench.h"

class QAction;
class QWidget;

namespace throughline {

class EditCommands : public QObject {
    Q_OBJECT
public:
    /// The timeline owns it.
    EditCommands(Workbench& bench, QWidget& timeline);

    /// Their keys work in whichever widgets they are added to.
    const QList<QAction*>& actions() const { return m_actions; }

private:
    /// One stage is an item on the timeline, and elsewhere an entity, whose copy goes in after it.
    bool actsOnItems() const;
    void followSelection();
    bool copy();
    void paste(bool inStage);
    /// With the files that it names taken in. Nothing if the designer declines that.
    std::optional<QJsonObject> clipboard();
    void duplicate();
    void remove(const QString& label);
    void removeEntity();

    Workbench& m_bench;
    QWidget& m_timeline;
    QList<QAction*> m_actions;
    QList<QAction*> m_needSelection;
};

} // namespace throughline
