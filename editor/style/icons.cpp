#include "style/icons.h"

#include <QIconEngine>
#include <QPainter>

namespace throughline {
namespace {

/// On a grid of 24. Parts are split by ";": "l" is a line through points, "p" a closed one, "f" a filled one,
/// "o" a circle, "d" a disc, and "a" an arc (centre, radius, start and sweep in degrees).
const QHash<QString, QString>& iconOutlines()
{
    static const QHash<QString, QString> outlines{
        {"throughline", "p 12 2 21 7 21 17 12 22 3 17 3 7;p 13 7 17 9.5 17 14.5 13 17 9 14.5 9 9.5;d 13.5 12 1.2"},
        {"play", "f 7 5 19 12 7 19"},
        {"pause", "f 7 5 9.5 5 9.5 19 7 19;f 14.5 5 17 5 17 19 14.5 19"},
        {"start", "l 6 5 6 19;f 18 6 9 12 18 18"},
        {"step", "l 18 5 18 19;f 6 6 14 12 6 18"},
        {"loop", "l 4 12 4 7 19 7;l 16 4 19 7 16 10;l 20 12 20 17 5 17;l 8 14 5 17 8 20"},
        {"game", "p 5 7 19 7 22 18 18 18 15 15 9 15 6 18 2 18;l 8 9.5 8 12.5;l 6.5 11 9.5 11;d 16 11 0.8"},
        {"add", "l 12 5 12 19;l 5 12 19 12"},
        {"minus", "l 5 12 19 12"},
        {"remove", "l 5 7 19 7;l 9 4 15 4;l 7 7 8 20 16 20 17 7"},
        {"duplicate", "p 9 9 20 9 20 20 9 20;l 5 15 4 15 4 4 15 4 15 5"},
        {"up", "l 6 15 12 9 18 15"},
        {"down", "l 6 9 12 15 18 9"},
        {"left", "l 15 6 9 12 15 18"},
        {"right", "l 9 6 15 12 9 18"},
        {"close", "l 7 7 17 17;l 17 7 7 17"},
        {"reset", "a 12 13 7 150 -280;l 5 5 5.5 10 10.5 9.5"},
        {"more", "d 12 5.5 0.9;d 12 12 0.9;d 12 18.5 0.9"},
        {"dice", "p 4 4 20 4 20 20 4 20;d 8.5 8.5 0.6;d 12 12 0.6;d 15.5 15.5 0.6"},
        {"pin", "l 8 4 16 4;l 10 4 10 10 6 14 18 14 14 10 14 4;l 12 14 12 21"},
        {"metronome", "p 10 4 14 4 19 20 5 20;l 12 16 19 6"},
        {"microphone", "a 12 6 3 0 180;l 9 6 9 11;l 15 6 15 11;a 12 11 3 180 180;a 12 11 6.5 180 180;l 12 18 12 21"},
        {"sounds", "p 4 9 8 9 13 5 13 19 8 15 4 15;a 13 12 4.5 -40 80;a 13 12 8 -40 80"},
        {"muted", "p 4 9 8 9 13 5 13 19 8 15 4 15;l 17 9.5 22 14.5;l 22 9.5 17 14.5"},
        {"music", "l 9 17 9 6 19 4 19 15;d 6.5 17.5 2;d 16.5 15.5 2"},
        {"level", "l 6 21 6 4 19 4 16 8.5 19 13 6 13"},
        {"look", "l 2 12 7 7 12 5.5 17 7 22 12 17 17 12 18.5 7 17 2 12;o 12 12 2.6"},
        {"tunnel", "o 12 12 9;o 13.5 12 4"},
        {"field", "p 4 4 10 4 10 10 4 10;p 14 4 20 4 20 10 14 10;p 4 14 10 14 10 20 4 20;p 14 14 20 14 20 20 14 20"},
        {"player", "p 5 5 20 12 5 19"},
        {"difficulties", "l 6 20 6 15;l 12 20 12 10;l 18 20 18 4"},
        {"endless", "o 7.5 12 4.5;o 16.5 12 4.5"},
        {"stages", "p 3 7 21 7 21 17 3 17;l 9 7 9 17;l 16 7 16 17"},
        {"materials", "o 12 12 8.5;a 12 12 4.5 100 70"},
        {"shaders", "l 8 7 3 12 8 17;l 16 7 21 12 16 17;l 13.5 5 10.5 19"},
        {"props", "p 12 3 20 7.5 20 16.5 12 21 4 16.5 4 7.5;l 4 7.5 12 12 20 7.5;l 12 12 12 21"},
        {"signals", "l 2 13 7 13 10 4 14 20 17 13 22 13"},
        {"enemies", "p 12 3 20 12 12 21 4 12;d 12 12 1"},
        {"words", "l 5 20 12 4 19 20;l 8 14.5 16 14.5"},
        {"error", "o 12 12 9;l 12 7 12 13;d 12 16.8 0.3"},
        {"warning", "p 12 3.5 22 20 2 20;l 12 10 12 14;d 12 17 0.3"},
        {"settings", "l 4 7 20 7;l 4 17 20 17;d 9 7 2;d 15 17 2"},
        {"note", "p 4 4 20 4 20 16 12 16 7 21 7 16 4 16;l 8 10 16 10"},
        {"link", "a 7.5 12 4.5 60 240;a 16.5 12 4.5 -120 240;l 8.5 12 15.5 12"},
        {"lock", "p 5 11 19 11 19 20 5 20;a 12 8 4 0 180;l 8 8 8 11;l 16 8 16 11"},
        {"arrival", "l 3 12 16 12;l 11 7 16 12 11 17;l 20 5 20 19"},
        {"clicks", "l 5 9 5 15;l 10 4 10 20;l 15 9 15 15;l 20 4 20 20"},
        {"holds", "l 5 13 10 18 19 6"},
        {"send", "p 3 11 21 3 14 21 11 13;l 11 13 21 3"},
        {"flash", "p 14 2 5 14 11 14 10 22 19 10 13 10"},
        {"gallery", "p 3 5 21 5 21 19 3 19;l 3 17 9 11 14 16 17 13 21 17;d 16 9 0.8"},
        {"pieces", "p 3 21 3 15 9 15 9 9 15 9 15 3 21 3 21 21"},
        {"brush", "p 4 20 5 15 16 4 20 8 9 19;l 13.5 6.5 17.5 10.5"},
        {"line", "l 6 18 18 6;d 5 19 1.2;d 19 5 1.2"},
        {"rectangle", "f 5 7 19 7 19 17 5 17"},
        {"box", "l 4 8 4 4 8 4;l 16 4 20 4 20 8;l 20 16 20 20 16 20;l 8 20 4 20 4 16"},
        {"path", "l 3 17 10 7 15 15 21 9;d 10 7 1.6;d 15 15 1.6"},
        {"mirror", "l 12 3 12 21;p 8 7 8 17 2 17;f 16 7 16 17 22 17"},
        {"upside-down", "l 3 12 21 12;p 7 8 17 8 17 2;f 7 16 17 16 17 22"},
        {"file", "p 3 5 9 5 11 8 21 8 21 19 3 19"},
    };
    return outlines;
}

void drawOutline(QPainter& painter, const QString& part, const QColor& colour)
{
    const QStringList words = part.split(u' ');
    const auto at = [&](qsizetype index) { return words[index].toDouble(); };
    painter.setBrush(words[0] == u"f" || words[0] == u"d" ? QBrush(colour) : QBrush());
    if (words[0] == u"o" || words[0] == u"d") {
        painter.drawEllipse({at(1), at(2)}, at(3), at(3));
    } else if (words[0] == u"a") {
        painter.drawArc(QRectF(at(1) - at(3), at(2) - at(3), 2 * at(3), 2 * at(3)), qRound(16 * at(4)),
                        qRound(16 * at(5)));
    } else {
        QPolygonF points;
        for (qsizetype index = 1; index + 1 < words.size(); index += 2)
            points << QPointF(at(index), at(index + 1));
        if (words[0] == u"l")
            painter.drawPolyline(points);
        else
            painter.drawPolygon(points);
    }
}

class OutlineIcon : public QIconEngine {
public:
    OutlineIcon(QString outline, const QColor& colour) : m_outline(std::move(outline)), m_colour(colour) {}

    QIconEngine* clone() const override { return new OutlineIcon(m_outline, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = mode == QIcon::Disabled ? theme::faded(m_colour, 70) : m_colour;
        const double side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center() - QPointF(side, side) / 2);
        painter->scale(side / 24, side / 24);
        painter->setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QString& part : m_outline.split(u';'))
            drawOutline(*painter, part, colour);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty())
            return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QString m_outline;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new OutlineIcon(iconOutlines().value(name), colour));
}

} // namespace throughline
