// What the pointer and the keys do on the timeline.
#include "timeline/timeline_view.h"

#include "core/easing.h"
#include "forms/item_summary.h"
#include "style/controls.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace throughline {

const ShownLane* TimelineView::laneAt(double y)
{
    const auto found = std::ranges::find_if(lanes(), [y](const ShownLane& lane) { return y <= lane.area.bottom(); });
    return found == m_lanes.end() ? nullptr : &*found;
}

const Handle* TimelineView::handleAt(const QPointF& point)
{
    if (point.x() < m_axis.left - 3 || laneAt(point.y()) == m_lanes.data())
        return nullptr;
    const auto found = std::find_if(m_handles.rbegin(), m_handles.rend(),
                                    [&](const Handle& handle) { return handle.area.contains(point); });
    return found == m_handles.rend() || (found->isBackground && markAt(point) != nullptr) ? nullptr : &*found;
}

/// Of several under the pointer, the nearest.
const Mark* TimelineView::markAt(const QPointF& point)
{
    if (point.x() < m_axis.left - 3 || laneAt(point.y()) == m_lanes.data())
        return nullptr;
    const auto distanceOf = [&](const Mark& mark) { return (mark.area.center() - point).manhattanLength(); };
    const Mark* nearest = nullptr;
    for (const Mark& mark : m_marks) {
        const double slack = mark.item.kind == Item::Kind::Enemy ? 1 : 0;
        if (mark.area.adjusted(-slack, -slack, slack, slack).contains(point) &&
            (nearest == nullptr || distanceOf(mark) <= distanceOf(*nearest)))
            nearest = &mark;
    }
    return nearest;
}

QString TimelineView::tipAt(const QPointF& point)
{
    const ShownLane* lane = laneAt(point.y());
    if (const Handle* handle = handleAt(point))
        return handle->isBackground && lane != nullptr ? (handle->tip + u'\n' + lane->plan.tip).trimmed() : handle->tip;
    if (const Mark* mark = markAt(point))
        return mark->item.kind == Item::Kind::Stage ? mark->text
                                                    : mark->text + u'\n' + itemSummary(m_shown, mark->item);
    if (lane == nullptr || lane->plan.tip.isEmpty())
        return tr("Drag to scrub. Drag with Shift to set a loop. The wheel zooms, and with Shift it scrolls.");
    return point.x() < m_axis.left ? lane->plan.title + u'\n' + lane->plan.tip : lane->plan.tip;
}

