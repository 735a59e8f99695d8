// A recorded run: all that is needed to play it again, and what its player had to say.
#pragma once

#include "audio/live_analyser.h"
#include "game/play.h"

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

    static RunResult of(const Standing& standing)
    {
        return {standing.outcome, standing.total.score, standing.total.damage, standing.hash};
    }
    bool operator==(const RunResult&) const = default;
};

/// The signals that a microphone gave, a byte each. The sound can't be made again from them.
struct HeardSample {
    static constexpr int size = Features::bandCount + 9;

    Tick tick = 0;
    std::array<std::uint8_t, size> values{};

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
    Named<QStringList> words; ///< of the lists that came from files
    QString folder;           ///< where the level's files were; a report leaves it out
    GameSetup setup;
    Inputs inputs;
    /// The lowest byte of the hash after each tick's inputs, from the first tick up to `lastTick`.
    QByteArray trace;
    std::vector<HeardSample> heard;
    std::optional<RunResult> result; ///< none if the recording was cut off
    std::vector<Note> notes;

    /// With a fresh id, and nothing played yet.
    static Run begun(const Level& level, const GameSetup& setup);
    Tick lastTick() const { return setup.firstTick + trace.size(); }
    /// Nothing where the microphone was not the source.
    std::optional<Hearing> heardAt(Tick tick) const;
    bool operator==(const Run&) const = default;
};

/// The level as it was played, with its seed that of the run and its files looked for in `folder`.
struct PlayedLevel {
    std::shared_ptr<const Level> level;
    QStringList missingFiles;
};
PlayedLevel playedLevel(const Run& run, const QString& folder);
/// The level's document with the words of its files in it, so that it needs none of them.
QJsonObject withWordsInside(const Run& run);

Run botRun(const Level& level, const GameSetup& setup, Skill bot, Tick end);

QString outcomeName(Outcome outcome);
QString hashName(std::uint64_t hash);

} // namespace throughline
