#include "timeline/overview.h"

#include <QMouseEvent>

namespace throughline {

Overview::Overview(TimelineView& view) : m_view(view)
{
    setAccessibleName(tr("Overview"));
    setToolTip(tr("The whole level. Drag to move along it."));
    setFixedHeight(fontMetrics().height() - 2);
    connect(&view, &TimelineView::painted, this, [this] {
        m_items.clear();
        update();
    });
    connect(&view.bench(), &Workbench::ticked, this, [this] {
        if (const int x = static_cast<int>(xOf(m_view.playhead())); x != m_playheadX)
            update();
    });
}

double Overview::xOf(double position) const
{
    const double left = m_view.axis().left;
    return left + std::min(1.0, position / std::max(1e-6, m_view.wholeLength())) * (width() - left);
}

double Overview::positionAt(double x) const
{
    const double left = m_view.axis().left;
    return (x - left) / std::max(1.0, width() - left) * m_view.wholeLength();
}

QRectF Overview::partInView() const
{
    const TimeAxis& axis = m_view.axis();
    const double left = xOf(axis.first);
    return {left, 0, std::max(6.0, xOf(axis.position(m_view.viewport()->width())) - left),
            static_cast<double>(height())};
}

void Overview::paintEvent(QPaintEvent* /*event*/)
{
    const TimeAxis& axis = m_view.axis();
    const std::vector<Mark>& marks = m_view.marks();
    if (std::ssize(m_items) != width() + 1) {
        m_items.assign(width() + 1, 0);
        for (const Mark& mark : marks) {
            if (mark.item.kind == Item::Kind::Enemy || isPoint(mark.item.kind))
                ++m_items[std::clamp(static_cast<int>(xOf(axis.position(mark.area.center().x()))), 0, width())];
        }
    }
    QPainter painter(this);
    painter.fillRect(QRectF(axis.left, 0, width(), height()), theme::deep);
    const std::vector<double>& edges = m_view.shown().edges();
    for (size_t stage = 0; stage + 1 < edges.size(); ++stage)
        painter.fillRect(QRectF(QPointF(xOf(edges[stage]), 0), QPointF(xOf(edges[stage + 1]), height())),
                         stage % 2 == 0 ? theme::raised : theme::line);
    const int most = std::max(2, std::ranges::max(m_items));
    for (int x = 0; x < width(); ++x) {
        const int tall = (height() - 2) * m_items[x] / most;
        painter.fillRect(x, height() - 1 - tall, 1, tall, theme::quiet);
    }
    const Music& music = m_view.shown().level->music;
    for (const Bookmark& bookmark : music.bookmarks)
        painter.fillRect(QRectF(xOf(axis.positionAt(bookmark.at - music.start)), 0, 2, height()), theme::function);
    painter.setPen(theme::accent);
    painter.setBrush(theme::faded(theme::accent, 30));
    painter.drawRect(partInView().toRect().adjusted(0, 0, -1, -1));
    m_playheadX = static_cast<int>(xOf(m_view.playhead()));
    painter.fillRect(m_playheadX, 0, 1, height(), Qt::white);
}

void Overview::mousePressEvent(QMouseEvent* event)
{
    const QRectF part = partInView();
    m_grip = part.contains(event->position()) ? event->position().x() - part.left() : part.width() / 2;
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent* event)
{
    m_view.scrollTo(positionAt(event->position().x() - m_grip));
}

} // namespace throughline
