// What the pointer and the keys do on the timeline.
#include "timeline/timeline_view.h"

#include "style/controls.h"

#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace throughline {

const Handle* TimelineView::handleAt(const QPointF& point)
{
    if (m_lanes.isNull())
        paintLanes();
    const auto found = std::find_if(m_handles.rbegin(), m_handles.rend(),
                                    [&](const Handle& handle) { return handle.area.contains(point); });
    return found == m_handles.rend() || point.x() < m_axis.left - 3 ? nullptr : &*found;
}

void TimelineView::letGo()
{
    const std::optional<Hold> hold = std::exchange(m_hold, std::nullopt);
    if (hold && hold->edit)
        m_bench.document.apply(*hold->edit, hold->handle.label);
    if (hold)
        invalidate();
}

/// Esc gives up a drag. At any other time it is the window's.
bool TimelineView::event(QEvent* event)
{
    if (m_hold && event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_hold.reset();
        invalidate();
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
    const Handle* handle = handleAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       plainTip(handle != nullptr
                                    ? handle->tip
                                    : tr("Drag to scrub. Drag with Shift to set a loop. The wheel zooms.")),
                       this);
    return true;
}

void TimelineView::scrubTo(double x)
{
    m_bench.session.transport().seek(std::max(0.0, m_axis.timeAt(std::min(m_axis.position(x), length()))));
    viewport()->update();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Handle* handle = m_bench.session.currentReplay() ? nullptr : handleAt(event->position());
    m_hold = {Hold::Kind::Scrub, event->position(), handle != nullptr ? *handle : Handle()};
    if (handle != nullptr)
        m_hold->kind = Hold::Kind::Handle;
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        m_hold->kind = Hold::Kind::Loop;
    else
        scrubTo(event->position().x());
    if (const JsonPath selects = m_hold->handle.selects; !selects.isEmpty())
        m_bench.selection.select(selects);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    // The release may have gone to another window.
    if (!event->buttons().testFlag(Qt::LeftButton) || !m_hold) {
        letGo();
        const Handle* handle = handleAt(event->position());
        viewport()->setCursor(handle != nullptr ? handle->cursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - m_hold->pressedAt;
    m_hold->moved |= moved.manhattanLength() > 3;
    const auto snapped = [&](double position) {
        return event->modifiers().testFlag(Qt::AltModifier) ? position : m_axis.snapped(position, m_hold->handle.fine);
    };
    const Handle& handle = m_hold->handle;
    if (m_hold->kind == Hold::Kind::Scrub) {
        scrubTo(event->position().x());
    } else if (m_hold->kind == Hold::Kind::Loop) {
        const auto timeAt = [&](const QPointF& point) {
            return std::max(0.0, m_axis.timeAt(snapped(m_axis.position(point.x()))));
        };
        const auto [from, to] = std::minmax({timeAt(m_hold->pressedAt), timeAt(event->position())});
        if (m_bench.session.transport().loop() != Loop{from, to})
            m_bench.session.transport().setLoop({from, to});
    } else if (m_hold->moved && handle.drag && !handle.addsOnDoubleClick) {
        const Drag drag{snapped(handle.position + moved.x() / m_axis.pixelsEach), moved.y(), event->position().y(),
                        event->modifiers().testFlag(Qt::ShiftModifier)};
        m_hold->edit = handle.drag(drag);
        invalidate();
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Handle* found = handleAt(event->position());
    if (found == nullptr || !found->addsOnDoubleClick) {
        scrubTo(event->position().x());
        return;
    }
    const Handle handle = *found;
    const double position = m_axis.snapped(m_axis.position(event->position().x()), true);
    const std::optional<JsonPath> made =
        m_bench.document.apply(handle.drag({position, 0, event->position().y()}), handle.label);
    if (made && handle.selects.isEmpty())
        m_bench.selection.select(*made / &Cue::text);
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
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
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_bench.session.currentReplay())
        return;
    QMenu menu(this);
    if (const Handle* handle = handleAt(event->pos()); handle != nullptr && handle->remove) {
        menu.addAction(tr("Remove"), this,
                       [this, remove = *handle->remove] { m_bench.document.apply(remove, tr("Remove")); });
        menu.addSeparator();
    }
    Q_EMIT menuWanted(&menu, event->reason() == QContextMenuEvent::Mouse ? m_axis.position(event->x()) : playhead());
    menu.exec(event->globalPos());
}

} // namespace throughline
