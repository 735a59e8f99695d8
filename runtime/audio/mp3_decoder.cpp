#include "audio/mp3_decoder.h"

#include "audio/stereo_converter.h"

#include <mpg123.h>

#include <cstdio>
#include <optional>

namespace throughline {

Mp3Decoder::Mp3Decoder(FilePart part) : m_part(std::move(part)), m_handle(mpg123_new(nullptr, nullptr), mpg123_delete)
{
    constexpr long mostJunkBytes = 1 << 20;
    mpg123_handle* handle = m_handle.get();
    mpg123_param(handle, MPG123_FLAGS,
                 MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT | MPG123_FORCE_STEREO | MPG123_SKIP_ID3V2, 0);
    mpg123_param(handle, MPG123_RESYNC_LIMIT, mostJunkBytes, 0);
    mpg123_replace_reader_handle(
        handle,
        [](void* from, void* bytes, size_t count) -> ssize_t {
            return static_cast<FilePart*>(from)->read(bytes, static_cast<qint64>(count));
        },
        [](void* from, off_t offset, int whence) -> off_t {
            return static_cast<off_t>(static_cast<FilePart*>(from)->seek(offset, whence));
        },
        nullptr);
    m_isOpen = restart() && hasFramesInARow();
    mpg123_getstate(handle, MPG123_ENC_DELAY, &m_statedDelay, nullptr);
}

std::vector<FilePart> Mp3Decoder::recordingsIn(const FilePart& whole)
{
    std::vector<FilePart> recordings{whole};
    for (;;) {
        const FilePart last = recordings.back();
        Mp3Decoder decoder(last);
        if (decoder.m_statedDelay < 0 || !decoder.restart())
            return recordings;
        qint64 end = 0;
        mpg123_handle* handle = decoder.m_handle.get();
        while (end == 0 && decoder.nextFrame())
            end = mpg123_tellframe(handle) + 1 == mpg123_framelength(handle) ? decoder.m_part.position() : 0;
        const FilePart rest = last.between(end, last.size());
        if (const Mp3Decoder next(rest); end == 0 || !next.isOpen() || next.m_statedDelay < 0)
            return recordings;
        recordings.back() = last.between(0, end);
        recordings.push_back(rest);
    }
}

bool Mp3Decoder::restart()
{
    m_part.seek(0, SEEK_SET);
    return mpg123_open_handle(m_handle.get(), &m_part) == MPG123_OK;
}

bool Mp3Decoder::nextFrame()
{
    const int status = mpg123_framebyframe_next(m_handle.get());
    return status == MPG123_OK || status == MPG123_NEW_FORMAT;
}

/// Other data can look like a frame or two.
bool Mp3Decoder::hasFramesInARow()
{
    constexpr int framesTried = 16;
    constexpr int framesWanted = 4;
    constexpr int id3v1Bytes = 128;
    qint64 end = 0;
    int inARow = 0;
    for (int frame = 0; frame < framesTried && inARow < framesWanted; ++frame) {
        if (!nextFrame())
            return inARow > 0 && inARow == frame && end + id3v1Bytes >= m_part.size();
        inARow = mpg123_framepos(m_handle.get()) == end ? inARow + 1 : 1;
        end = m_part.position();
    }
    return inARow == framesWanted;
}

double Mp3Decoder::countSeconds(double enoughSeconds)
{
    double seconds = 0;
    for (restart(); seconds <= enoughSeconds && nextFrame();)
        seconds += mpg123_tpf(m_handle.get());
    // The frames also hold the encoder's delay and padding.
    return seconds - 2 * mpg123_tpf(m_handle.get());
}

bool Mp3Decoder::isPartOfAFrameAt(qint64 position)
{
    std::array<quint8, 2> sync{0, 0xff};
    m_part.seek(position, SEEK_SET);
    m_part.read(sync.data(), sync.size());
    return sync[0] == 0xff && sync[1] >= 0xe0;
}

bool Mp3Decoder::decode(const SampleSink& sink)
{
    // The delay of LAME and most other encoders, and that of the decoder.
    constexpr size_t usualDelayFrames = 576 + 529;
    mpg123_handle* handle = m_handle.get();
    size_t samplesToDrop = m_statedDelay < 0 ? 2 * usualDelayFrames : 0;
    mpg123_param(handle, m_statedDelay < 0 ? MPG123_REMOVE_FLAGS : MPG123_ADD_FLAGS, MPG123_GAPLESS, 0);
    restart();

    const auto take = [&](std::span<const float> stereo) { return sink(stereo, m_part.shareOfFileRead()); };
    std::optional<StereoConverter> converter;
    const off_t statedFrames = m_statedDelay < 0 ? 0 : mpg123_framelength(handle);
    long rate = 0;
    off_t frames = 0;
    qint64 end = 0;
    for (;;) {
        unsigned char* bytes = nullptr;
        size_t count = 0;
        const int status = mpg123_decode_frame(handle, nullptr, &bytes, &count);
        if (status != MPG123_OK && status != MPG123_NEW_FORMAT)
            break;
        long frameRate = 0;
        mpg123_getformat(handle, &frameRate, nullptr, nullptr);
        if (std::exchange(rate, frameRate) != frameRate) {
            if (converter && !converter->drainInto(take))
                return false;
            converter.emplace(static_cast<int>(rate), usualSpeakers(2, false));
        }
        frames = mpg123_tellframe(handle);
        end = m_part.position();
        const std::span samples(reinterpret_cast<const float*>(bytes), count / sizeof(float));
        const size_t dropped = std::min(samplesToDrop, samples.size());
        samplesToDrop -= dropped;
        if (!converter || !take(converter->convert(samples.subspan(dropped))))
            return false;
    }
    return converter && converter->drainInto(take) && frames + 2 >= statedFrames && !isPartOfAFrameAt(end);
}

} // namespace throughline
