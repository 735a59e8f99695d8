// What a lane of the timeline paints with. As it paints, it lists the handles that the pointer can take hold of.
#pragma once

#include "authoring/arranging.h"
#include "workbench/workbench.h"

#include <QPainter>

namespace throughline {

/// Positions along the level against pixels and against time.
struct TimeAxis {
    double first = 0;
    double pixelsEach = 1;
    double left = 0; ///< the pixel at which `first` stands
    BeatGrid grid;
    std::shared_ptr<const LevelAxis> level;
    std::vector<double> columns; ///< where the bot is at each tenth of a second

    double x(double position) const { return left + (position - first) * pixelsEach; }
    double position(double x) const { return first + (x - left) / pixelsEach; }
    double timeAt(double position) const;
    double positionAt(double time) const;

    /// To bars, or to beats and half beats where there is room for them; to columns in a field.
    double snapped(double position, bool fine = false) const;
};

struct Drag {
    double position = 0; ///< snapped, unless Alt is held
    double pixelsDown = 0;
    double y = 0;
    bool shift = false;
};

struct Handle {
    QRectF area;
    JsonPath selects;
    QString tip;
    Qt::CursorShape cursor = Qt::ArrowCursor;
    QString label; ///< of the undo step
    std::function<Edit(const Drag&)> drag;
    std::optional<Edit> remove;
    double position = 0;            ///< that follows the pointer
    bool fine = false;              ///< snaps to beats at least
    bool addsOnDoubleClick = false; ///< by `drag`, which is then not used for dragging
};

class GameLanes;

struct Lane {
    Workbench& bench;
    const Arrangement& arrangement;
    const GameLanes& game;
    const TimeAxis& axis;
    QPainter& painter;
    QRectF area;
    std::vector<Handle>& handles; ///< later ones lie on top

    Anchor anchor(const JsonPath& path) const { return {arrangement.document, path}; }
    bool isSelected(const JsonPath& path) const { return bench.selection.entity() == path; }
    bool shows(double fromX, double toX) const { return toX >= area.left() - 8 && fromX <= area.right() + 8; }
    /// Kept near the lane, because QPainter is slow and unsure far outside it.
    QRectF span(double from, double to, double top, double height) const;
    void drawText(const QRectF& box, const QString& text, const QColor& colour) const;
};

struct LanePlan {
    QString title;
    double height = 0;  ///< fixed, in lines of text
    double stretch = 0; ///< its share of the rest
    std::function<void(const Lane&)> paint;
};

void paintRuler(const Lane& lane);
void paintSong(const Lane& lane);
void paintStages(const Lane& lane);
void paintCues(const Lane& lane);
/// Keys, misses, damage and notes.
void paintRun(const Lane& lane);
void paintFlashes(const Lane& lane);
void paintKeys(const Lane& lane, const QString& signal);

} // namespace throughline
