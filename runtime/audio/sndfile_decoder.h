// Decodes WAV, AIFF, FLAC, Ogg Vorbis and Opus with libsndfile.
#pragma once

#include "audio/decoder.h"
#include "audio/file_part.h"
#include "audio/stereo_converter.h"

#include <sndfile.h>

namespace throughline {

class SndfileDecoder {
public:
    explicit SndfileDecoder(FilePart part);
    ~SndfileDecoder();
    Q_DISABLE_COPY_MOVE(SndfileDecoder)

    /// False for an MP3 too, in which libsndfile may silently stop early.
    bool isOpen() const;
    /// 0 if the header does not tell.
    double statedSeconds() const;
    /// False if the sound ended sooner than it should.
    bool decode(const SampleSink& sink);

private:
    std::vector<Speaker> speakers() const;

    FilePart m_part;
    SF_INFO m_info{};
    SNDFILE* m_sound = nullptr;
};

} // namespace throughline
