#include "view/composed_picture.h"

#include <QPainter>

namespace throughline {
namespace {

/// Three parts of one to one of the other, in all channels at once. The two means round opposite ways.
QRgb blended(QRgb most, QRgb least)
{
    constexpr QRgb lowSevenBits = 0x7f7f7f7f;
    const QRgb mean = (most & least) + ((most ^ least) >> 1U & lowSevenBits);
    return (most | mean) - ((most ^ mean) >> 1U & lowSevenBits);
}

void widenRow(const QImage& scene, int y, std::vector<QRgb>& wide)
{
    const auto* row = reinterpret_cast<const QRgb*>(scene.constScanLine(y));
    const auto last = static_cast<size_t>(scene.width() - 1);
    wide.front() = row[0];
    for (size_t x = 0; x < last; ++x) {
        wide[2 * x + 1] = blended(row[x], row[x + 1]);
        wide[2 * x + 2] = blended(row[x + 1], row[x]);
    }
    wide.back() = row[last];
}

void blendRows(QImage& picture, int y, const std::vector<QRgb>& most, const std::vector<QRgb>& least)
{
    if (y < picture.height())
        std::transform(most.begin(), most.begin() + picture.width(), least.begin(),
                       reinterpret_cast<QRgb*>(picture.scanLine(y)), [](QRgb a, QRgb b) { return blended(a, b); });
}

/// Half size is the usual case without a graphics card. Its weights are fixed, so this takes a fraction of QPainter's
/// time.
void stretchTwofold(QImage& picture, const QImage& scene)
{
    std::vector<QRgb> upper(2 * static_cast<size_t>(scene.width()));
    widenRow(scene, 0, upper);
    std::vector<QRgb> lower = upper;
    blendRows(picture, 0, upper, upper);
    for (int y = 1; y < scene.height(); ++y) {
        widenRow(scene, y, lower);
        blendRows(picture, 2 * y - 1, upper, lower);
        blendRows(picture, 2 * y, lower, upper);
        std::swap(upper, lower);
    }
    blendRows(picture, 2 * scene.height() - 1, upper, upper);
}

/// Every pass writes an alpha of 1, so the same bytes serve.
QImage withoutAlpha(const QImage& scene)
{
    if (scene.format() != QImage::Format_ARGB32_Premultiplied)
        return scene.convertToFormat(QImage::Format_RGB32);
    return {scene.constBits(), scene.width(), scene.height(), scene.bytesPerLine(), QImage::Format_RGB32};
}

} // namespace

void composePicture(QImage& picture, const QImage& drawn, const std::vector<Sprite>& sprites, bool isSmooth)
{
    const QImage scene = withoutAlpha(drawn);
    const bool isTwofold = isSmooth && scene.size() == picture.size() / 2 && picture.format() == scene.format();
    if (isTwofold)
        stretchTwofold(picture, scene);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, isSmooth);
    if (!isTwofold)
        painter.drawImage(picture.rect(), scene);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const Sprite& sprite : sprites) {
        painter.setOpacity(sprite.opacity);
        painter.drawImage(sprite.place, sprite.image);
    }
}

} // namespace throughline
