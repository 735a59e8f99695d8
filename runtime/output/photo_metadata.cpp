#include "output/photo_metadata.h"

#include <QByteArrayList>

namespace throughline {
namespace {

/// 0 where the bytes end too soon.
quint32 numberAt(const QByteArray& bytes, qint64 at, int size, bool isBigEndian = true)
{
    quint32 number = 0;
    for (int index = 0; index < size && at + size <= bytes.size(); ++index)
        number = number << 8U | static_cast<quint8>(bytes[at + (isBigEndian ? index : size - 1 - index)]);
    return number;
}

QByteArray cleanPng(const QByteArray& png)
{
    constexpr int signatureBytes = 8;
    constexpr int framingBytes = 12;
    static const QByteArrayList drawn{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM",
                                      "sRGB", "iCCP", "cICP", "sBIT", "bKGD", "pHYs"};
    QByteArray clean = png.left(signatureBytes);
    QByteArray type;
    for (qint64 at = signatureBytes; at < png.size() && type != "IEND";) {
        const qint64 length = framingBytes + qint64{numberAt(png, at, 4)};
        type = png.mid(at + 4, 4);
        if (drawn.contains(type))
            clean += png.mid(at, length);
        at += length;
    }
    return clean;
}

/// An Exif segment that says which way is up and no more; nothing if the picture is upright.
QByteArray orientationOf(const QByteArray& exif)
{
    constexpr quint32 orientationTag = 0x112;
    constexpr int entryBytes = 12;
    const bool isBigEndian = exif.startsWith("MM");
    const qint64 directory = numberAt(exif, 4, 4, isBigEndian);
    for (qint64 entry = 0; entry < numberAt(exif, directory, 2, isBigEndian); ++entry) {
        const qint64 at = directory + 2 + entry * entryBytes;
        const quint32 value = numberAt(exif, at + 8, 2, isBigEndian);
        if (numberAt(exif, at, 2, isBigEndian) == orientationTag && value >= 2 && value <= 8) {
            // The marker and length, "Exif", a TIFF header, and a directory of one entry.
            return QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000" +
                                       QByteArray::number(value) + "0000 00000000");
        }
    }
    return {};
}

QByteArray keptOfSegment(const QByteArray& segment)
{
    constexpr quint32 comment = 0xfffe;
    const quint32 marker = numberAt(segment, 0, 2);
    const QByteArray content = segment.mid(4);
    if (marker == 0xffe1 && content.startsWith("Exif"))
        return orientationOf(content.mid(6));
    const bool isApplicationData = marker >= 0xffe0 && marker <= 0xffef;
    const bool setsColours = content.startsWith("JFIF") || content.startsWith("ICC_PROFILE") ||
                             (marker == 0xffee && content.startsWith("Adobe"));
    return marker == comment || (isApplicationData && !setsColours) ? QByteArray() : segment;
}

/// It ends with the picture, since phones add further pictures and videos after that.
QByteArray cleanJpeg(const QByteArray& jpeg)
{
    constexpr quint32 endOfImage = 0xffd9;
    QByteArray clean;
    for (qint64 at = 0; at < jpeg.size();) {
        const quint32 marker = numberAt(jpeg, at, 2);
        const bool hasLength = marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > endOfImage);
        if (marker == endOfImage)
            return clean + jpeg.mid(at, 2);
        if (hasLength) {
            const qint64 length = 2 + qint64{numberAt(jpeg, at + 2, 2)};
            clean += keptOfSegment(jpeg.mid(at, length));
            at += length;
        } else {
            clean += jpeg[at++];
        }
    }
    return clean;
}

} // namespace

Result<QByteArray> withoutMetadata(const QByteArray& picture)
{
    if (picture.startsWith("\x89PNG"))
        return cleanPng(picture);
    if (picture.startsWith("\xff\xd8"))
        return cleanJpeg(picture);
    const bool isTiff = picture.startsWith("II*") || picture.startsWith(QByteArrayView("MM\0*", 4));
    if (isTiff || picture.mid(8, 4) == "WEBP" || picture.mid(4, 4) == "ftyp")
        return failure(tr("A picture of this kind may say where it was taken. Save it as PNG or JPEG."));
    return picture;
}

} // namespace throughline
