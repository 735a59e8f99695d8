// A recorded run: all that is needed to play it again, and what its player had to say.
#pragma once

#include "audio/live_analyser.h"
#include "core/progress.h"
#include "game/play.h"
#include "level/outside_files.h"

#include <QDateTime>
#include <QJsonObject>

namespace throughline {

struct Note {
    Tick tick = 0;
    QString text;       ///< empty for a moment that is marked, but not yet written up
    QByteArray picture; ///< JPEG; may be empty
    bool done = false;

    bool operator==(const Note&) const = default;
};

struct RunResult {
    Outcome outcome = Outcome::Alive;
    std::int64_t score = 0;
    int damage = 0;
    std::uint64_t hash = 0;

    static RunResult of(const RunState& runState)
    {
        return {runState.outcome, runState.total.score, runState.total.damage, runState.hash};
    }
    bool operator==(const RunResult&) const = default;
};

/// The beat, the bar and the tempo that a microphone gave, a byte each. Its bands and levels are never kept, since
/// speech can be made out from them.
struct HeardSample {
    Tick tick = 0;
    std::uint8_t beat = 0;
    std::uint8_t phase = 0;
    std::uint8_t bar = 0;
    std::uint8_t bpm = 0;
    /// The bands and levels of a run from version 0.1, which kept them. They are shown, and never written again.
    QByteArray oldFeatures;

    static HeardSample of(Tick tick, const Hearing& hearing);
    Hearing hearing() const;
    bool operator==(const HeardSample&) const = default;
};

struct Run {
    QString id; ///< 32 hexadecimal digits
    QDateTime started;
    QString tester;
    QString bot; ///< empty if a person played
    QJsonObject level;
    Named<QStringList> words; ///< of the lists that came from files, but for outside ones that were not allowed
    QString folder;           ///< where the level's files were; a report leaves it out
    GameSetup setup;
    Inputs inputs;
    /// The lowest byte of the hash after each tick's inputs, from the first tick up to `lastTick`.
    QByteArray trace;
    std::vector<HeardSample> heard;
    std::optional<RunResult> result; ///< none if the recording was cut off
    std::vector<Note> notes;
    QString file;          ///< the level's, or its pack's; a report leaves it out
    bool received = false; ///< it was taken in from a file
    QString difficulty = normalName;

    /// With a fresh id, and nothing played yet.
    static Run begun(const Level& level, const GameSetup& setup, const AllowedFiles& allowed);
    /// Whether it was played here, by this person.
    bool isOwn() const { return !received && tester.isEmpty() && bot.isEmpty(); }
    bool mayBePruned() const { return isOwn() && notes.empty(); }
    /// Whether it was played on that level, perhaps before edits. It goes by their ids; if one has none, by their
    /// files; and if its own file is not known or is gone, by their names.
    bool isOf(const QJsonObject& document, const QString& path) const;
    Tick lastTick() const { return setup.firstTick + trace.size(); }
    /// Nothing where the microphone was not the source.
    std::optional<Hearing> heardAt(Tick tick) const;
    bool operator==(const Run&) const = default;
};

/// Lets runs that have the same level, or the same words, hold one copy of them.
class SharedRunParts {
public:
    void share(Run& run);

private:
    QList<QJsonObject> m_levels;
    QList<QStringList> m_words;
};

/// The level as it was played, with the seed and the difficulty of the run, and its files looked for in `folder`.
struct PlayedLevel {
    std::shared_ptr<const Level> level;
    QStringList missingFiles;
};
PlayedLevel playedLevel(const Run& run, const QString& folder);
/// The level's document with the words of its files in it, so that it needs none of them.
QJsonObject withWordsInside(const Run& run);

/// The level's word files. They are the only files whose contents a run holds.
std::vector<AssetUse> wordFilesOf(const QJsonObject& document);

Run botRun(const Level& level, const GameSetup& setup, const Bot& bot, Tick end, const AllowedFiles& allowed = {},
           const ProgressCallback& progress = {});

QString outcomeName(Outcome outcome);
QString hashName(std::uint64_t hash);

} // namespace throughline
