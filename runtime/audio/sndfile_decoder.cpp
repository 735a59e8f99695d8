#include "audio/sndfile_decoder.h"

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

SndfileDecoder::SndfileDecoder(FilePart part) : m_part(std::move(part))
{
    SF_VIRTUAL_IO io{};
    io.get_filelen = [](void* part) -> sf_count_t { return static_cast<FilePart*>(part)->size(); };
    io.tell = [](void* part) -> sf_count_t { return static_cast<FilePart*>(part)->position(); };
    io.seek = [](sf_count_t offset, int whence, void* part) -> sf_count_t {
        return static_cast<FilePart*>(part)->seek(offset, whence);
    };
    io.read = [](void* bytes, sf_count_t count, void* part) -> sf_count_t {
        return static_cast<FilePart*>(part)->read(bytes, count);
    };
    m_sound = sf_open_virtual(&io, SFM_READ, &m_info, &m_part);
}

SndfileDecoder::~SndfileDecoder()
{
    if (m_sound)
        sf_close(m_sound);
}

bool SndfileDecoder::isOpen() const
{
    return m_sound && m_info.samplerate >= 100 && m_info.samplerate <= 10'000'000 &&
           (m_info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG;
}

double SndfileDecoder::statedSeconds() const
{
    // The count is absurd for a cut-off Ogg, and for a FLAC that states none.
    if (!isOpen() || m_info.frames > SF_COUNT_MAX / 1024)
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
    sf_count_t frames = 0;
    bool isDamaged = false;
    for (sf_count_t count = 1; count > 0; frames += count) {
        count = std::max<sf_count_t>(0, sf_readf_float(m_sound, block.data(), blockFrames));
        isDamaged |= sf_error(m_sound) != SF_ERR_NO_ERROR;
        if (!sink(converter.convert(std::span(block).first(count * m_info.channels)), m_part.shareOfFileRead()))
            return false;
    }
    if (!converter.drainInto([&](std::span<const float> rest) { return sink(rest, m_part.shareOfFileRead()); }))
        return false;
    // With all of the sound there, an error is about what comes after it, such as a tag.
    constexpr double slackSeconds = 0.05;
    const double stated = statedSeconds();
    return stated > 0 ? static_cast<double>(frames) / m_info.samplerate + slackSeconds >= stated : !isDamaged;
}

} // namespace throughline
