// A level running in real time: its transport, its sound, and the preview, run or replay that is going on.
#pragma once

#include "run/recorder.h"
#include "session/live_run.h"
#include "session/preview.h"
#include "session/watched_replay.h"

namespace throughline {

/// It shows the preview, except after `startRun` or `watch`, and until `backToPreview`.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(std::shared_ptr<const Level> level);
    ~Session() override;

    /// Another level altogether: it starts from the beginning.
    void open(std::shared_ptr<const Level> level);
    /// An edit. A change of look shows at once; a change of rules once another thread has played it through.
    void setLevel(std::shared_ptr<const Level> level);
    bool isCatchingUp() const { return m_preview.pendingRules() != nullptr; }

    Simulation& simulation() { return m_simulation; }
    const Simulation& simulation() const { return m_simulation; }
    Transport& transport() { return m_transport; }
    SessionAudio& audio() { return m_audio; }
    const SessionAudio& audio() const { return m_audio; }
    Recorder& recorder() { return m_recorder; }
    double time() const { return m_simulation.time(); }
    /// How long the replay lasts, or else the preview.
    double length() const;

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);
    /// Changes them, and saves them.
    void changePreferences(const std::function<void(Preferences&)>& change);

    const QString& difficulty() const { return m_level->playedAt.name; }
    Skill bot() const { return m_preview.bot(); }
    void setBot(Skill bot);
    const Pins& pins() const { return m_pins; }
    void setPins(const Pins& pins);
    /// A material that the preview holds up to the camera. Empty for none.
    void setShowcase(const QString& material);
    /// Raises {in-h} or {in-m} and plays its sound, without touching the game.
    void simulate(Event::Kind hitOrMiss);

    /// Hands the game to a person, from this moment of the preview, after a count-in.
    void startRun(double from, bool cannotLose = false);
    void startRun(const GameSetup& setup);
    void retryRun();
    /// Null unless a person is playing.
    LiveRun* run() { return std::get_if<LiveRun>(&m_activity); }
    bool isInRun() const { return std::holds_alternative<LiveRun>(m_activity); }
    /// Shows a recorded run, paused at that time. It can be played and scrubbed like the preview.
    void watch(Replay replay, double seconds);
    /// Null unless one is being watched.
    const Replay* currentReplay() const { return std::get_if<Replay>(&m_activity); }
    /// After a run, as it was before; after watching, at the same time.
    void backToPreview();

    /// Catches the game up with the clock, and plays what has happened.
    void update();
    Frame frame(float aspect);
    /// Whether the next frame may differ although nobody does anything.
    bool isMoving() const;

Q_SIGNALS:
    /// The picture is no longer as last drawn.
    void changed();
    /// Playing or paused, in a run or not, the source, the loop or the preferences.
    void stateChanged();
    /// Emitted after the preview has been simulated again.
    void previewSimulated();

private:
    struct Previewing {};

    bool isPreviewing() const { return std::holds_alternative<Previewing>(m_activity); }
    void suspendPreview();
    void beginRun(const GameSetup& setup);
    void simulatePreview(Rules rules);
    void applyLevel();
    bool isPastResult() const;

    std::shared_ptr<const Level> m_level;
    Preferences m_preferences;
    Simulation m_simulation;
    SessionAudio m_audio{m_simulation};
    Transport m_transport{m_simulation, m_audio};
    Preview m_preview;
    std::variant<Previewing, LiveRun, Replay> m_activity;
    Recorder m_recorder;
    Pins m_pins;
    QString m_showcase;
    std::array<double, 2> m_simulatedAt{-10, -10};
};

} // namespace throughline
