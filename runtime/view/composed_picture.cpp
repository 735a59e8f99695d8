#include "view/composed_picture.h"

#include <QPainter>

namespace throughline {

QImage composedPicture(QImage scene, const std::vector<Sprite>& sprites, const QSize& size, bool isSmooth)
{
    if (scene.isNull())
        return {};
    // Every pass writes an alpha of 1.
    if (!(scene.format() == QImage::Format_ARGB32_Premultiplied && scene.reinterpretAsFormat(QImage::Format_RGB32)))
        scene.convertTo(QImage::Format_RGB32);
    const bool isStretched = scene.size() != size;
    QImage picture = isStretched ? QImage(size, QImage::Format_RGB32) : std::exchange(scene, {});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
    if (isStretched)
        painter.drawImage(picture.rect(), scene);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const Sprite& sprite : sprites) {
        painter.setOpacity(sprite.opacity);
        painter.drawImage(sprite.place, sprite.image);
    }
    painter.end();
    return picture;
}

} // namespace throughline
