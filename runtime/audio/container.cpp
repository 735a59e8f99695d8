#include "audio/container.h"

#include "audio/mp3_frames.h"

#include <QIODevice>
#include <QtEndian>

namespace throughline {
namespace {

/// WAV and AIFF: whether the file ends before the chunk that holds the samples does.
bool samplesChunkIsCutOff(QIODevice& file, bool bigEndian)
{
    for (qint64 position = 12;;) {
        const QByteArray header = bytesAt(file, position, 8);
        if (header.size() < 8)
            return true;
        const char* field = header.constData() + 4;
        const qint64 size = bigEndian ? qFromBigEndian<quint32>(field) : qFromLittleEndian<quint32>(field);
        // A program that writes to a pipe cannot know the size, and puts in about 2 or 4 GB.
        if (header.startsWith("data") || header.startsWith("SSND"))
            return size < 0x7fff0000 && position + 8 + size > file.size();
        if (header.front() == 0)
            return false;
        position += 8 + size + size % 2;
    }
}

/// Whether the file lacks a whole page that is marked as the stream's last.
bool oggIsCutOff(QIODevice& file)
{
    constexpr qint64 tailSize = 1 << 17; // two of the largest pages
    constexpr int headerSize = 27;
    const QByteArray tail = bytesAt(file, std::max<qint64>(0, file.size() - tailSize), tailSize);
    const qsizetype page = tail.lastIndexOf(QByteArrayView("OggS\0", 5));
    if (page < 0 || page + headerSize > tail.size() || (tail[page + 5] & 4) == 0)
        return true;
    const int segments = static_cast<quint8>(tail[page + headerSize - 1]);
    qsizetype end = page + headerSize + segments;
    for (const char size : tail.mid(page + headerSize, segments))
        end += static_cast<quint8>(size);
    return end > tail.size();
}

double movieSeconds(const QByteArray& header)
{
    if (header.size() < 40 || header.mid(4, 4) != "mvhd")
        return 0;
    const bool wide = header[8] == 1;
    const char* scale = header.constData() + (wide ? 28 : 20);
    const double ticksPerSecond = qFromBigEndian<quint32>(scale);
    // Signed, because all ones means unknown.
    const qint64 ticks = wide ? qFromBigEndian<qint64>(scale + 4) : qFromBigEndian<qint32>(scale + 4);
    return ticksPerSecond > 0 && ticks > 0 ? ticks / ticksPerSecond : 0;
}

Container inspectMp4(QIODevice& file)
{
    Container container{Container::Mp4, true};
    for (qint64 position = 0; position + 16 <= file.size();) {
        const QByteArray header = bytesAt(file, position, 16).leftJustified(16, 0);
        qint64 size = qFromBigEndian<quint32>(header.constData());
        if (size == 1)
            size = qFromBigEndian<qint64>(header.constData() + 8);
        const QByteArray type = header.mid(4, 4);
        if (size > file.size() - position) {
            container.cutOff = container.cutOff || type == "mdat" || type == "moof";
            break;
        }
        if (type == "moov") {
            container.cutOff = false;
            container.seconds = movieSeconds(bytesAt(file, position + 8, 40));
        }
        if (size < 8)
            break;
        position += size;
    }
    return container;
}

} // namespace

QByteArray bytesAt(QIODevice& file, qint64 position, qint64 count)
{
    return position < file.size() && file.seek(position) ? file.read(count) : QByteArray();
}

Container inspectContainer(QIODevice& file)
{
    const QByteArray start = bytesAt(file, 0, 12).leftJustified(12, 0);
    if (start.startsWith("RIFF") && start.endsWith("WAVE"))
        return {Container::OtherMedia, samplesChunkIsCutOff(file, false)};
    if (start.startsWith("FORM") && start.mid(8, 3) == "AIF")
        return {Container::OtherMedia, samplesChunkIsCutOff(file, true)};
    if (start.startsWith("OggS"))
        return {Container::OtherMedia, oggIsCutOff(file)};
    if (start.mid(4, 4) == "ftyp")
        return inspectMp4(file);
    if (const auto mp3 = inspectMp3(file))
        return *mp3;
    // Besides FLAC and a tag: Matroska, Windows Media, and bare AAC in its two versions.
    for (const char* signature : {"fLaC", "ID3", "\x1a\x45\xdf\xa3", "\x30\x26\xb2\x75", "\xff\xf1", "\xff\xf9"}) {
        if (start.startsWith(signature))
            return {Container::OtherMedia};
    }
    return {};
}

} // namespace throughline
