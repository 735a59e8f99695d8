#include "audio/container.h"

#include "audio/song_tags.h"

#include <QFile>
#include <QtEndian>

#include <ogg/ogg.h>

namespace throughline {
namespace {

QByteArray bytesAt(QFile& file, qint64 position, qint64 count)
{
    return position < file.size() && file.seek(position) ? file.read(count) : QByteArray();
}

/// Of a WAV or an AIFF.
struct Chunk {
    QByteArray name;
    qint64 first = 0; ///< after its name and size
    qint64 size = 0;

    qint64 next() const { return first + size + size % 2; }
};

Chunk chunkAt(QFile& file, qint64 position, bool isWav)
{
    const QByteArray header = bytesAt(file, position, 8).leftJustified(8, 0);
    const char* size = header.constData() + 4;
    return {header.first(4), position + 8, isWav ? qFromLittleEndian<quint32>(size) : qFromBigEndian<quint32>(size)};
}

bool isChunkOrTagAt(QFile& file, qint64 position)
{
    const Chunk chunk = chunkAt(file, position, true);
    const bool hasName = std::ranges::all_of(chunk.name, [](char sign) { return sign >= ' ' && sign <= '~'; });
    return (hasName && chunk.first + chunk.size <= file.size()) || chunk.name.startsWith("ID3") ||
           chunk.name.startsWith("TAG") || chunk.name == "APET" || chunk.name == "LIST";
}

/// The sizes of the file and of its samples are stated apart, and programs get either wrong.
Container inspectWavOrAiff(QFile& file, bool isWav)
{
    constexpr qint64 headerSlack = 64;         // some count the header in
    constexpr qint64 unknownSize = 0x7fff0000; // or more: from a program that wrote to a pipe
    constexpr qint64 longestHeader = 16 << 20;
    Container container{Container::OtherMedia, {{file, 0, file.size()}}};
    bool holdsMp3 = false;
    Chunk samples = chunkAt(file, 12, isWav);
    for (; samples.name != "data" && samples.name != "SSND"; samples = chunkAt(file, samples.next(), isWav)) {
        if (samples.name.front() == 0) {
            container.cutOff = samples.first > file.size();
            return container;
        }
        if (samples.name == "fmt ")
            holdsMp3 = QByteArrayList{{"\x55\0", 2}, {"\x50\0", 2}}.contains(bytesAt(file, samples.first, 2));
    }
    const qint64 statedEnd = chunkAt(file, 0, isWav).next();
    const auto overshoots = [&](qint64 end) { return end > file.size() + headerSlack && end < unknownSize; };
    container.cutOff = overshoots(samples.next()) && overshoots(statedEnd);
    // What follows the end that both sizes agree on is no sound, unless the file was never finished.
    const bool goesOn = samples.size == 0 || samples.next() + headerSlack < statedEnd;
    const bool isTooShort =
        isWav && goesOn && !isChunkOrTagAt(file, samples.next()) && !isChunkOrTagAt(file, samples.first + samples.size);
    const qint64 end = isTooShort ? file.size() : std::min(file.size(), samples.first + samples.size);
    if (holdsMp3)
        return {Container::Mp3, {{file, samples.first, end}}, container.cutOff};
    if (isTooShort && samples.first < longestHeader) {
        QByteArray header = bytesAt(file, 0, samples.first);
        qToLittleEndian<quint32>(end - 8, header.data() + 4);
        qToLittleEndian<quint32>(end - samples.first, header.data() + samples.first - 4);
        container.parts = {{file, 0, end, header}};
    }
    return container;
}

/// A part for each stream of the chain.
Container inspectOgg(QFile& file)
{
    constexpr int blockBytes = 1 << 16;
    Container container{Container::OtherMedia, {}, true};
    ogg_sync_state pages;
    ogg_sync_init(&pages);
    file.seek(0);
    qint64 first = 0;
    bool isInHeaders = true;
    for (qint64 position = 0;;) {
        ogg_page page;
        const long length = ogg_sync_pageseek(&pages, &page);
        if (length == 0) {
            const qint64 count = file.read(ogg_sync_buffer(&pages, blockBytes), blockBytes);
            if (count <= 0)
                break;
            ogg_sync_wrote(&pages, static_cast<long>(count));
        } else if (length > 0) {
            const bool begins = ogg_page_bos(&page) != 0;
            if (begins && !isInHeaders)
                container.parts.emplace_back(file, std::exchange(first, position), position);
            isInHeaders = begins;
            container.cutOff = ogg_page_eos(&page) == 0;
        }
        position += std::abs(length);
    }
    ogg_sync_clear(&pages);
    container.parts.emplace_back(file, first, file.size());
    return container;
}

} // namespace

Container inspectContainer(QFile& file)
{
    const std::vector<FilePart> whole{{file, 0, file.size()}};
    const QByteArray start = bytesAt(file, 0, 12).leftJustified(12, 0);
    if (start.startsWith("RIFF") && start.endsWith("WAVE"))
        return inspectWavOrAiff(file, true);
    if (start.startsWith("FORM") && start.mid(8, 3) == "AIF")
        return inspectWavOrAiff(file, false);
    if (start.startsWith("OggS"))
        return inspectOgg(file);
    switch (soundFileKind(file.fileName())) {
    case SoundFileKind::Mp3: return {Container::Mp3, whole};
    case SoundFileKind::Mp4: return {Container::Mp4, whole};
    case SoundFileKind::Flac:
    case SoundFileKind::WindowsMedia: return {Container::OtherMedia, whole};
    case SoundFileKind::Other: break;
    }
    // TagLib knows neither Matroska nor bare AAC, which comes in two versions and may have a tag first.
    for (const char* signature : {"\x1a\x45\xdf\xa3", "\xff\xf1", "\xff\xf9", "ID3"}) {
        if (start.startsWith(signature))
            return {Container::OtherMedia, whole};
    }
    return {Container::Unknown, whole};
}

} // namespace throughline
