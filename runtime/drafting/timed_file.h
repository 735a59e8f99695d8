// What a file of lyrics or notes says about a song, whichever format it is in. All times are seconds of the song.
#pragma once

#include "core/beat_grid.h"
#include "core/result.h"
#include "level/diagnostic.h"

namespace throughline {

struct SungWord {
    QString text;
    double at = 0;
    double end = 0;
    bool isStressed = false;
};

struct SungLine {
    std::vector<SungWord> words; ///< never empty

    QString text() const;
    double at() const { return words.front().at; }
    double end() const { return words.back().end; }
};

struct NoteTrack {
    struct Stroke {
        double at = 0;
        double strength = 0; ///< 0 to 1
    };

    QString name;
    std::vector<Stroke> strokes; ///< in order; a chord is one
};

struct SongSection {
    double at = 0;
    QString name;
};

struct TimedFile {
    QString format; ///< such as "LRC"
    QString title;
    QString artist;
    QString language; ///< a BCP 47 tag
    QString song;     ///< as the file names it
    std::vector<GridPoint> grid;
    bool isGridSure = false;     ///< otherwise it only spaces the file's notes, and a level's own grid is better
    std::vector<SungLine> lines; ///< in order
    std::vector<SongSection> sections;
    std::vector<NoteTrack> tracks;
    double end = 0;
    QStringList remarks; ///< on what was passed over or estimated
};

namespace limits {
inline constexpr int timedFileBytes = 4 << 20;
inline constexpr int sungWords = 10000;
inline constexpr double timedSeconds = 3600;
} // namespace limits

using ReadTimedFile = Result<TimedFile, Diagnostic>;

/// Whether a text that starts so is meant to be a timed file, although it may be a broken one.
bool hasTimes(const QByteArray& start);
/// The format is told from the contents, not from the name.
ReadTimedFile readTimedBytes(const QByteArray& bytes);
ReadTimedFile readTimedFile(const QString& path);

/// The song that a timed file names, if it lies in that file's own folder, perhaps in another format. Otherwise empty.
QString songNamedBy(const TimedFile& file, const QString& path);
/// A timed file with the song's name, or one in its folder that names it. Otherwise empty.
QString timedFileBeside(const QString& song);

} // namespace throughline
