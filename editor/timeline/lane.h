// What a lane of the timeline paints with. As it paints, it lists the marks and handles that the pointer can take hold
// of.
#pragma once

#include "authoring/arranging.h"
#include "style/theme.h"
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
    std::vector<double> columns;   ///< where the bot is at each tenth of a second
    std::vector<Section> sections; ///< of the song, in the level's time

    double x(double position) const { return left + (position - first) * pixelsEach; }
    double position(double x) const { return first + (x - left) / pixelsEach; }
    double timeAt(double position) const;
    double positionAt(double time) const;
    double xOfTime(double time) const { return x(positionAt(time)); }
    /// A key goes by the song's beats, and anything else by the level's steps.
    double xOfStep(Item::Kind kind, double step) const;
    Place placeAt(double x) const;

    /// To a section's start that is a few pixels off. Else to bars, or to beats and half beats where there is room for
    /// them; to columns at the player's pace.
    double snapped(double position, bool fine = false) const;
};

/// An item, where it is drawn. There is one for each, in view or not.
struct Mark {
    QRectF area;
    Item item;
    double step = 0;
    QString text;
    double pixelsToRise = 0; ///< on the map: by a row, or for a path point by all of its `centre`
};

struct Drag {
    double position = 0; ///< snapped, unless Alt is held
    double pixelsDown = 0;
    bool shift = false;
};

/// Anything else that answers the pointer. It lies on top of the marks.
struct Handle {
    QRectF area;
    JsonPath selects;
    QString tip;
    Qt::CursorShape cursor = Qt::ArrowCursor;
    QString label; ///< of the undo step
    std::function<Edit(const Drag&)> drag;
    std::optional<Edit> remove;
    double position = 0;           ///< that follows the pointer
    bool fine = false;             ///< snaps to beats at least
    std::optional<double> seeksTo; ///< the time to which a click moves the playhead, in place of selecting
    bool isBackground = false;     ///< of the map: marks lie on top of it, and a drag on it is a box
    std::function<void()> click;
};

/// Of what comes only in other difficulties than the one that is shown.
inline constexpr double leftOutOpacity = 0.3;

struct TesterNote {
    double seconds = 0;
    QString text;
};

class GameLanes;
class PointerDrag;
class TimelineView;

struct Lane {
    Workbench& bench;
    const Arrangement& arrangement;
    const GameLanes& game;
    const TimeAxis& axis;
    QPainter& painter;
    QRectF area;
    std::vector<Handle>& handles; ///< later ones lie on top
    std::vector<Mark>& marks;
    const Items& selected; ///< as any drag would leave them

    Anchor anchor(const JsonPath& path) const { return {arrangement.document, path}; }
    bool isSelected(const Item& item) const { return selected.contains(item); }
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
    QString tip;
    QColor colour = theme::quiet; ///< of its title
    JsonPath entity;              ///< that a click on its title selects

    /// What is placed by the pointer, which is at `height` from 0 to 1. Null in a lane where the pointer scrubs.
    std::function<Placed(const Place& place, double height)> newItem;
    bool placesOnClick = false; ///< and not only on a double click
    int enemyLane = -1;         ///< counts through `enemyLanes`
    Range values{};             ///< of a lane of keys, from its bottom to its top
    /// If set, it takes every press in the lane, unless it returns null.
    std::function<std::unique_ptr<PointerDrag>(TimelineView&, const QPointF&)> tool;
    bool isMap = false;
};

struct ShownLane {
    LanePlan plan;
    QRectF area;
};

/// Bars, and beats where there is room for them. `strength` is from 0 to 1.
void paintBeatLines(const Lane& lane, double strength);
void drawDiamond(QPainter& painter, const QPointF& centre, const QColor& colour, bool isSelected);

LanePlan rulerLane(const LevelAxis& axis);
/// The notes must outlive it.
LanePlan songLane(const std::vector<TesterNote>& notes);
LanePlan sectionLane();
LanePlan stageLane();
LanePlan cueLane();
LanePlan keyLane(const Level& level, const QString& signal, bool isTall);
/// The part of a lane of keys that its values are spread over.
QRectF valueArea(const QRectF& lane);
/// Keys, misses, damage and notes.
void paintRun(const Lane& lane);
void paintFlashes(const Lane& lane);

} // namespace throughline
