// A simulation running in real time: its clock, its sound, and the hands of whoever plays.
#pragma once

#include "run/recorder.h"
#include "run/replay.h"
#include "session/clip_store.h"
#include "session/game_clock.h"
#include "session/preferences.h"
#include "session/song_loader.h"
#include "simulation/simulation.h"
#include "sound/microphone.h"
#include "sound/speakers.h"

namespace throughline {

/// A run that is looked at in place of the preview.
struct Replay {
    QString title;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Run> run;
    std::vector<Event> events;
    std::optional<Divergence> divergence;
    RunState end;
    Playthrough playthrough;

    /// The run on the level that it holds, or on another. It plays all of it, so keep it off the UI thread.
    static Replay of(const QString& title, const Run& run, std::shared_ptr<const Level> level,
                     const ProgressCallback& progress = {});
};

/// It is in preview, with a bot playing, except after `startRun` or `watch`, and until `backToPreview`.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(std::shared_ptr<const Level> level);
    ~Session() override;

    /// Another level altogether: it starts from the beginning.
    void open(std::shared_ptr<const Level> level);
    /// An edit. A change of look shows at once; a change of rules once another thread has played it through.
    void setLevel(std::shared_ptr<const Level> level);
    bool isCatchingUp() const { return m_pendingRules != nullptr; }

    Simulation& simulation() { return m_simulation; }
    SongLoader& songLoader() { return m_songLoader; }
    Speakers& speakers() { return m_speakers; }
    /// Null unless it is the source.
    Microphone* microphone() { return m_microphone.get(); }

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);
    /// Changes them, and saves them.
    void changePreferences(const std::function<void(Preferences&)>& change);
    SoundSource source() const { return m_source; }
    void setSource(SoundSource source);
    Skill bot() const { return m_bot; }
    void setBot(Skill bot);
    const Pins& pins() const { return m_pins; }
    void setPins(const Pins& pins);
    void setMetronome(bool on);
    /// Raises {in-h} or {in-m} and plays its sound, without touching the game.
    void simulate(Event::Kind hitOrMiss);
    /// A built-in effect, or a path as the level has it.
    void playSound(const SoundEvent& sound);

    void play();
    void pause();
    bool isPlaying() const { return m_playing; }
    void seek(double seconds);
    double time() const { return m_simulation.time(); }
    /// The game time at which an input event happened.
    double timeOf(quint64 timestamp);
    /// How long the preview lasts.
    double length() const;
    const Loop& loop() const { return m_loop; }
    void setLoop(const Loop& loop);
    /// Below 1 it is slow motion, and silent.
    void setRate(double rate);

    /// Hands the game to a person, from this moment of the preview, after a count-in.
    void startRun(double from, bool cannotLose = false);
    void startRun(const GameSetup& setup);
    void retryRun();
    /// From where the stage that is being played begins.
    void retryStage();
    /// A run pauses when a frame takes over a quarter of a second, unless this is turned off. Then the time counts.
    void setPausesOnStall(bool pauses) { m_pausesOnStall = pauses; }
    /// A frame that was slow because something was being loaded for it is no reason to pause. A run goes on from where
    /// it stood before that frame.
    void excuseStall();
    /// In a run: a batch of each kind that the level draws at some time, with nothing to see in it. Drawn during the
    /// count-in, they have their shaders compiled before a stage needs them.
    std::vector<Batch> shaderWarmupBatches() const;
    bool isInRun() const { return m_inputs != nullptr; }
    /// It has the run that is being played.
    Recorder& recorder() { return m_recorder; }
    /// Shows a recorded run, paused at that time. It can be played and scrubbed like the preview.
    void watch(Replay watched, double seconds);
    const std::optional<Replay>& currentReplay() const { return m_replay; }
    /// After a run, as it was before; after watching, at the same time.
    void backToPreview();
    /// Reaches the game only while a run is going. `timestamp` is the input event's.
    void input(const Input& input, quint64 timestamp = 0);
    void type(const QString& committedText, quint64 timestamp = 0);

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
    void soundProblemChanged();

private:
    static constexpr double longestStall = 0.25;

    struct Preview {
        Playthrough playthrough;
        double time = 0;
        bool wasPlaying = false;
    };

    void suspendPreview();
    void beginRun(const GameSetup& setup);
    void applyLevel();
    void simulatePreview(Rules rules);
    void adoptSimulatedPreview();
    bool isPastResult() const;
    /// Pauses a run that has not been updated for too long, and says whether it has.
    bool pauseIfStalled();
    void syncMusic();
    void syncGains();
    void startTransport();
    double readClock();
    void moveTo(double seconds);

    std::shared_ptr<const Level> m_level;
    Simulation m_simulation;
    Skill m_bot = Skill::Average;
    Pins m_pins;
    std::shared_ptr<const Rules> m_pendingRules;
    QFutureWatcher<std::shared_ptr<Playthrough>> m_survey;
    std::optional<Preview> m_suspendedPreview;
    std::shared_ptr<Inputs> m_inputs; ///< of the person who is playing
    Recorder m_recorder;
    std::optional<Replay> m_replay;

    Preferences m_preferences;
    SongLoader m_songLoader;
    ClipStore m_clips;
    AssetPaths m_soundPaths;
    Mixer m_mixer;
    Speakers m_speakers{m_mixer};
    std::unique_ptr<Microphone> m_microphone;
    SoundSource m_source = SoundSource::Song;
    bool m_metronome = false;
    std::array<double, 2> m_simulatedAt{-10, -10};

    GameClock m_clock;
    InputAges m_inputAges;
    Loop m_loop;
    double m_rate = 1;
    bool m_playing = false;
    bool m_pausesOnStall = true;
    int m_transportStart = -1;
    double m_updatedAt = 0;
    std::optional<double> m_countInEnds;
};

} // namespace throughline
