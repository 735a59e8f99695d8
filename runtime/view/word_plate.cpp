#include "view/word_plate.h"

#include "view/badges.h"
#include "view/lettering.h"

#include <QPainter>
#include <QTextLayout>

namespace throughline {
namespace {

bool isUrgent(const Label& label)
{
    return label.urgency > 0.72F;
}

bool isShielded(const Label& label)
{
    return std::ranges::count(label.badges, Badge::Shielded) > 0;
}

/// Lays the text out whole, so that marking the typed part breaks no joined or reordered letters.
QRectF layOutWord(QTextLayout& layout, const Label& label, double widest)
{
    QTextLayout::FormatRange typed{0, label.typed};
    typed.format.setForeground(QColor(120, 128, 150));
    QTextLayout::FormatRange next{label.typed, label.locked ? layout.nextCursorPosition(label.typed) - label.typed : 0};
    next.format.setForeground(lettering::gold);
    next.format.setFontUnderline(true);
    layout.setFormats({typed, next});
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(label.text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);

    QRectF bounds;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(widest);
        line.setPosition({0, bounds.height()});
        bounds |= line.naturalTextRect();
    }
    layout.endLayout();
    return bounds;
}

/// A broken line says that the word can't be typed yet.
QPen borderOf(const Label& label, double unit)
{
    const QColor colour =
        label.locked ? lettering::gold : (isUrgent(label) ? lettering::danger : QColor(110, 124, 156));
    return {colour, std::round(std::max(1.0, (label.locked || isUrgent(label) ? 2.2 : 1) * unit)),
            label.text.isEmpty() || isShielded(label) ? Qt::DashLine : Qt::SolidLine};
}

QImage paintWord(const Label& label, double unit, double widest)
{
    const QString word = label.text.isEmpty() ? QStringLiteral("· · ·") : label.text;
    const double shrink = std::clamp(std::sqrt(80.0 / static_cast<double>(word.size())), 0.45, 1.0);
    QTextLayout layout(word, lettering::font(26 * unit * shrink));
    const QRectF text = layOutWord(layout, label, widest);
    const QFont small = lettering::font(15 * unit);
    const QString more = label.wordsLeft > 0 ? u'+' + QString::number(label.wordsLeft) : QString();
    const double moreWidth = more.isEmpty() ? 0 : QFontMetricsF(small).horizontalAdvance(more) + 8 * unit;
    const double badgePitch = 30 * unit;
    const double badgesWidth = std::round(badgePitch * static_cast<double>(label.badges.size()));
    const QPointF padding(std::round(10 * unit), std::round(4 * unit));
    const QFont large = lettering::font(32 * unit);
    const QString heading = QFontMetricsF(large).elidedText(label.heading, Qt::ElideRight, widest);
    const QString phrase = QFontMetricsF(small).elidedText(label.phrase, Qt::ElideLeft, widest / 2);
    const auto sizeOf = [](const QFont& font, const QString& line) {
        return line.isEmpty() ? QSizeF(0, 0) : QFontMetricsF(font).size(Qt::TextSingleLine, line);
    };
    const QSizeF above = sizeOf(large, heading);
    const QSizeF below = sizeOf(small, phrase);
    const double width = std::max({text.width(), above.width(), below.width() - moreWidth - badgesWidth});
    const QRectF plate(0, 0, std::ceil(badgesWidth + width + moreWidth + 2 * padding.x()),
                       std::ceil(above.height() + text.height() + below.height() + 2 * padding.y()));
    const QRectF row(padding.x(), padding.y() + above.height(), plate.width() - 2 * padding.x(), text.height());

    return paintedImage(plate.size(), [&](QPainter& painter) {
        painter.setPen(borderOf(label, unit));
        painter.setBrush(lettering::plate);
        const double inset = painter.pen().widthF() / 2;
        painter.drawRoundedRect(plate.adjusted(inset, inset, -inset, -inset), 7 * unit, 7 * unit);
        QRectF square(row.left() - unit, row.center().y() - 12 * unit, 24 * unit, 24 * unit);
        for (const Badge badge : label.badges) {
            paintBadge(painter, badge, square);
            square.translate(badgePitch, 0);
        }
        painter.setPen(isShielded(label) ? QColor(130, 138, 160) : lettering::ink);
        layout.draw(&painter,
                    row.topLeft() + QPointF(badgesWidth + std::round((width - text.width()) / 2), 0) - text.topLeft());
        painter.setFont(large);
        painter.drawText(QRectF(padding + QPointF(badgesWidth, 0), QSizeF(width, above.height())), Qt::AlignCenter,
                         heading);
        painter.setFont(small);
        painter.setPen(lettering::quietInk);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, more);
        painter.drawText(QRectF(row.bottomLeft(), QSizeF(row.width(), below.height())), Qt::AlignCenter, phrase);
    });
}

/// All that its picture depends on.
QString cacheKeyOf(const Label& label, double unit, int width)
{
    QString key = QString::asprintf("word %d %d %d %d %g %d ", label.typed, label.wordsLeft,
                                    static_cast<int>(label.locked), static_cast<int>(isUrgent(label)), unit, width);
    for (const Badge badge : label.badges)
        key += QString::number(static_cast<int>(badge));
    return key + u'\n' + label.text + u'\n' + label.heading + u'\n' + label.phrase;
}

} // namespace

const QImage& wordPlate(const Label& label, double unit, int pictureWidth, SpriteCache& cache)
{
    return cache.get(cacheKeyOf(label, unit, pictureWidth), [&] { return paintWord(label, unit, 0.7 * pictureWidth); });
}

} // namespace throughline
