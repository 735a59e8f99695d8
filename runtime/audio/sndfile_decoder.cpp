#include "audio/sndfile_decoder.h"

#include <QIODevice>

#include <algorithm>

namespace throughline {
namespace {

Speaker speakerOfChannel(int channel)
{
    switch (channel) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return Speaker::Left;
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return Speaker::Right;
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT: return Speaker::SurroundLeft;
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT: return Speaker::SurroundRight;
    case SF_CHANNEL_MAP_LFE: return Speaker::Subwoofer;
    default: return Speaker::Centre;
    }
}

} // namespace

SndfileDecoder::SndfileDecoder(QIODevice& file, const Container& container) : m_file(file), m_container(container)
{
    SF_VIRTUAL_IO io{};
    io.get_filelen = [](void* self) -> sf_count_t { return static_cast<SndfileDecoder*>(self)->byteCount(); };
    io.tell = [](void* self) -> sf_count_t { return static_cast<SndfileDecoder*>(self)->m_position; };
    io.seek = [](sf_count_t offset, int whence, void* self) -> sf_count_t {
        auto& decoder = *static_cast<SndfileDecoder*>(self);
        const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? decoder.m_position : decoder.byteCount();
        if (offset < -origin || offset > SF_COUNT_MAX / 2 - origin)
            return -1;
        return decoder.m_position = origin + offset;
    };
    io.read = [](void* bytes, sf_count_t count, void* self) -> sf_count_t {
        return static_cast<SndfileDecoder*>(self)->readBytes(static_cast<char*>(bytes), count);
    };
    m_sound = sf_open_virtual(&io, SFM_READ, &m_info, this);
}

SndfileDecoder::~SndfileDecoder()
{
    if (m_sound)
        sf_close(m_sound);
}

bool SndfileDecoder::isOpen() const
{
    return m_sound && m_info.samplerate >= 100 && m_info.samplerate <= 10'000'000;
}

qint64 SndfileDecoder::byteCount() const
{
    return m_container.prefix.size() + m_file.size() - m_container.firstByte;
}

qint64 SndfileDecoder::readBytes(char* bytes, qint64 count)
{
    const QByteArray& prefix = m_container.prefix;
    qint64 done = std::clamp<qint64>(prefix.size() - m_position, 0, count);
    if (done > 0)
        std::copy_n(prefix.constData() + m_position, done, bytes);
    const qint64 inFile = m_position + done - prefix.size() + m_container.firstByte;
    if (done < count && m_position < byteCount() && m_file.seek(inFile))
        done += std::max<qint64>(0, m_file.read(bytes + done, count - done));
    m_position += done;
    return done;
}

double SndfileDecoder::statedSeconds() const
{
    // The count is absurd for a cut-off Ogg, and a guess for MPEG.
    const bool guessed = (m_info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    if (!isOpen() || guessed || m_info.frames > SF_COUNT_MAX / 1024)
        return 0;
    return static_cast<double>(m_info.frames) / m_info.samplerate;
}

std::vector<Speaker> SndfileDecoder::speakers() const
{
    std::vector<int> map(m_info.channels);
    const auto mapSize = static_cast<int>(map.size() * sizeof(int));
    if (m_info.channels <= 2 || sf_command(m_sound, SFC_GET_CHANNEL_MAP_INFO, map.data(), mapSize) != SF_TRUE)
        return usualSpeakers(m_info.channels, (m_info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG);
    std::vector<Speaker> speakers(map.size());
    std::ranges::transform(map, speakers.begin(), speakerOfChannel);
    return speakers;
}

bool SndfileDecoder::decode(const SampleSink& sink)
{
    constexpr sf_count_t blockFrames = 4096;
    StereoConverter converter(m_info.samplerate, speakers());
    std::vector<float> block(blockFrames * m_info.channels);
    sf_count_t frames = sf_readf_float(m_sound, block.data(), m_container.leadFrames);
    while (const sf_count_t count = std::max<sf_count_t>(0, sf_readf_float(m_sound, block.data(), blockFrames))) {
        frames += count;
        const double shareDone = std::min(1.0, static_cast<double>(m_position) / byteCount());
        if (!sink(converter.convert(std::span(block).first(count * m_info.channels)), shareDone))
            return false;
    }
    for (auto rest = converter.drain(); !rest.empty(); rest = converter.drain()) {
        if (!sink(rest, 1))
            return false;
    }
    const double slack = m_container.kind == Container::Mp3 ? 0.5 : 0.05; // frame counts include an MP3's padding
    return static_cast<double>(frames) / m_info.samplerate + slack >= m_container.seconds;
}

} // namespace throughline
