// The commands that only a block field has.
#pragma once

#include "timeline/timeline_view.h"

namespace throughline {

class FieldCommands : public QObject {
public:
    explicit FieldCommands(TimelineView& view);

    /// It is checked while the map is drawn on.
    QAction* draw() const { return m_draw; }
    QAction* placePiece() const { return m_placePiece; }

    /// These are hidden in a tunnel.
    void fillMenu(QMenu* menu) const;
    void fillContextMenu(QMenu* menu, const Place& place);

private:
    QAction* add(const QString& text, const QKeySequence& keys, const std::function<void()>& run);
    void sync();
    void placeOnBarLines(int stage);

    TimelineView& m_view;
    Workbench& m_bench;
    QList<QAction*> m_actions;
    QAction* m_draw;
    QAction* m_placePiece;
    QAction* m_songsPace;
};

} // namespace throughline
