// A decoded and analysed piece of music.
#pragma once

#include "audio/song_file.h"

#include <memory>
#include <mutex>

class QFile;

namespace throughline {

inline constexpr double longestSongSeconds = 60 * 60;

/// Immutable, and safe to use from any thread.
class Song {
public:
    Song(std::unique_ptr<QFile> samples, SongRecord record, QString warning);
    ~Song();

    qint64 frames() const { return m_frames; }
    double seconds() const { return static_cast<double>(m_frames) / sampleRate; }

    /// Interleaved 48 kHz stereo from the cache on disk; zeros outside the song.
    void read(qint64 firstFrame, std::span<float> stereo) const;
    /// Zeros outside the song.
    Features featuresAt(double seconds) const { return m_features.at(seconds); }
    /// Over both channels, to the millisecond.
    Peak peak(double fromSeconds, double toSeconds) const { return m_waveform.peak(fromSeconds, toSeconds); }
    const BandLoudness& bandLoudness() const { return m_bandLoudness; }
    const GridProposal& proposal() const { return m_proposal; }
    const SongShape& shape() const { return m_shape; }
    /// Something that the designer should know although the song plays. Usually empty.
    QString warning() const { return m_warning; }

private:
    mutable std::mutex m_reading;
    std::unique_ptr<QFile> m_samples;
    qint64 m_frames;
    FeatureTrack m_features;
    Waveform m_waveform;
    BandLoudness m_bandLoudness;
    GridProposal m_proposal;
    SongShape m_shape;
    QString m_warning;
};

/// Blocks while it decodes and analyses, unless the cache has a file of the same content. If `cacheFolder` is empty
/// or cannot be written to, the song lives in a temporary file. Cancelling gives an error.
Result<std::shared_ptr<const Song>> loadSong(const QString& path, const QString& cacheFolder,
                                             const ProgressCallback& progress = {});

QString defaultSongCache();

} // namespace throughline
