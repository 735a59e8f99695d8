// The layout of a decoded song on disk: its samples as floats, then its analysis, then a trailer.
#pragma once

#include "audio/decoder.h"
#include "audio/song_analysis.h"

class QFileDevice;

namespace throughline {

/// Raise it when the layout, the decoding or the analysis changes.
inline constexpr int songFileVersion = 4;

struct SongRecord {
    Decoded decoded;
    SongAnalysis analysis;
};

bool appendSamples(QFileDevice& file, std::span<const float> stereo);
/// Zeros outside the song, and for whatever cannot be read.
void readSamples(QFileDevice& file, qint64 frames, qint64 firstFrame, std::span<float> stereo);

/// Completes a file that holds the samples.
bool appendRecord(QFileDevice& file, const SongRecord& record);
/// Nothing if any byte of the file has changed, or if cancelled.
std::optional<SongRecord> readRecord(QFileDevice& file, const ProgressCallback& progress);

} // namespace throughline
