// The timeline panel: the grid bar, the lanes, and the commands that act at a place along the level.
#pragma once

#include "timeline/timeline_view.h"

namespace throughline {

class Timeline : public QWidget {
    Q_OBJECT
public:
    explicit Timeline(Workbench& bench);

    TimelineView& view() { return *m_view; }

    /// Adds the commands to a menu. With no position, they act at the playhead and have shortcuts.
    void addCommands(QMenu* menu, std::optional<double> position = {});
    /// The selected stage, or else the one at the position.
    Loop stageTimes(std::optional<double> position = {}) const;
    void loopStage(std::optional<double> position = {});

private:
    /// The one at the position; with none, the selected one, or else the one at the playhead.
    int stageFor(std::optional<double> position) const;
    void placeEnemy(double position);
    void fitToSong();

    Workbench& m_bench;
    TimelineView* m_view;
    QString m_enemyType;
};

} // namespace throughline
