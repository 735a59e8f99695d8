// The drags that select items, and that move them.
#include "forms/value_editor.h"
#include "timeline/pointer_drag.h"
#include "timeline/timeline_view.h"

namespace throughline {
namespace {

void drawCaption(QPainter& painter, const QPointF& pointer, const QString& text)
{
    const QFontMetrics metrics = painter.fontMetrics();
    QRectF box(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2);
    box.moveTopLeft({std::clamp(pointer.x() + 10, 0.0, std::max(0.0, painter.viewport().width() - box.width())), 0});
    painter.fillRect(box, theme::text);
    painter.setPen(theme::deep);
    painter.drawText(box, Qt::AlignCenter, text);
}

/// Its ghosts are the selected marks, shifted, so a step of it costs no edit however large the level is.
class ItemDrag : public PointerDrag {
public:
    ItemDrag(TimelineView& view, const QPointF& from, const Mark& mark)
        : m_view(view),
          m_mark(mark),
          m_grabbed{view.bench().document.sharedLevel(), {mark.item}},
          m_snap(mark.item.kind == Item::Kind::Stage ? Snap{0} : view.bench().snap()),
          m_from(view.axis().placeAt(from.x())),
          m_fromY(from.y()),
          m_lane(*view.laneAt(mark.area.center().y()))
    {
    }

    void moveTo(const QPointF& point, Qt::KeyboardModifiers modifiers) override
    {
        m_pointer = point;
        m_shift.by = distanceTo(point.x(), modifiers.testFlag(Qt::AltModifier));
        if (const ShownLane* lane = m_view.laneAt(point.y());
            lane != nullptr && lane->plan.enemyLane >= 0 && m_lane.plan.enemyLane >= 0) {
            m_shift.lanes = lane->plan.enemyLane - m_lane.plan.enemyLane;
            m_pixelsDown = lane->area.top() - m_lane.area.top();
        } else if (m_mark.item.kind == Item::Kind::Key) {
            followValue(point.y());
        } else if (m_mark.pixelsToRise > 0) {
            followHeight(point.y());
        }
    }

    void release(bool hasMoved) override
    {
        Workbench& bench = m_view.bench();
        if (!hasMoved)
            bench.selection.setItems(m_grabbed.in(bench.document.level()));
        else if (const std::optional<Edit> edit = move())
            bench.document.apply(*edit, tr("Move the selection"));
    }

    /// What is in a cave changes its shape, which a ghost can't show.
    std::optional<Edit> preview() const override { return isInCave(m_mark.item.kind) ? move() : std::nullopt; }

    void paint(QPainter& painter) const override
    {
        if (!m_pointer)
            return;
        const TimeAxis& axis = m_view.axis();
        if (!isInCave(m_mark.item.kind))
            paintGhosts(painter);
        const bool isInBeats = axis.level->isTime() || m_mark.item.kind == Item::Kind::Key;
        const double distance = isInBeats ? m_shift.by.beat : m_shift.by.step;
        const QString number = (distance > 0 ? "+" : "") + numberShown(std::round(distance * 1000) / 1000);
        drawCaption(painter, *m_pointer, (isInBeats ? tr("%1 beats") : tr("%1 columns")).arg(number));
    }

private:
    void paintGhosts(QPainter& painter) const
    {
        const TimeAxis& axis = m_view.axis();
        for (const Mark& mark : m_view.selectedMarks()) {
            const Item::Kind kind = mark.item.kind;
            const double steps = kind == Item::Kind::Key ? m_shift.by.beat : m_shift.by.step;
            const QRectF ghost =
                mark.area.translated(axis.xOfStep(kind, mark.step + steps) - axis.xOfStep(kind, mark.step),
                                     kind == m_mark.item.kind ? m_pixelsDown : 0);
            painter.fillRect(ghost.toRect() & painter.viewport(),
                             theme::faded(Qt::white, kind == Item::Kind::Stage ? 90 : 170));
        }
    }

    std::optional<Edit> move() const
    {
        const Selection& selection = m_view.bench().selection;
        const bool moves = m_shift.by.step != 0 || m_shift.by.beat != 0 || m_pixelsDown != 0;
        return moves && !selection.items().empty() ? std::optional(edits::moveItems(selection.anchor(), m_shift))
                                                   : std::nullopt;
    }

