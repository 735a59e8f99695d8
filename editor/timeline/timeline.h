// The timeline panel: the tool bar, the lanes, the overview, and the commands that act at a place along the level.
#pragma once

#include "timeline/item_commands.h"

class QToolBar;

namespace throughline {

class FieldCommands;

class Timeline : public QWidget {
    Q_OBJECT
public:
    explicit Timeline(Workbench& bench);

    TimelineView& view() { return *m_view; }
    /// Cut, copy and the like, which it shares with the outline.
    void setEditCommands(const QList<QAction*>& commands);

    /// Adds the commands to a menu. With no position, they act at the playhead and have shortcuts.
    void addCommands(QMenu* menu, std::optional<double> position = {});
    void addArrangeCommands(QMenu* menu) { m_itemCommands->fillMenu(menu); }
    /// The selected stage, or else the one at the position.
    Loop stageTimes(std::optional<double> position = {}) const;
    void loopStage(std::optional<double> position = {});

Q_SIGNALS:
    void drawingToggled(bool isOn);

private:
    QToolBar* makeToolBar();
    void showOnlyInTunnels(QAction* action);
    void addJumpCommands(QMenu* menu);
    /// The one at the position; with none, the selected one, or else the one at the playhead.
    int stageFor(std::optional<double> position) const;
    Place placeFor(std::optional<double> position);
    /// Of the lane with that number from 0, or else of the type that was last placed or selected.
    void placeEnemy(const Place& place, std::optional<int> lane = {});
    void addBookmark(const Place& place);
    void fitToSong();

    Workbench& m_bench;
    TimelineView* m_view;
    ItemCommands* m_itemCommands;
    FieldCommands* m_fieldCommands;
    QList<QAction*> m_editCommands;
};

} // namespace throughline
