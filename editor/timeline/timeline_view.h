// The timeline's lanes, playhead and loop range, and what the pointer and keys do on them.
#pragma once

#include "timeline/game_lanes.h"
#include "timeline/pointer_drag.h"

#include <QAbstractScrollArea>

class QMenu;

namespace throughline {

class TimelineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TimelineView(Workbench& bench);

    Workbench& bench() const { return m_bench; }
    const TimeAxis& axis() const { return m_axis; }
    /// That of a watched run, or else the document's, as any drag would leave it.
    const Arrangement& shown() const { return m_shown; }
    double playhead() const;
    /// By the preview as it is now, although the timeline may be hidden and its axis old.
    TimeAxis presentAxis() const;

    /// These are of the level as it is now, even if that has not been painted yet.
    const std::vector<Handle>& handles();
    const std::vector<Mark>& marks();
    const std::vector<Mark>& selectedMarks();
    const std::vector<ShownLane>& lanes();
    /// Null where there is none.
    const ShownLane* laneAt(double y);

    void setNotes(std::vector<TesterNote> notes);
    void scrubTo(double x);

    /// The length that is shown when all of the level is.
    double wholeLength() const { return m_whole; }
    void scrollTo(double first);
    /// Scrolls to the first of the selected items, and makes its lane tall if it is a key.
    void showSelection();
    /// About a pixel, or else about the playhead.
    void zoom(double factor, std::optional<double> x = {});
    void zoomToFit();
    /// A few seconds either side of the playhead: near enough to read a run's keys.
    void zoomToPlayhead();
    /// So that the cells of a field's map are about square, from just before the playhead.
    void zoomToCells();

    QSize sizeHint() const override { return {600, 170}; }

Q_SIGNALS:
    void menuWanted(QMenu* menu, double position);
    /// The lanes have been painted anew.
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Hold {
        std::unique_ptr<PointerDrag> drag;
        QPointF pressedAt;
        QPointF pointer;
        Qt::KeyboardModifiers modifiers;
        bool hasMoved = false;
    };

    // In timeline_view.cpp.
    void updateShown();
    void invalidate();
    std::vector<LanePlan> lanePlans() const;
    void layOutLanes(double line);
    void paintLanes();
    void ensurePainted();
    void followPlayhead();
    void setView(double first, double pixelsEach);
    double length() const;

    // In timeline_input.cpp.
    const Handle* handleAt(const QPointF& point);
    const Mark* markAt(const QPointF& point);
    QString tipAt(const QPointF& point);
    Qt::CursorShape cursorAt(const QPointF& point);
    std::unique_ptr<PointerDrag> dragFrom(const QPointF& point, Qt::KeyboardModifiers modifiers);
    void clickTitle(const LanePlan& plan);
    void selectUpTo(const Mark& mark);
    void placeAt(const QPointF& point);
    void followPointer();
    void scrollUnderDrag();
    void letGo();

    Workbench& m_bench;
    Arrangement m_shown;
    std::unique_ptr<GameLanes> m_game;
    double m_reach = 0; ///< that the game's lanes were made for
    QString m_difficulty;
    LevelCompiler m_dragCompiler;
    std::optional<Items> m_draggedItems; ///< the selection, in the level as a drag would leave it
    TimeAxis m_axis;
    std::vector<TesterNote> m_notes;
    QSet<QString> m_tallSignals;

    QPixmap m_picture; ///< null when it, and the four lists below, are out of date
    std::vector<ShownLane> m_lanes;
    std::vector<Handle> m_handles;
    std::vector<Mark> m_marks;
    std::vector<Mark> m_selectedMarks;

    bool m_fits = true;
    double m_whole = 0;
    double m_playheadX = 0;
    std::optional<Hold> m_hold;
    QTimer m_edgeScroller;
};

} // namespace throughline