    /// In whole snaps, so that what lies between the snaps stays so. With attacks, the grabbed item lands on one.
    Place distanceTo(double x, bool isFree) const
    {
        const TimeAxis& axis = m_view.axis();
        const Place to = axis.placeAt(x);
        const bool isInBeats = axis.level->isTime() || m_mark.item.kind == Item::Kind::Key;
        if (!isFree && isInBeats && !m_snap.times.empty()) {
            const double beats = m_snap.nearest(axis.grid, m_mark.step + to.beat - m_from.beat) - m_mark.step;
            return {axis.level->isTime() ? beats : std::round(to.step - m_from.step), beats};
        }
        const double unit = isFree ? 0.01 : m_snap.beatsAt(axis.grid, m_from.beat);
        const double beats = std::round((to.beat - m_from.beat) / unit) * unit;
        return {axis.level->isTime() ? beats : std::round(to.step - m_from.step), beats};
    }

    void followHeight(double y)
    {
        const double rise = (m_fromY - y) / m_mark.pixelsToRise;
        if (m_mark.item.kind == Item::Kind::PathPoint)
            m_shift.centre = std::round(100 * rise) / 100;
        else
            m_shift.rows = qRound(rise);
        m_pixelsDown = -(m_shift.centre + m_shift.rows) * m_mark.pixelsToRise;
    }

    void followValue(double y)
    {
        constexpr double fewestPixels = 60;
        constexpr double wobble = 4;
        const QRectF area = valueArea(m_lane.area);
        const double pixels =
            std::abs(y - m_fromY) < wobble ? 0 : (y - m_fromY) * std::min(1.0, area.height() / fewestPixels);
        const double centre = m_mark.area.center().y();
        m_pixelsDown = std::clamp(centre + pixels, area.top(), area.bottom()) - centre;
        const Range& values = m_lane.plan.values;
        m_shift.value = -std::round(100 * m_pixelsDown / area.height() * (values[1] - values[0])) / 100;
    }

    TimelineView& m_view;
    Mark m_mark;
    ItemsAnchor m_grabbed;
    Snap m_snap;
    Place m_from;
    double m_fromY;
    ShownLane m_lane;
    std::optional<QPointF> m_pointer;
    edits::Shift m_shift;
    double m_pixelsDown = 0;
};

class BoxDrag : public PointerDrag {
public:
    BoxDrag(TimelineView& view, const QPointF& from, bool adds, std::function<void()> click)
        : m_view(view), m_from(view.axis().position(from.x()), from.y()), m_adds(adds), m_click(std::move(click))
    {
    }

    void moveTo(const QPointF& point, Qt::KeyboardModifiers /*modifiers*/) override { m_pointer = point; }

    void release(bool hasMoved) override
    {
        if (!hasMoved) {
            m_click();
            return;
        }
        Selection& selection = m_view.bench().selection;
        Items items = m_adds ? selection.items() : Items();
        for (const Mark& mark : m_view.marks()) {
            if (holds(mark))
                items.insert(mark.item);
        }
        selection.setItems(items);
    }

    void paint(QPainter& painter) const override
    {
        if (!m_pointer)
            return;
        for (const Mark& mark : m_view.marks()) {
            if (holds(mark))
                painter.fillRect(mark.area.toRect() & painter.viewport(), theme::faded(Qt::white, 130));
        }
        painter.setPen(theme::accent);
        painter.setBrush(theme::faded(theme::accent, 35));
        painter.drawRect(box().toRect() & painter.viewport().adjusted(-2, -2, 2, 2));
    }

private:
    /// A drag along one row of pixels is a box too.
    QRectF box() const
    {
        return QRectF(QPointF(m_view.axis().x(m_from.x()), m_from.y()), m_pointer.value_or(QPointF()))
            .normalized()
            .adjusted(0, 0, 0.01, 1);
    }

    bool holds(const Mark& mark) const
    {
        const QRectF area = box();
        if (mark.item.kind == Item::Kind::Stage)
            return area.intersects(mark.area) && area.left() <= mark.area.left() + 3 &&
                   area.right() >= mark.area.right() - 3;
        const double x = mark.area.center().x();
        return x >= area.left() && x <= area.right() && area.intersects(mark.area);
    }

    TimelineView& m_view;
    QPointF m_from; ///< a position, and a pixel's row
    bool m_adds;
    std::function<void()> m_click;
    std::optional<QPointF> m_pointer;
};

} // namespace

std::unique_ptr<PointerDrag> itemDrag(TimelineView& view, const QPointF& from, const Mark& mark)
{
    auto drag = std::make_unique<ItemDrag>(view, from, mark);
    if (const Item item = mark.item; !view.bench().selection.contains(item))
        view.bench().selection.setItems({item});
    return drag;
}

std::unique_ptr<PointerDrag> boxDrag(TimelineView& view, const QPointF& from, bool adds, std::function<void()> click)
{
    return std::make_unique<BoxDrag>(view, from, adds, std::move(click));
}

} // namespace throughline
