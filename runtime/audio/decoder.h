// Turns a sound file of any format, rate and channel count into interleaved 48 kHz stereo.
#pragma once

#include "core/result.h"

#include <functional>
#include <span>
#include <vector>

namespace throughline {

/// Takes the next samples and an estimate of the share done. Returns false to stop the decoding.
using SampleSink = std::function<bool(std::span<const float> stereo, double shareDone)>;

struct Decoded {
    qint64 frames = 0;
    bool cutOff = false; ///< the file ends, or is damaged, before its sound does
};

/// The quick checks alone: the file can be read, is not empty, and its header does not say that it is too long.
Result<void> checkSoundFile(const QString& path, double mostSeconds);

/// Blocks until the sink has had the whole file. The samples are finite. Qt resource paths work too.
Result<Decoded> decodeStream(const QString& path, double mostSeconds, const SampleSink& sink);

/// A whole short file. One that is longer than `mostSeconds`, or cut off, is an error.
Result<std::vector<float>> decodeClip(const QString& path, double mostSeconds);

} // namespace throughline
