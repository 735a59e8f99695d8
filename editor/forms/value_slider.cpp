#include "forms/value_slider.h"

#include "core/easing.h"
#include "style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace throughline {
namespace {

constexpr int knobRadius = 5;

} // namespace

ValueSlider::ValueSlider(const KeySpec& spec, const std::function<void(double, Gesture)>& moved)
    : QSlider(Qt::Horizontal), m_range(spec.sliderRange())
{
    setRange(0, spec.type == KeySpec::Type::Whole ? std::min(1000, qRound(m_range[1] - m_range[0])) : 100);
    setMinimumWidth(50);
    setAccessibleName(tr("Slider"));
    connect(this, &QSlider::valueChanged, this, [this, &spec, moved](int step) {
        m_isGiven = true;
        moved(roundedFor(spec, mix(m_range[0], m_range[1], static_cast<double>(step) / maximum())), m_gesture);
    });
}

void ValueSlider::display(double value, bool isGiven)
{
    const QSignalBlocker quiet(this);
    m_isGiven = isGiven;
    setValue(qRound(clamp01((value - m_range[0]) / (m_range[1] - m_range[0])) * maximum()));
    update();
}

void ValueSlider::mousePressEvent(QMouseEvent* event)
{
    m_gesture = newGesture();
    mouseMoveEvent(event);
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(
            qRound(clamp01((event->position().x() - knobRadius - 1) / (width() - 2 * knobRadius - 2)) * maximum()));
}

void ValueSlider::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::ActiveWindowFocusReason)
        m_gesture = newGesture();
    QSlider::focusInEvent(event);
}

void ValueSlider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF left(knobRadius + 1, height() / 2.0);
    const QPointF right(width() - knobRadius - 1, left.y());
    const QPointF knob = left + (right - left) * value() / maximum();
    const QColor colour = m_isGiven ? theme::accent : theme::quiet;
    painter.setPen(QPen(theme::line, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(left, right);
    painter.setPen(QPen(colour.darker(140), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(left, knob);
    painter.setPen(hasFocus() ? QPen(theme::text, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(colour);
    painter.drawEllipse(knob, knobRadius, knobRadius);
}

} // namespace throughline
