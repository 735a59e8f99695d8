#include "audio/ogg_encoder.h"

#include "audio/song.h"

#include <vorbis/vorbisenc.h>

namespace throughline {
namespace {

/// libsndfile could do this, but it gives each stream a random number.
class VorbisEncoder {
public:
    VorbisEncoder()
    {
        constexpr float quality = 0.6F; // about 190 kbit/s
        vorbis_info_init(&m_info);
        vorbis_encode_init_vbr(&m_info, 2, sampleRate, quality);
        vorbis_analysis_init(&m_state, &m_info);
        vorbis_block_init(&m_state, &m_block);
        ogg_stream_init(&m_stream, 1);
        vorbis_comment noComment{};
        ogg_packet identity;
        ogg_packet comment;
        ogg_packet codebooks;
        vorbis_analysis_headerout(&m_state, &noComment, &identity, &comment, &codebooks);
        for (ogg_packet* header : {&identity, &comment, &codebooks})
            ogg_stream_packetin(&m_stream, header);
        takePages(ogg_stream_flush);
    }

    ~VorbisEncoder()
    {
        ogg_stream_clear(&m_stream);
        vorbis_block_clear(&m_block);
        vorbis_dsp_clear(&m_state);
        vorbis_info_clear(&m_info);
    }

    Q_DISABLE_COPY_MOVE(VorbisEncoder)

    /// No samples mark the end.
    void add(std::span<const float> stereo)
    {
        const auto frames = static_cast<int>(stereo.size() / 2);
        float** channels = vorbis_analysis_buffer(&m_state, frames);
        for (size_t sample = 0; sample < stereo.size(); ++sample)
            channels[sample % 2][sample / 2] = stereo[sample];
        vorbis_analysis_wrote(&m_state, frames);
        for (ogg_packet packet; vorbis_analysis_blockout(&m_state, &m_block) == 1;) {
            vorbis_analysis(&m_block, &packet);
            ogg_stream_packetin(&m_stream, &packet);
            takePages(ogg_stream_pageout);
        }
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    void takePages(int (*nextPage)(ogg_stream_state*, ogg_page*))
    {
        for (ogg_page page; nextPage(&m_stream, &page) != 0;) {
            m_bytes.append(QByteArrayView(page.header, page.header_len));
            m_bytes.append(QByteArrayView(page.body, page.body_len));
        }
    }

    vorbis_info m_info{};
    vorbis_dsp_state m_state{};
    vorbis_block m_block{};
    ogg_stream_state m_stream{};
    QByteArray m_bytes;
};

} // namespace

Result<QByteArray> convertedToOgg(const QString& path, const ProgressCallback& progress)
{
    VorbisEncoder encoder;
    const SampleSink encode = [&](std::span<const float> stereo, double share) {
        if (!stereo.empty())
            encoder.add(stereo);
        return !progress || progress(share);
    };
    return decodeStream(path, longestSongSeconds, encode).map([&](const Decoded&) {
        encoder.add({});
        return encoder.bytes();
    });
}

} // namespace throughline
