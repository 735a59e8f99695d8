// Makes a whole level from a song.
#pragma once

#include "audio/song.h"
#include "audio/song_tags.h"
#include "drafting/timed_file.h"
#include "level/level.h"

namespace throughline {

struct DraftChoices {
    Mode mode = Mode::Tunnel;
    double wins = 0.6; ///< the share of the crowd on Normal. Easy and Hard aim halfway from it to all, and to none
    QString look;      ///< one of `lookNames`. If empty, one that suits the song
    std::int64_t seed = 1;
};

struct DraftSource {
    std::shared_ptr<const Song> song;
    SongTags tags;
    std::vector<TimedFile> timedFiles;
    /// A level that names the song. Its music, with any grid, and its name and other details are kept.
    QJsonObject level;
};

struct Draft {
    QJsonObject document;
    QStringList summary;  ///< a sentence each
    QStringList warnings; ///< what the designer should know
};

QStringList lookNames();

/// From the easiest: the name of each, and the share that it aims for.
std::vector<std::pair<QString, double>> draftedDifficulties(double wins);

struct FoundLyrics {
    QString name; ///< of its file
    TimedFile file;
};

std::optional<FoundLyrics> lyricsBeside(const QString& song);

/// Listens to it, and reads its tags. The level that it gives names it by that path.
Result<DraftSource> sourceOfSong(const QString& path, const ProgressCallback& progress = {});

/// At once, and only roughly as hard as was asked. It fails, with the reason, for a sound that makes no level.
/// `effort` is a factor on the number of enemies.
Result<Draft> roughDraft(const DraftSource& source, const DraftChoices& choices, double effort = 1);

/// As hard as was asked in each difficulty, as far as it can be. It also fails if it is cancelled.
Result<Draft> tunedDraft(const DraftSource& source, const DraftChoices& choices, const ProgressCallback& progress = {});

/// The same for a rough draft that has been edited since, whose rhythm is therefore kept.
Result<Draft> withDifficultiesTuned(Draft draft, const QString& folder, double wins,
                                    const ProgressCallback& progress = {});

} // namespace throughline
