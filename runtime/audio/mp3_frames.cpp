#include "audio/mp3_frames.h"

#include <QIODevice>
#include <QtEndian>

#include <array>

namespace throughline {
namespace {

struct Mp3Frame {
    qint64 position = 0;
    quint32 header = 0;
    int rate = 0;
    int samples = 0;
    int size = 0;
    int tagOffset = 0; ///< where a Xing header would be

    qint64 end() const { return position + size; }
};

std::optional<Mp3Frame> parseMp3Header(quint32 header, qint64 position)
{
    constexpr std::array rates{44100, 48000, 32000};
    constexpr std::array mpeg1Kilobits{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    constexpr std::array mpeg2Kilobits{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};
    const quint32 version = (header >> 19) & 3;
    const quint32 rateIndex = (header >> 10) & 3;
    const bool mpeg1 = version == 3;
    const int kilobits = (mpeg1 ? mpeg1Kilobits : mpeg2Kilobits)[(header >> 12) & 15];
    const bool layer3 = (header & 0xffe60000) == 0xffe20000;
    if (!layer3 || version == 1 || rateIndex == 3 || kilobits == 0)
        return {};

    const bool mono = ((header >> 6) & 3) == 3;
    const int rate = rates[rateIndex] / (mpeg1 ? 1 : version == 2 ? 2 : 4);
    const int samples = mpeg1 ? 1152 : 576;
    const int size = samples * kilobits * 125 / rate + static_cast<int>((header >> 9) & 1);
    return Mp3Frame{position, header, rate, samples, size, mpeg1 ? (mono ? 21 : 36) : (mono ? 13 : 21)};
}

std::optional<Mp3Frame> mp3FrameAt(QIODevice& file, qint64 position)
{
    const QByteArray bytes = bytesAt(file, position, 4);
    return bytes.size() == 4 ? parseMp3Header(qFromBigEndian<quint32>(bytes.constData()), position) : std::nullopt;
}

qint64 afterId3Tags(QIODevice& file, qint64 position)
{
    for (;;) {
        const QByteArray header = bytesAt(file, position, 10);
        if (header.size() < 10 || !header.startsWith("ID3"))
            return position;
        qint64 size = 0;
        for (const char byte : header.last(4))
            size = size * 128 + (byte & 127);
        position += 10 + size;
    }
}

/// Skips tags and a little junk. Other data can look like a header, so it takes a few in a row.
std::optional<Mp3Frame> findMp3Frame(QIODevice& file, qint64 from)
{
    const qint64 start = afterId3Tags(file, from);
    const QByteArray bytes = bytesAt(file, start, 1 << 16);
    for (qsizetype at = bytes.indexOf('\xff'); at >= 0; at = bytes.indexOf('\xff', at + 1)) {
        const auto first = mp3FrameAt(file, start + at);
        auto frame = first;
        for (int i = 0; i < 3 && frame && frame->end() != file.size(); ++i)
            frame = mp3FrameAt(file, frame->end());
        if (frame && frame->rate == first->rate)
            return first;
    }
    return {};
}

QByteArray xingFrame(const Mp3Frame& like, quint32 frameCount)
{
    // No checksum, no padding, and a bit rate that leaves room for the tag.
    const quint32 header = (like.header & ~0xf200U) | 0x19000U;
    QByteArray frame(parseMp3Header(header, 0)->size, 0);
    qToBigEndian(header, frame.data());
    frame.replace(like.tagOffset, 4, "Xing");
    qToBigEndian<quint32>(1, frame.data() + like.tagOffset + 4);
    qToBigEndian(frameCount, frame.data() + like.tagOffset + 8);
    return frame;
}

} // namespace

std::optional<Container> inspectMp3(QIODevice& file)
{
    const auto first = findMp3Frame(file, 0);
    if (!first)
        return {};
    const QByteArray tag = bytesAt(file, first->position + first->tagOffset, 12).leftJustified(12, 0);
    const bool tagged = tag.startsWith("Xing") || tag.startsWith("Info");
    const qint64 stated = tagged && (tag[7] & 1) != 0 ? qFromBigEndian<quint32>(tag.constData() + 8) : 0;

    Container container{Container::Mp3};
    qint64 count = tagged ? -1 : 0;
    qint64 end = 0;
    for (auto frame = first; frame;) {
        end = frame->end();
        if (end > file.size())
            break;
        ++count;
        frame = mp3FrameAt(file, end);
        if (!frame)
            frame = findMp3Frame(file, end);
    }
    // A few frames at the start of something else, such as a video or an archive.
    if (first->position > afterId3Tags(file, 0) && end < file.size() / 2)
        return {};

    container.seconds = static_cast<double>(count) * first->samples / first->rate;
    container.cutOff = end > file.size() || count + 1 < stated;
    container.firstByte = first->position;
    if (stated == 0 || stated + 1 < count) {
        container.prefix = xingFrame(*first, static_cast<quint32>(count));
        container.firstByte = tagged ? first->end() : first->position;
        container.leadFrames = 576; // the delay of LAME and most other encoders, which their own header would give
    }
    return container;
}

} // namespace throughline
