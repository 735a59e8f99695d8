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

} // namespace throughline
