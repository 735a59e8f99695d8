// What a song's file says about itself.
#pragma once

#include <QString>

namespace throughline {

/// Each is on one line, and empty if the file doesn't say.
struct SongTags {
    QString title;
    QString artist;
};

SongTags readSongTags(const QString& path);

enum class SoundFileKind { Mp3, Mp4, Flac, WindowsMedia, Other };

/// By its content.
SoundFileKind soundFileKind(const QString& path);

/// In seconds. All are 0 where the file doesn't say.
struct Mp4Lengths {
    double whole = 0;
    double delay = 0; ///< the encoder's, before the sound, as iTunes notes it
    double sound = 0; ///< as iTunes notes it: without the delay and the padding
    double padding = 0;
};

Mp4Lengths mp4Lengths(const QString& path);

} // namespace throughline
