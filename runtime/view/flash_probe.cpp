#include "view/flash_probe.h"

#include "flash/flash_guard.h"

#include <QVector4D>

namespace throughline {
namespace {

constexpr QSize probeGrid = FlashGuard::gridSize;

/// As sprite.frag and its blending do it.
void blendSprite(QImage& samples, const Sprite& sprite, const QSize& size)
{
    const auto cellOf = [&](const QPoint& pixel) {
        return QPoint(pixel.x() * probeGrid.width() / size.width(), pixel.y() * probeGrid.height() / size.height());
    };
    const QRect cells =
        QRect(cellOf(sprite.place.topLeft()), cellOf(sprite.place.bottomRight() + QPoint(1, 1))) & samples.rect();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(samples.scanLine(y));
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const QPoint within = FlashGuard::sampledPixel({x, y}, size) - sprite.place.topLeft();
            if (!QRect({}, sprite.place.size()).contains(within))
                continue;
            const QRgb over =
                qUnpremultiply(sprite.image.pixel(within.x() * sprite.image.width() / sprite.place.width(),
                                                  within.y() * sprite.image.height() / sprite.place.height()));
            const float share = sprite.opacity * static_cast<float>(qAlpha(over)) / 255;
            const auto mixed = [&](int (*part)(QRgb)) {
                return part(row[x]) + qRound(share * static_cast<float>(part(over) - part(row[x])));
            };
            row[x] = qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
        }
    }
}

} // namespace

FlashProbe::FlashProbe(const Passes& passes, Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QTexture2D* written)
{
    Qt3DRender::QTexture2D* samples = passes.makeTexture();
    resizeTexture(samples, {probeGrid.width(), 2 * probeGrid.height()});
    Qt3DRender::QLayer* layer = passes.makeLayer();
    m_capture = new Qt3DRender::QRenderCapture(Passes::add(parent, passes.makeTarget(samples), layer));
    m_quad = passes.makeQuad(layer, passes.makeQuadEffect({"flash_probe.frag"}), written, "sizes");
    m_shown = addParameter(m_quad.material, "shown", textureValue(written));
}

void FlashProbe::prepare(Qt3DRender::QTexture2D* shown, const QSize& size)
{
    m_shown->setValue(textureValue(shown));
    m_quad.setting->setValue(QVector4D(probeGrid.width(), probeGrid.height(), size.width(), size.height()));
}

QImage FlashProbe::samplesIn(const Qt3DRender::QRenderCaptureReply& reply, Scene scene,
                             const std::vector<Sprite>& sprites, const QSize& size)
{
    QImage samples = reply.image()
                         .copy({QPoint(0, scene == Scene::AsWritten ? 0 : probeGrid.height()), probeGrid})
                         .convertToFormat(QImage::Format_RGB32);
    for (const Sprite& sprite : sprites)
        blendSprite(samples, sprite, size);
    return samples;
}

} // namespace throughline
