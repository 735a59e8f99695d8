#include "playtest/chart.h"

#include "style/controls.h"
#include "style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace throughline {

void Chart::Sheet::labelY(double y, const QString& text) const
{
    const double height = at(0, y).y();
    painter.fillRect(QRectF(plot.left(), std::floor(height), plot.width(), 1), theme::faded(theme::line, 150));
    painter.setPen(theme::quiet);
    painter.drawText(QRectF(0, height - 10, plot.left() - 5, 20), Qt::AlignRight | Qt::AlignVCenter, text);
}

void Chart::Sheet::band(double from, double to, const QString& name, bool isShaded) const
{
    const QRectF area(at(from, 1), at(to, 0));
    painter.fillRect(area, isShaded ? theme::deep.lighter(135) : theme::deep);
    painter.setPen(theme::quiet);
    if (area.width() > 22)
        painter.drawText(QRectF(area.bottomLeft(), QSizeF(area.width(), painter.fontMetrics().height() + 4)),
                         Qt::AlignCenter | static_cast<int>(Qt::TextSingleLine),
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, static_cast<int>(area.width()) - 3));
}

Chart::Chart(const QString& title, std::function<void(const Sheet&)> paint) : m_paint(std::move(paint))
{
    setAccessibleName(title);
    setAccessibleDescription(tr("Left and Right choose a run, and Enter plays it."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(160, 110);
}

void Chart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = painter.fontMetrics().height();
    const QRectF plot =
        QRectF(rect()).adjusted(painter.fontMetrics().horizontalAdvance("100%") + 10, line + 10, -8, -line - 4);
    painter.setPen(hasFocus() ? theme::accent : theme::text);
    painter.drawText(QPointF(plot.left(), line), accessibleName());
    m_marks.clear();
    m_paint({painter, plot, m_marks});
    std::ranges::stable_sort(m_marks, {}, [](const Mark& mark) { return mark.area.left(); });
    if (m_current < 0 || m_current >= std::ssize(m_marks) || !(underMouse() || hasFocus()))
        return;
    painter.setPen(QPen(theme::text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(m_marks[m_current].area.adjusted(-2, -2, 2, 2), 4, 4);
}

void Chart::pointAt(const QPointF& point)
{
    const auto nearest = std::ranges::min_element(m_marks, {}, [&](const Mark& mark) {
        const QRectF& area = mark.area;
        return QLineF(point, {std::clamp(point.x(), area.left(), area.right()),
                              std::clamp(point.y(), area.top(), area.bottom())})
            .length();
    });
    m_current = nearest == m_marks.end() ? -1 : static_cast<int>(nearest - m_marks.begin());
    setCursor(m_current < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Chart::openCurrent()
{
    // A copy, since a repaint meanwhile makes the marks anew.
    if (m_current >= 0 && m_current < std::ssize(m_marks))
        std::function(m_marks[m_current].open)();
}

bool Chart::event(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        update();
    if (event->type() != QEvent::ToolTip || m_current < 0 || m_current >= std::ssize(m_marks))
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       plainTip(m_marks[m_current].tip + u'\n' + tr("Click to watch.")), this);
    return true;
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(event->position());
}

void Chart::mousePressEvent(QMouseEvent* event)
{
    pointAt(event->position());
    if (event->button() == Qt::LeftButton)
        openCurrent();
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openCurrent();
    } else if (!m_marks.empty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        m_current =
            std::clamp(m_current + (event->key() == Qt::Key_Left ? -1 : 1), 0, static_cast<int>(m_marks.size()) - 1);
        QToolTip::showText(mapToGlobal(m_marks[m_current].area.center().toPoint()), plainTip(m_marks[m_current].tip),
                           this);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace throughline
