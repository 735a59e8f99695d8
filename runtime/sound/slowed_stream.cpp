#include "sound/slowed_stream.h"

#include "audio/features.h"

#include <SoundTouch.h>

namespace throughline {

SlowedStream::SlowedStream(double rate, qint64 firstFrame)
    : m_stretcher(std::make_unique<soundtouch::SoundTouch>()), m_rate(rate), m_position(static_cast<double>(firstFrame))
{
    m_stretcher->setSampleRate(sampleRate);
    m_stretcher->setChannels(2);
    m_stretcher->setTempo(rate);
    // Short pieces keep a drum's stroke close to its time, which matters more here than a smooth tone.
    m_stretcher->setSetting(SETTING_SEQUENCE_MS, 32);
    m_stretcher->setSetting(SETTING_SEEKWINDOW_MS, 12);
    m_stretcher->setSetting(SETTING_USE_AA_FILTER, 0);
}

SlowedStream::~SlowedStream() = default;

void SlowedStream::put(std::span<const float> stereo)
{
    m_stretcher->putSamples(stereo.data(), static_cast<uint>(stereo.size() / 2));
}

qint64 SlowedStream::readyFrames() const
{
    return m_stretcher->numSamples();
}

void SlowedStream::take(std::span<float> stereo)
{
    m_position += m_rate * m_stretcher->receiveSamples(stereo.data(), static_cast<uint>(stereo.size() / 2));
}

} // namespace throughline
