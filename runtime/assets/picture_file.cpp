#include "assets/picture_file.h"

#include "level/level_limits.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>
#include <QtEndian>

namespace throughline {
namespace {

/// Qt fills the rest of such a picture with grey, and reports nothing.
bool isCutOffJpeg(const QByteArray& bytes)
{
    constexpr quint16 startOfScan = 0xffda;
    if (!bytes.startsWith("\xff\xd8"))
        return false;
    // The segments before the scan may hold a thumbnail, with an end of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && qFromBigEndian<quint16>(bytes.constData() + at) != startOfScan) {
        const bool isSegment = bytes[at] == '\xff' && bytes[at + 1] != '\xff';
        at += isSegment ? 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2) : 1;
    }
    return bytes.indexOf("\xff\xd9", at) < 0;
}

/// Qt reads a 16-bit PNG that has a key colour as stripes. So that chunk is taken out, and the colour given back.
std::optional<QRgba64> takeKeyColour(QByteArray& png)
{
    constexpr int depthAt = 24;
    constexpr int framingBytes = 12;
    if (!png.startsWith("\x89PNG") || png.mid(depthAt, 1) != "\x10")
        return {};
    for (qsizetype at = 8; at + framingBytes <= png.size();) {
        const qsizetype length = qFromBigEndian<quint32>(png.constData() + at);
        const QByteArray key = png.mid(at + 4, 4) == "tRNS" ? png.mid(at + 8, length) : QByteArray();
        if (key.size() == 2 || key.size() == 6) {
            png.remove(at, framingBytes + length);
            const auto part = [&](int index) {
                return qFromBigEndian<quint16>(key.constData() + 2 * index % key.size());
            };
            return QRgba64::fromRgba64(part(0), part(1), part(2), 0xffff);
        }
        at += framingBytes + length;
    }
    return {};
}

void hideColour(QImage& image, QRgba64 key)
{
    image.convertTo(QImage::Format_RGBA64);
    const std::span pixels(reinterpret_cast<quint64*>(image.bits()), image.sizeInBytes() / sizeof(quint64));
    std::ranges::replace(pixels, quint64{key}, 0);
}

} // namespace

Result<QSize> sizeOfPicture(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::textureSide)
        return failure(tr("The texture is %1 × %2 px, and the limit is 8,192 px a side. Scale it down.")
                           .arg(size.width())
                           .arg(size.height()));
    // Qt gives no size for a PNG of over a million pixels a side either.
    if (size.isEmpty())
        return failure(tr("This is not a picture that can be read. Save it as PNG or JPEG, of up to 8,192 px a side."));
    return size;
}

Result<QImage> readPicture(const QString& path)
{
    constexpr int mebibytesOfLargest = 520; // at 16 bits a channel
    constexpr int mostPixelsASide = 4096;   // a larger one would hold the window while it is handed to OpenGL
    if (const auto size = sizeOfPicture(path); !size)
        return failure(size.error());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly)
                           ? file.read(std::min(file.size(), qint64{mebibytesOfLargest} << 20))
                           : QByteArray();
    if (isCutOffJpeg(bytes))
        return failure(tr("The picture is cut off. Copy or export it again."));
    const std::optional<QRgba64> key = takeKeyColour(bytes);
    QBuffer buffer(&bytes);
    QImageReader::setAllocationLimit(mebibytesOfLargest);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return failure(tr("The picture can't be read: %1.").arg(reader.errorString()));
    if (key)
        hideColour(image, *key);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (std::max(image.width(), image.height()) > mostPixelsASide)
        image = image.scaled(image.size().boundedTo({mostPixelsASide, mostPixelsASide}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    return image;
}

} // namespace throughline
