// What the pointer does on the timeline from a press to its release. Nothing in the level changes before the release.
#pragma once

#include "timeline/lane.h"

namespace throughline {

class TimelineView;

class PointerDrag {
public:
    virtual ~PointerDrag() = default;

    /// Not before the pointer has clearly left the place where it was pressed.
    virtual void moveTo(const QPointF& point, Qt::KeyboardModifiers modifiers) = 0;
    virtual void release(bool /*hasMoved*/) {}
    /// The lanes show the level as this would leave it.
    virtual std::optional<Edit> preview() const { return {}; }
    /// Over the lanes.
    virtual void paint(QPainter& /*painter*/) const {}
};

std::unique_ptr<PointerDrag> scrubDrag(TimelineView& view, const QPointF& from);
std::unique_ptr<PointerDrag> loopDrag(TimelineView& view, const QPointF& from);
std::unique_ptr<PointerDrag> handleDrag(TimelineView& view, const QPointF& from, const Handle& handle);
/// Moves all that is selected. A click selects the mark alone.
std::unique_ptr<PointerDrag> itemDrag(TimelineView& view, const QPointF& from, const Mark& mark);
/// Selects what the box touches, and the stages that it spans.
std::unique_ptr<PointerDrag> boxDrag(TimelineView& view, const QPointF& from, bool adds, std::function<void()> click);

} // namespace throughline
