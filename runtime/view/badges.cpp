#include "view/badges.h"

#include "view/lettering.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace throughline {
namespace {

QPainterPath polygon(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// All of them fit a square of 24.
QPainterPath shapeOf(Badge badge)
{
    QPainterPath path;
    switch (badge) {
    case Badge::Shielded:
        path.addRoundedRect(7, 2, 10, 16, 5, 5);
        path.addRoundedRect(9.5, 4.5, 5, 11, 2.5, 2.5);
        return path.united(polygon({{4, 11}, {20, 11}, {20, 22}, {4, 22}}));
    case Badge::Shields:
        path = QPainterPath({12, 1});
        path.lineTo(22, 5);
        path.cubicTo(22, 14, 19, 20, 12, 23.5);
        path.cubicTo(5, 20, 2, 14, 2, 5);
        path.closeSubpath();
        break;
    case Badge::Splits:
        path = polygon({{9.5, 3}, {9.5, 21}, {0, 12}});
        path.addPath(polygon({{14.5, 3}, {14.5, 21}, {24, 12}}));
        break;
    case Badge::Hides:
        path.moveTo(0, 12);
        path.quadTo(12, -3, 24, 12);
        path.quadTo(12, 27, 0, 12);
        path.addEllipse({12, 12}, 5.5, 5.5);
        path.addEllipse({12, 12}, 2.5, 2.5);
        break;
    case Badge::Heals:
        return polygon({{8.5, 2},
                        {15.5, 2},
                        {15.5, 8.5},
                        {22, 8.5},
                        {22, 15.5},
                        {15.5, 15.5},
                        {15.5, 22},
                        {8.5, 22},
                        {8.5, 15.5},
                        {2, 15.5},
                        {2, 8.5},
                        {8.5, 8.5}});
    case Badge::Slows:
        return polygon(
            {{4, 1.5}, {20, 1.5}, {20, 4}, {13.2, 12}, {20, 20}, {20, 22.5}, {4, 22.5}, {4, 20}, {10.8, 12}, {4, 4}});
    case Badge::Clears: {
        constexpr int corners = 16;
        QPolygonF star;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            star << QPointF(12, 12) + QPointF(std::cos(angle), std::sin(angle)) * (corner % 2 == 0 ? 12.5 : 5.5);
        }
        return polygon(star);
    }
    }
    return path;
}

} // namespace

void paintBadge(QPainter& painter, Badge badge, const QRectF& square)
{
    constexpr std::array colours{lettering::quietInk,   lettering::calm,       QColor(255, 150, 220),
                                 QColor(200, 170, 255), QColor(110, 240, 140), QColor(170, 215, 255),
                                 QColor(255, 165, 70)};
    const QTransform toSquare =
        QTransform::fromTranslate(square.left(), square.top()).scale(square.width() / 24, square.height() / 24);
    painter.fillPath(toSquare.map(shapeOf(badge)), colours.at(static_cast<size_t>(badge)));
}

} // namespace throughline
