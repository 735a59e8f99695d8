#include "view/word_sprites.h"

#include "level/level.h"
#include "view/lettering.h"
#include "view/word_plate.h"

#include <QPainter>

namespace throughline {
namespace {

/// Two bars close in on the plate, and touch it on the beat.
void addBeatBars(const QRect& plate, float toBeat, double unit, SpriteCache& cache, std::vector<Sprite>& sprites)
{
    const QSize size(qRound(9 * unit), plate.height());
    const QImage& bar = cache.get(QString::asprintf("beat bar %d %d", size.width(), size.height()), [&] {
        return paintedImage(size, [&](QPainter& painter) {
            painter.setPen(QPen(lettering::plate, 2 * unit));
            painter.setBrush(lettering::gold);
            painter.drawRoundedRect(QRectF({}, size).adjusted(unit, unit, -unit, -unit), 3 * unit, 3 * unit);
        });
    });
    const int distance = qRound(52 * unit * toBeat);
    const float opacity = std::min(1.0F, 0.15F + 2 * (1 - toBeat));
    sprites.push_back({bar, {{plate.left() - distance - size.width(), plate.top()}, size}, opacity});
    sprites.push_back({bar, {{plate.right() + 1 + distance, plate.top()}, size}, opacity});
}

QPoint pixelOf(const QPointF& anchor, const QSize& size)
{
    return {qRound(std::clamp(anchor.x(), -1.0, 2.0) * size.width()),
            qRound(std::clamp(anchor.y(), -1.0, 2.0) * size.height())};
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
    std::vector<const Label*> shown;
    for (const Label& label : labels) {
        if (shown.size() < mostWords || label.locked || label.isBoss)
            shown.push_back(&label);
    }
    // A boss's words have the first choice of place, and no word covers it.
    constexpr std::ptrdiff_t mostBosses = 4;
    const auto others = std::ranges::stable_partition(shown, &Label::isBoss);
    const std::ptrdiff_t bosses = others.begin() - shown.begin();
    shown.resize(std::min(shown.size(), 2 * mostWords));
    for (const Label* boss : std::span(shown).first(bosses <= mostBosses ? bosses : 0)) {
        const int radius = qRound(boss->clearance * static_cast<float>(size.height()));
        taken.emplace_back(pixelOf(boss->anchor, size) - QPoint(radius, radius), QSize(2 * radius, 2 * radius));
    }

    std::vector<Sprite> sprites;
    std::vector<Sprite> beatBars;
    for (const Label* label : shown) {
        const QImage& image = wordPlate(*label, unit, size.width(), cache);
        const double below = label->isBoss ? label->clearance : std::min(label->clearance * 1.1, 0.2);
        const QRect wanted = image.rect().translated(pixelOf(label->anchor, size) +
                                                     QPoint(-image.width() / 2, qRound(below * size.height()) + gap));
        const std::optional<QRect> place = freePlace(keptInside(wanted, bounds), bounds, taken, gap);
        if (!place)
            continue;
        sprites.push_back({image, *place, 1, {&Level::words}});
        taken.push_back(*place);
        if (label->toBeat)
            addBeatBars(*place, *label->toBeat, unit, cache, beatBars);
    }
    // They pass behind other words.
    sprites.insert(sprites.begin(), beatBars.begin(), beatBars.end());
    return sprites;
}

} // namespace throughline
