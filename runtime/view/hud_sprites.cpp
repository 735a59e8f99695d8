#include "view/hud_sprites.h"

#include "core/result.h"
#include "view/lettering.h"
#include "view/result_card.h"

#include <QLocale>
#include <QPainter>

namespace throughline {
namespace {

class HudLayout {
public:
    HudLayout(const QSize& size, double unit, SpriteCache& cache)
        : m_size(size), m_unit(unit), m_margin(qRound(14 * unit)), m_cache(cache)
    {
    }

    std::vector<Sprite> sprites;

    void health(int left, int full)
    {
        constexpr int mostPips = 12;
        const QImage& image = m_cache.get(QString::asprintf("health %d %d %g", left, full, m_unit), [&] {
            const double pitch = 22 * m_unit;
            const QRectF plate(0, 0, (full <= mostPips ? full : 7) * pitch + 16 * m_unit, 34 * m_unit);
            return paintedImage(plate.size(), [&](QPainter& painter) {
                drawPlate(painter, plate);
                const QColor colour = left * 3 <= full && left < full ? lettering::danger : lettering::calm;
                if (full > mostPips) {
                    painter.setFont(lettering::font(17 * m_unit));
                    painter.setPen(colour);
                    painter.drawText(plate, Qt::AlignCenter, QString("%L1 / %L2").arg(left).arg(full));
                    return;
                }
                for (int pip = 0; pip < full; ++pip) {
                    const QPointF centre(8 * m_unit + (pip + 0.5) * pitch, plate.center().y());
                    const double reach = 9 * m_unit;
                    painter.setBrush(pip < left ? colour : QColor(60, 68, 90));
                    painter.drawPolygon(
                        QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre));
                }
            });
        });
        sprites.push_back({image, {{m_margin, m_margin}, image.size()}});
    }

    void score(const Hud& hud)
    {
        const QImage& points = plated(QLocale().toString(static_cast<qlonglong>(hud.total.score)), 24, lettering::ink);
        sprites.push_back({points, {{m_size.width() - m_margin - points.width(), m_margin}, points.size()}});
        QStringList details;
        if (hud.combo >= 2)
            details << tr("%1 in a row").arg(hud.combo);
        if (hud.multiplier > 1)
            details << QString("×%1").arg(hud.multiplier);
        if (details.isEmpty())
            return;
        const QImage& combo =
            plated(details.join("  "), 15, hud.multiplier > 1 ? lettering::gold : lettering::quietInk);
        sprites.push_back(
            {combo,
             {{m_size.width() - m_margin - combo.width(), m_margin + points.height() + qRound(4 * m_unit)},
              combo.size()}});
    }

    void bar(const QRect& place, double share, const QColor& colour)
    {
        sprites.push_back({m_cache.solid(lettering::plate), place});
        sprites.push_back(
            {m_cache.solid(colour), {place.topLeft(), QSize(qRound(place.width() * share), place.height())}});
    }

    /// `height` is where its middle goes, from 0 at the top to 1.
    void centred(const QImage& image, double height, float opacity, const JsonPath& source = {})
    {
        const int top = std::clamp(qRound(height * m_size.height() - image.height() / 2.0), 0,
                                   std::max(0, m_size.height() - m_margin - image.height()));
        sprites.push_back({image, {{(m_size.width() - image.width()) / 2, top}, image.size()}, opacity, source});
    }

    void caption(const Caption& caption, double pixels, const QColor& colour, double height)
    {
        if (!caption.text.isEmpty() && caption.opacity > 0)
            centred(plated(caption.text, pixels, colour), height, caption.opacity, caption.source);
    }

    /// It rises, and steps over any that is in its way.
    void callout(const Callout& callout)
    {
        constexpr std::array colours{lettering::gold, lettering::calm, lettering::ink, lettering::quietInk};
        constexpr std::array pixels{22.0, 19.0, 17.0, 15.0};
        const auto tone = static_cast<size_t>(callout.tone);
        const QImage& image = plated(callout.text, pixels.at(tone), colours.at(tone));
        QRect place = image.rect();
        place.moveCenter(
            {qRound(std::clamp(callout.anchor.x(), 0.1, 0.9) * m_size.width()),
             qRound(std::clamp(callout.anchor.y(), 0.15, 0.9) * m_size.height() - 30 * m_unit * callout.age)});
        for (const Sprite& other : sprites) {
            if (other.place.intersects(place))
                place.moveBottom(other.place.top() - 1);
        }
        sprites.push_back({image, place, std::min(1.0F, 3 * (1 - callout.age))});
    }

private:
    void drawPlate(QPainter& painter, const QRectF& plate) const
    {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(8, 10, 18, 190));
        painter.drawRoundedRect(plate, 8 * m_unit, 8 * m_unit);
    }

    const QImage& plated(const QString& text, double pixels, const QColor& colour)
    {
        return m_cache.get(
            QString::asprintf("text %g %g %x %d ", pixels, m_unit, colour.rgb(), m_size.width()) + text, [&] {
                const QFont font = lettering::font(pixels * m_unit);
                constexpr int flags = Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap);
                const QRectF room(0, 0, 0.8 * m_size.width(), 0.5 * m_size.height());
                const QSizeF needed = QFontMetricsF(font).boundingRect(room, flags, text).size().boundedTo(room.size());
                const QRectF plate({}, needed + QSizeF(1.1, 0.36) * pixels * m_unit);
                return paintedImage(plate.size(), [&](QPainter& painter) {
                    drawPlate(painter, plate);
                    painter.setFont(font);
                    painter.setPen(colour);
                    painter.drawText(room.translated(plate.center() - room.center()), flags, text);
                });
            });
    }

    QSize m_size;
    double m_unit;
    int m_margin;
    SpriteCache& m_cache;
};

} // namespace

std::vector<Sprite> hudSprites(const Hud& hud, const QSize& size, double unit, SpriteCache& cache)
{
    HudLayout layout(size, unit, cache);
    layout.health(hud.health, hud.fullHealth);
    layout.score(hud);
    if (hud.progress)
        layout.bar({0, 0, size.width(), qRound(4 * unit)}, *hud.progress, lettering::calm);
    if (hud.boss)
        layout.bar({size.width() * 3 / 10, qRound(24 * unit), size.width() * 4 / 10, qRound(12 * unit)}, *hud.boss,
                   lettering::danger);
    if (hud.slowed)
        layout.bar({size.width() * 4 / 10, qRound(42 * unit), size.width() / 5, qRound(7 * unit)}, *hud.slowed,
                   lettering::calm);
    layout.caption(hud.banner, 34, lettering::ink, 0.14);
    layout.caption(hud.cue, 22, lettering::calm, 0.85);
    if (hud.resultOpacity > 0)
        layout.centred(resultCard(hud, size, unit, cache), 0.48, hud.resultOpacity);
    layout.caption({hud.notice, 1}, 56, lettering::gold, 0.45);
    layout.caption({hud.hint, 1}, 15, lettering::quietInk, 1);
    return layout.sprites;
}

std::vector<Sprite> calloutSprites(const Hud& hud, const QSize& size, double unit, SpriteCache& cache)
{
    constexpr size_t mostShown = 6;
    HudLayout layout(size, unit, cache);
    for (const Callout& callout :
         std::span(hud.callouts).last(hud.resultOpacity > 0 ? 0 : std::min(mostShown, hud.callouts.size())))
        layout.callout(callout);
    return layout.sprites;
}

} // namespace throughline
