// The timeline's lanes, playhead and loop range, and what the pointer and keys do on them.
#pragma once

#include "timeline/game_lanes.h"

#include <QAbstractScrollArea>

class QMenu;

namespace throughline {

class TimelineView : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TimelineView(Workbench& bench);

    const TimeAxis& axis() const { return m_axis; }
    /// As last painted.
    const std::vector<Handle>& handles() const { return m_handles; }
    Arrangement arrangement() const { return {m_bench.document.json(), m_bench.document.sharedLevel()}; }
    double playhead() const;
    /// By the preview as it is now, although the timeline may be hidden and its axis old.
    double timeAt(double position) const;

    /// About a pixel, or else about the playhead.
    void zoom(double factor, std::optional<double> x = {});
    void zoomToFit();
    /// A few seconds either side of the playhead: near enough to read a run's keys.
    void zoomToPlayhead();

    QSize sizeHint() const override { return {600, 170}; }

Q_SIGNALS:
    void menuWanted(QMenu* menu, double position);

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
        enum class Kind { Scrub, Loop, Handle };

        Kind kind = Kind::Scrub;
        QPointF pressedAt;
        Handle handle;
        bool moved = false;
        std::optional<Edit> edit; ///< that letting go would make. Until then, the lanes only show its result
    };

    /// That of a watched run, or else the document's, as any drag would leave it.
    void updateShown();
    void letGo();
    void invalidate();
    void paintLanes();
    void followPlayhead();
    void setView(double first, double pixelsEach);
    double length() const;
    /// Of the level as it is now, even if that has not been painted yet.
    const Handle* handleAt(const QPointF& point);
    void scrubTo(double x);

    Workbench& m_bench;
    Arrangement m_shown;
    std::unique_ptr<GameLanes> m_game;
    LevelCompiler m_dragCompiler;
    TimeAxis m_axis;
    std::vector<Handle> m_handles;
    QPixmap m_lanes;
    bool m_fits = true;
    double m_whole = 0; ///< the length shown when all of it is
    double m_rulerBottom = 0;
    double m_playheadX = 0;
    std::optional<Hold> m_hold;
};

} // namespace throughline
