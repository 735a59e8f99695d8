// The runs that are kept on this computer, and what a designer does with one.
#pragma once

#include "playtest/kept_run.h"
#include "workbench/workbench.h"

#include <QThreadPool>

class QWidget;

namespace throughline {

/// How long before a moment of interest a run is shown or played from.
inline constexpr Tick runUp = tickOf(4);

class RunLibrary : public QObject {
    Q_OBJECT

public:
    RunLibrary(Workbench& bench, QWidget* window);
    ~RunLibrary() override;

    /// Newest first.
    const KeptRuns& runs() const { return m_runs; }
    /// Each person's newest runs of that game, to fit a bot to. The designer is "me".
    std::map<QString, KeptRuns> runsByPerson(Mode mode) const;
    /// Takes in the runs of a report. Returns the id of the first with notes, or else the first; empty on failure.
    QString import(const QString& path);
    /// Ends any run that is being played, and waits until it is among the others.
    void takeInLastRun();
    void setNote(const Run& run, size_t index, const Note& note);
    void remove(const Run& run);

    /// Whether it was played on the open level, perhaps before edits.
    bool isOfOpenLevel(const Run& run) const;
    /// Where most of its level's files are: with the open level, or where it was played or found.
    QString folderFor(const Run& run) const;
    /// As it was played, or on the open level.
    enum class On { OwnLevel, OpenLevel };
    void watch(const Run& run, Tick tick, On level);
    /// A bot's run on the level that was studied, playing from a little before the tick.
    void watchBot(const std::shared_ptr<const Level>& level, const Bot& bot, std::int64_t seed, Tick tick);
    /// Test play of the open level, with the run's seed and difficulty, from a little before the tick.
    void playFrom(const Run& run, Tick tick);

Q_SIGNALS:
    void changed();
    void watching();

private:
    /// On the thread of `m_disk`.
    std::shared_ptr<const KeptRun> summarise(Run run);
    void handOver(const KeptRuns& kept);
    void keep(const std::shared_ptr<const KeptRun>& kept);
    void store(const Run& run);

    Workbench& m_bench;
    QWidget* m_window;
    KeptRuns m_runs;
    SharedRunParts m_parts; ///< only for `m_disk`
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_disk;
};

} // namespace throughline
