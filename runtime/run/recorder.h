// Records a person's run as it goes, so that a crash loses no more than its last half second.
#pragma once

#include "run/run_file.h"

#include <QObject>
#include <QThreadPool>

namespace throughline {

class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder();
    ~Recorder() override;

    /// The level's own file, if it has one. Words from a file outside its folder stay out of a run unless allowed.
    void setFiles(const QString& level, const AllowedFiles& allowed)
    {
        m_levelFile = level;
        m_allowedFiles = allowed;
    }
    /// `inputs` grows as the person plays.
    void begin(const Level& level, const Game& game, std::shared_ptr<const Inputs> inputs);
    /// Call it whenever the game has moved. `heard` is given while a microphone is the source.
    void follow(const Game& game, const std::optional<Hearing>& heard = {});
    /// It is at the game's present tick, or its last.
    void addNote(const Game& game, const QString& text, const QByteArray& picture);
    /// A run in which no time has passed and no note was taken is dropped.
    void end(const Game& game);
    /// Waits until all is on disk.
    void flush() { m_writer.waitForDone(); }

Q_SIGNALS:
    /// The run is whole, and on disk unless `failed` has come before.
    void recorded(const throughline::Run& run);
    void failed(const QString& message);

private:
    void write();

    QString m_levelFile;
    AllowedFiles m_allowedFiles;
    Run m_run;
    RunProgress m_written;
    std::shared_ptr<const Inputs> m_inputs;
    std::optional<Play> m_follower; ///< gives the hash at each tick, where the live game may pass several at once
    QThreadPool m_writer;
    bool m_failed = false; ///< the writer's own: after a gap, no later line would make sense
};

} // namespace throughline