Qt::CursorShape TimelineView::cursorAt(const QPointF& point)
{
    if (const ShownLane* lane = laneAt(point.y()); lane != nullptr && lane->plan.tool && point.x() >= m_axis.left)
        return Qt::CrossCursor;
    if (const Handle* handle = handleAt(point))
        return handle->cursor;
    return markAt(point) != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void TimelineView::letGo()
{
    m_edgeScroller.stop();
    if (const std::optional<Hold> hold = std::exchange(m_hold, std::nullopt)) {
        hold->drag->release(hold->hasMoved);
        invalidate();
    }
}

/// Esc gives up a drag. At any other time it is the window's.
bool TimelineView::event(QEvent* event)
{
    if (m_hold && event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease)
        letGo();
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void TimelineView::scrubTo(double x)
{
    m_bench.session.transport().seek(std::max(0.0, m_axis.timeAt(std::min(m_axis.position(x), length()))));
    viewport()->update();
}

void TimelineView::placeAt(const QPointF& point)
{
    const ShownLane* lane = laneAt(point.y());
    if (lane == nullptr || !lane->plan.newItem)
        return;
    const QRectF area = lane->plan.isMap ? lane->area : valueArea(lane->area);
    const double position = m_axis.position(point.x());
    const Placed item = lane->plan.newItem(m_bench.snappedPlace(position, m_axis.timeAt(position)),
                                           clamp01((area.bottom() - point.y()) / area.height()));
    m_bench.place(item, true);
}

/// From the selected item of the mark's kind that is nearest to it.
void TimelineView::selectUpTo(const Mark& mark)
{
    const auto isAlike = [&](const Mark& other) {
        return other.item.kind == mark.item.kind && other.item.signal == mark.item.signal;
    };
    std::optional<double> from;
    for (const Mark& selected : selectedMarks()) {
        if (isAlike(selected) && (!from || std::abs(selected.step - mark.step) < std::abs(*from - mark.step)))
            from = selected.step;
    }
    const auto [first, last] = std::minmax({from.value_or(mark.step), mark.step});
    Items items = m_bench.selection.items();
    for (const Mark& other : marks()) {
        if (isAlike(other) && other.step >= first && other.step <= last && !m_bench.selection.contains(other.item))
            items.insert(other.item);
    }
    m_bench.selection.setItems(items);
}

void TimelineView::clickTitle(const LanePlan& plan)
{
    const JsonPath entity = plan.entity;
    if (entity.has(0, &Level::ownSignals) && !m_tallSignals.remove(entity.key(1)))
        m_tallSignals.insert(entity.key(1));
    if (!entity.isEmpty())
        m_bench.selection.select(entity);
}

std::unique_ptr<PointerDrag> TimelineView::dragFrom(const QPointF& point, Qt::KeyboardModifiers modifiers)
{
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    const ShownLane* lane = m_bench.session.currentReplay() == nullptr ? laneAt(point.y()) : nullptr;
    // A copy, because the tool may cause the lanes to be laid out again.
    if (const auto tool = lane != nullptr ? lane->plan.tool : nullptr) {
        if (std::unique_ptr<PointerDrag> drag = tool(*this, point))
            return drag;
    }
    const Handle* handle = lane != nullptr && !control ? handleAt(point) : nullptr;
    if (handle != nullptr && !handle->isBackground)
        return handleDrag(*this, point, *handle);
    if (const Mark* mark = markAt(point)) {
        if (!shift && !control)
            return itemDrag(*this, point, *mark);
        return boxDrag(*this, point, true, [this, shift, point] {
            if (const Mark* clicked = markAt(point))
                shift ? selectUpTo(*clicked) : m_bench.selection.toggle(clicked->item);
        });
    }
    if (lane == nullptr || (!lane->plan.newItem && !control))
        return shift ? loopDrag(*this, point) : scrubDrag(*this, point);
    const bool places = lane->plan.placesOnClick;
    return boxDrag(*this, point, shift || control,
                   [=, this, entity = handle != nullptr ? handle->selects : JsonPath()] {
                       if (shift || control)
                           return;
                       if (places)
                           placeAt(point);
                       else if (entity.isEmpty())
                           m_bench.selection.setItems({});
                       else
                           m_bench.selection.select(entity);
                   });
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QPointF point = event->position();
    if (point.x() >= m_axis.left - 3)
        m_hold = {dragFrom(point, event->modifiers()), point};
    else if (const ShownLane* lane = laneAt(point.y()); lane != nullptr && m_bench.session.currentReplay() == nullptr)
        clickTitle(lane->plan);
    if (m_hold && m_hold->drag->preview())
        invalidate();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    // The release may have gone to another window.
    if (!event->buttons().testFlag(Qt::LeftButton) || !m_hold) {
        letGo();
        viewport()->setCursor(cursorAt(point));
        return;
    }
    m_hold->hasMoved |= (point - m_hold->pressedAt).manhattanLength() > 3;
    m_hold->pointer = point;
    m_hold->modifiers = event->modifiers();
    if (!m_hold->hasMoved)
        return;
    followPointer();
    if (!m_edgeScroller.isActive())
        m_edgeScroller.start();
}

void TimelineView::followPointer()
{
    const bool hadPreview = m_hold->drag->preview().has_value();
    m_hold->drag->moveTo(m_hold->pointer, m_hold->modifiers);
    if (m_hold && (hadPreview || m_hold->drag->preview()))
        invalidate();
    viewport()->update();
}

void TimelineView::scrollUnderDrag()
{
    const double x = m_hold ? m_hold->pointer.x() : m_axis.left;
    const double beyond = x - std::clamp<double>(x, m_axis.left, viewport()->width());
    if (beyond == 0 || m_fits)
        return;
    scrollTo(m_axis.first + beyond / 2 / m_axis.pixelsEach);
    followPointer();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    const ShownLane* lane = laneAt(point.y());
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    // In a field, where one click draws or places, so does the second.
    const bool isJustAClick =
        lane == nullptr || lane->plan.tool || (lane->plan.placesOnClick && lane->plan.enemyLane < 0);
    if (!isPlain || isJustAClick || point.x() < m_axis.left || m_bench.session.currentReplay() != nullptr) {
        mousePressEvent(event);
    } else if (const Handle* handle = handleAt(point);
               handle != nullptr && !handle->selects.isEmpty() && !handle->isBackground) {
        m_bench.selection.select(JsonPath(handle->selects));
    } else if (lane->plan.enemyLane >= 0) {
        Q_EMIT m_bench.wordsWanted();
    } else if (const Mark* mark = markAt(point)) {
        m_bench.selection.setItems(contentsOf({mark->item}, m_bench.document.level()));
    } else if (lane->plan.newItem) {
        placeAt(point);
    }
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        scrollTo(m_axis.first - (turn.x() + turn.y()) / m_axis.pixelsEach);
    else if (event->position().x() < m_axis.left)
        verticalScrollBar()->setValue(verticalScrollBar()->value() - turn.y() / 6);
    else
        zoom(std::pow(1.3, turn.y() / 120.0), event->position().x());
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    const BeatGrid& grid = m_axis.grid;
    const double step = event->key() == Qt::Key_Left ? -1 : 1;
    const double now = m_bench.session.time();
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const bool byBar = event->modifiers().testFlag(Qt::ShiftModifier);
        m_bench.session.transport().seek(std::max(0.0, byBar ? grid.timeOfBar(std::round(grid.barAt(now)) + step)
                                                             : grid.timeOfBeat(std::round(grid.beatAt(now)) + step)));
    } else if (event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal || event->key() == Qt::Key_Minus) {
        zoom(event->key() == Qt::Key_Minus ? 0.5 : 2);
    } else if (event->key() == Qt::Key_Escape && m_hold) {
        m_hold.reset();
        invalidate();
    } else if (event->key() == Qt::Key_Escape) {
        m_bench.selection.setItems({});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_bench.session.currentReplay() != nullptr)
        return;
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    QMenu menu(this);
    if (const Handle* handle = handleAt(event->pos()); isByMouse && handle != nullptr && handle->remove) {
        menu.addAction(tr("Remove"), this,
                       [this, remove = *handle->remove] { m_bench.document.apply(remove, tr("Remove")); });
        menu.exec(event->globalPos());
        return;
    }
    if (const Mark* mark = markAt(event->pos());
        isByMouse && mark != nullptr && !m_bench.selection.contains(mark->item))
        m_bench.selection.setItems({mark->item});
    Q_EMIT menuWanted(&menu, isByMouse ? m_axis.position(event->x()) : playhead());
    menu.exec(event->globalPos());
}

} // namespace throughline
