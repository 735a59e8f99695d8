// Decodes MP3 with libmpg123: to the end, however many files were joined to make it, and without the encoder's delay.
#pragma once

#include "audio/decoder.h"
#include "audio/file_part.h"

#include <memory>

struct mpg123_handle_struct;

namespace throughline {

class Mp3Decoder {
public:
    explicit Mp3Decoder(FilePart part);
    ~Mp3Decoder() = default;
    Q_DISABLE_COPY_MOVE(Mp3Decoder)

    bool isOpen() const { return m_isOpen; }
    /// The files that were joined to make it, as far as their headers tell. Each has a delay of its own.
    static std::vector<FilePart> recordingsIn(const FilePart& whole);
    /// Counts the frames, which is quick, but no further than `enoughSeconds`.
    double countSeconds(double enoughSeconds);
    /// False if the sound ended sooner than it should.
    bool decode(const SampleSink& sink);

private:
    bool restart();
    bool nextFrame();
    bool hasFramesInARow();
    bool isPartOfAFrameAt(qint64 position);

    FilePart m_part; ///< after a frame has been read, its position is that frame's end
    std::unique_ptr<mpg123_handle_struct, void (*)(mpg123_handle_struct*)> m_handle;
    bool m_isOpen = false;
    long m_statedDelay = -1; ///< only a header that states the delay is sure to state the length
};

} // namespace throughline
