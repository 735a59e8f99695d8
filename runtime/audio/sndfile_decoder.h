// Decodes WAV, FLAC, Ogg Vorbis, Opus and MP3 with libsndfile, reading through Qt so that any path works.
#pragma once

#include "audio/container.h"
#include "audio/decoder.h"
#include "audio/stereo_converter.h"

#include <sndfile.h>

namespace throughline {

class SndfileDecoder {
public:
    SndfileDecoder(QIODevice& file, const Container& container);
    ~SndfileDecoder();
    Q_DISABLE_COPY_MOVE(SndfileDecoder)

    bool isOpen() const;
    /// 0 if the header does not tell.
    double statedSeconds() const;
    /// False if the sound ended sooner than it should.
    bool decode(const SampleSink& sink);

private:
    qint64 byteCount() const;
    qint64 readBytes(char* bytes, qint64 count);
    std::vector<Speaker> speakers() const;

    QIODevice& m_file;
    const Container& m_container;
    qint64 m_position = 0;
    SF_INFO m_info{};
    SNDFILE* m_sound = nullptr;
};

} // namespace throughline
