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

/// Empty unless it is cut off.
QString cutOffWarning(const Decoded& decoded, const QString& path);

struct DecodedClip {
    std::vector<float> samples;
    QString warning;
};

/// A whole short file. One that is longer than `mostSeconds` is an error.
Result<DecodedClip> decodeClip(const QString& path, double mostSeconds);

/// Whether it plays only where the system has a codec for it, as an M4A does.
bool needsSystemCodec(const QString& path);

} // namespace throughline
