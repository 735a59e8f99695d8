// The drags that go by a place along the level. Those of items are in selection_drag.cpp.
#include "timeline/pointer_drag.h"

#include "timeline/timeline_view.h"

namespace throughline {
namespace {

class ScrubDrag : public PointerDrag {
public:
    explicit ScrubDrag(TimelineView& view) : m_view(view) {}

    void moveTo(const QPointF& point, Qt::KeyboardModifiers /*modifiers*/) override { m_view.scrubTo(point.x()); }

private:
    TimelineView& m_view;
};

class LoopDrag : public PointerDrag {
public:
    LoopDrag(TimelineView& view, const QPointF& from) : m_view(view), m_from(view.axis().position(from.x())) {}

    void moveTo(const QPointF& point, Qt::KeyboardModifiers modifiers) override
    {
        const TimeAxis& axis = m_view.axis();
        const auto timeAt = [&](double position) {
            return std::max(0.0, axis.timeAt(modifiers.testFlag(Qt::AltModifier) ? position : axis.snapped(position)));
        };
        const auto [from, to] = std::minmax({timeAt(m_from), timeAt(axis.position(point.x()))});
        if (Transport& transport = m_view.bench().session.transport(); transport.loop() != Loop{from, to})
            transport.setLoop({from, to});
    }

private:
    TimelineView& m_view;
    double m_from;
};

class HandleDrag : public PointerDrag {
public:
    HandleDrag(TimelineView& view, const QPointF& from, Handle handle)
        : m_view(view), m_handle(std::move(handle)), m_from(view.axis().position(from.x()), from.y())
    {
    }

    void moveTo(const QPointF& point, Qt::KeyboardModifiers modifiers) override
    {
        if (!m_handle.drag)
            return;
        const TimeAxis& axis = m_view.axis();
        const double position = m_handle.position + axis.position(point.x()) - m_from.x();
        m_edit = m_handle.drag({modifiers.testFlag(Qt::AltModifier) ? position : axis.snapped(position, m_handle.fine),
                                point.y() - m_from.y(), modifiers.testFlag(Qt::ShiftModifier)});
    }

    void release(bool /*hasMoved*/) override
    {
        if (m_edit)
            m_view.bench().document.apply(*m_edit, m_handle.label);
        else if (m_handle.seeksTo)
            m_view.bench().session.transport().seek(std::max(0.0, *m_handle.seeksTo));
        else if (m_handle.click)
            m_handle.click();
    }

    std::optional<Edit> preview() const override { return m_edit; }

private:
    TimelineView& m_view;
    Handle m_handle;
    QPointF m_from; ///< a position, and a pixel's row
    std::optional<Edit> m_edit;
};

} // namespace

std::unique_ptr<PointerDrag> scrubDrag(TimelineView& view, const QPointF& from)
{
    view.scrubTo(from.x());
    return std::make_unique<ScrubDrag>(view);
}

std::unique_ptr<PointerDrag> loopDrag(TimelineView& view, const QPointF& from)
{
    return std::make_unique<LoopDrag>(view, from);
}

std::unique_ptr<PointerDrag> handleDrag(TimelineView& view, const QPointF& from, const Handle& handle)
{
    auto drag = std::make_unique<HandleDrag>(view, from, handle);
    if (const JsonPath selects = handle.selects; !selects.isEmpty() && !handle.seeksTo)
        view.bench().selection.select(selects);
    return drag;
}

} // namespace throughline
