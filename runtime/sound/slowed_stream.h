// Makes sound slower, and keeps its pitch.
#pragma once

#include <QtGlobal>

#include <memory>
#include <span>

namespace soundtouch {
class SoundTouch;
}

namespace throughline {

class SlowedStream {
public:
    /// The first sound that is put in will be that of `firstFrame`.
    SlowedStream(double rate, qint64 firstFrame);
    ~SlowedStream();

    double rate() const { return m_rate; }
    void put(std::span<const float> stereo);
    qint64 readyFrames() const;
    /// The frame that `take` will give next, as what was put in counts them.
    double position() const { return m_position; }
    void take(std::span<float> stereo);

private:
    std::unique_ptr<soundtouch::SoundTouch> m_stretcher;
    double m_rate;
    double m_position;
};

} // namespace throughline
