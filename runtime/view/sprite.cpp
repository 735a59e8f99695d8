#include "view/sprite.h"

#include <QPainter>
#include <QtMath>

namespace throughline {

const QImage& SpriteCache::get(const QString& key, const std::function<QImage()>& paint)
{
    Entry& entry = m_entries[key];
    if (entry.image.isNull())
        entry.image = paint();
    entry.used = true;
    return entry.image;
}

const QImage& SpriteCache::solid(const QColor& colour)
{
    return get(colour.name(QColor::HexArgb),
               [&] { return paintedImage({1, 1}, [&](QPainter& painter) { painter.fillRect(0, 0, 1, 1, colour); }); });
}

void SpriteCache::sweep()
{
    for (auto entry = m_entries.begin(); entry != m_entries.end();)
        entry = std::exchange(entry->second.used, false) ? std::next(entry) : m_entries.erase(entry);
}

QImage paintedImage(const QSizeF& size, const std::function<void(QPainter&)>& paint)
{
    QImage image(std::max(1, qCeil(size.width())), std::max(1, qCeil(size.height())),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    paint(painter);
    return image;
}

} // namespace throughline
