#include "view/word_sprites.h"

#include "level/level.h"
#include "view/lettering.h"

#include <QPainter>
#include <QTextLayout>

namespace throughline {
namespace {

bool isUrgent(const Label& label)
{
    return label.urgency > 0.72F;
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

QImage paintWord(const Label& label, double unit, double widest)
{
    const double shrink = std::clamp(std::sqrt(80.0 / static_cast<double>(label.text.size())), 0.45, 1.0);
    QTextLayout layout(label.text, lettering::font(26 * unit * shrink));
    const QRectF text = layOutWord(layout, label, widest);
    const QFont small = lettering::font(15 * unit);
    const QString more = label.wordsLeft > 0 ? u'+' + QString::number(label.wordsLeft) : QString();
    const double moreWidth = more.isEmpty() ? 0 : QFontMetricsF(small).horizontalAdvance(more) + 8 * unit;
    const QPointF padding(std::round(10 * unit), std::round(4 * unit));
    const QFont large = lettering::font(32 * unit);
    const QString heading = QFontMetricsF(large).elidedText(label.heading, Qt::ElideRight, widest);
    const QSizeF above = heading.isEmpty() ? QSizeF(0, 0) : QFontMetricsF(large).size(Qt::TextSingleLine, heading);
    const double width = std::max(text.width(), above.width());
    const QRectF plate(0, 0, std::ceil(width + moreWidth + 2 * padding.x()),
                       std::ceil(above.height() + text.height() + 2 * padding.y()));

    return paintedImage(plate.size(), [&](QPainter& painter) {
        const double border = std::round(std::max(1.0, (label.locked || isUrgent(label) ? 2.2 : 1) * unit));
        painter.setPen(QPen(
            label.locked ? lettering::gold : (isUrgent(label) ? lettering::danger : QColor(110, 124, 156)), border));
        painter.setBrush(lettering::plate);
        painter.drawRoundedRect(plate.adjusted(border / 2, border / 2, -border / 2, -border / 2), 7 * unit, 7 * unit);
        painter.setPen(lettering::ink);
        layout.draw(&painter,
                    padding + QPointF(std::round((width - text.width()) / 2), above.height()) - text.topLeft());
        painter.setFont(large);
        painter.drawText(QRectF(padding, QSizeF(width, above.height())), Qt::AlignCenter, heading);
        painter.setFont(small);
        painter.setPen(lettering::quietInk);
        painter.drawText(plate.adjusted(0, 0, -padding.x(), 0), Qt::AlignRight | Qt::AlignVCenter, more);
    });
}

QRect keptInside(QRect place, const QRect& bounds)
{
    place.moveTo(std::max(bounds.left(), std::min(place.left(), bounds.right() + 1 - place.width())),
                 std::max(bounds.top(), std::min(place.top(), bounds.bottom() + 1 - place.height())));
    return place;
}

/// The free place nearest the wanted one. The best is always against the side of something, or straight in line.
std::optional<QRect> freePlace(const QRect& wanted, const QRect& bounds, const std::vector<QRect>& taken, int gap)
{
    std::vector<int> lefts{wanted.left()};
    std::vector<int> tops{wanted.top()};
    const auto isFree = [&](const QRect& place) {
        return std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(place); });
    };
    if (isFree(wanted))
        return wanted;
    for (const QRect& other : taken) {
        lefts.insert(lefts.end(), {other.left() - gap - wanted.width(), other.right() + 1 + gap});
        tops.insert(tops.end(), {other.top() - gap - wanted.height(), other.bottom() + 1 + gap});
    }
    std::optional<QRect> best;
    int shortest = std::numeric_limits<int>::max();
    for (const int top : tops) {
        for (const int left : lefts) {
            const QRect place = keptInside({{left, top}, wanted.size()}, bounds);
            const int distance = (place.topLeft() - wanted.topLeft()).manhattanLength();
            if (distance < shortest && isFree(place)) {
                shortest = distance;
                best = place;
            }
        }
    }
    return best;
}

} // namespace

std::vector<Sprite> wordSprites(const std::vector<Label>& labels, const QSize& size, double unit,
                                std::vector<QRect> taken, SpriteCache& cache)
{
    constexpr size_t mostWords = 60;
    const int gap = qRound(3 * unit);
    const QRect bounds = QRect({}, size).adjusted(gap, gap, -gap, -gap);
    std::vector<Sprite> sprites;
    for (size_t index = 0; index < labels.size(); ++index) {
        const Label& label = labels[index];
        if (index >= mostWords && !label.locked)
            continue;
        const QString key =
            QString::asprintf("word %d %d %d %d %g %d ", label.typed, label.wordsLeft, static_cast<int>(label.locked),
                              static_cast<int>(isUrgent(label)), unit, size.width()) +
            label.text + u'\n' + label.heading;
        const QImage& image = cache.get(key, [&] { return paintWord(label, unit, 0.7 * size.width()); });
        const double below = std::min(label.clearance * 1.1, 0.2);
        QRect wanted = image.rect();
        wanted.moveTo(qRound(std::clamp(label.anchor.x(), -1.0, 2.0) * size.width() - image.width() / 2.0),
                      qRound((std::clamp(label.anchor.y(), -1.0, 2.0) + below) * size.height()) + gap);
        if (const std::optional<QRect> place = freePlace(keptInside(wanted, bounds), bounds, taken, gap)) {
            sprites.push_back({image, *place, 1, {&Level::words}});
            taken.push_back(*place);
        }
    }
    return sprites;
}

} // namespace throughline
