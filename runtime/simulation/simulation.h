// A level being played, as a function of game time. It has no clock and no device: the editor's preview,
// test play and the command line all move one of these.
#pragma once

#include "audio/playlist.h"
#include "audio/song.h"
#include "run/run.h"
#include "scene/scene.h"
#include "scene/sound_events.h"
#include "simulation/playthrough.h"

namespace throughline {

/// What the eq- signals listen to.
enum class SoundSource { Song, Microphone, Silence };

class Simulation {
public:
    Simulation(std::shared_ptr<const Level> level, const Driver& driver);

    /// For a level with the same rules: nothing is played again.
    void restyle(std::shared_ptr<const Level> level);
    /// Goes on from the same time in another run.
    void adopt(std::shared_ptr<const Level> level, Playthrough playthrough);

    void setSong(std::shared_ptr<const Song> song);
    void setSource(SoundSource source);
    /// What its microphone heard stands in for the source; where it has none, the song does. Null for none.
    void setRecordedRun(std::shared_ptr<const Run> run) { m_recordedRun = std::move(run); }
    void setPins(const Pins& pins);
    /// These two hold from the next move on.
    void setLiveHearing(const Hearing& hearing) { m_live = hearing; }
    void setSimulatedInput(double hit, double miss) { m_simulated = {hit, miss}; }

    /// Signals have the same values afterwards, whichever of the two led here.
    void seek(double seconds);
    /// Also takes up inputs that have been added for the current tick.
    void advance(double seconds, std::vector<SoundEvent>* sounds = nullptr);

    double time() const { return m_time; }
    const Level& level() const { return *m_level; }
    const std::shared_ptr<const Level>& sharedLevel() const { return m_level; }
    const Game& game() const { return m_play.game(); }
    Playthrough& playthrough() { return m_playthrough; }
    const Playthrough& playthrough() const { return m_playthrough; }
    const std::shared_ptr<const Song>& song() const { return m_song; }
    const Playlist& playlist() const { return m_playlist; }
    /// In song time: the stored grid, or else the one that the song suggests.
    const std::optional<BeatGrid>& heardGrid() const { return m_heardGrid; }
    Moment moment() const { return {*m_level, game(), m_time}; }
    Evaluator& values() { return m_board.evaluator(); }

    Frame frame(float aspect, const QString& showcase = {})
    {
        return m_scene.frameAt(moment(), m_board, aspect, showcase);
    }
    double musicGain(bool withFadeOut = true);

private:
    void hearLevel();
    Surroundings surroundingsAt(double seconds) const;
    void stepTo(Tick tick, std::vector<SoundEvent>* sounds);
    void collectSounds(const Moment& moment, std::vector<SoundEvent>* sounds);

    std::shared_ptr<const Level> m_level;
    Playthrough m_playthrough;
    Play m_play;
    double m_time = 0;
    SignalBoard m_board;
    Scene m_scene;

    std::shared_ptr<const Song> m_song;
    Playlist m_playlist;
    BeatGrid m_storedGrid;
    std::optional<BeatGrid> m_heardGrid;
    SoundSource m_source = SoundSource::Song;
    Hearing m_live;
    std::shared_ptr<const Run> m_recordedRun;
    std::array<double, 2> m_simulated{};

    std::int64_t m_eventsHeard = 0;
    double m_cuesHeard = -1;
};

} // namespace throughline
