// What a session is heard through, and listens to: the song, effects, the metronome and the microphone.
#pragma once

#include "session/clip_store.h"
#include "session/preferences.h"
#include "session/song_loader.h"
#include "simulation/simulation.h"
#include "sound/microphone.h"
#include "sound/speakers.h"

namespace throughline {

class SessionAudio : public QObject {
    Q_OBJECT
public:
    explicit SessionAudio(Simulation& simulation);

    SongLoader& songLoader() { return m_songLoader; }
    const SongLoader& songLoader() const { return m_songLoader; }
    Speakers& speakers() { return m_speakers; }
    /// Null unless it is the source.
    Microphone* microphone() const { return m_microphone.get(); }

    SoundSource source() const { return m_source; }
    void setSource(SoundSource source);
    void setMetronome(bool on);
    /// A click on the beat that each enemy is placed at.
    void setEnemyClicks(bool on);
    /// A built-in effect, or a path as the level has it.
    void playSound(const SoundEvent& sound);

    /// What depends on who plays.
    struct Setup {
        Loop loop;
        bool allowsClicks = true;
        std::optional<bool> hearsSong; ///< unless set, it does if the song is the source
    };

    // For the session and its transport.
    void usePreferences(const Preferences& preferences);
    /// Loads the song and the effects of the simulation's level.
    void loadLevel();
    void setSetup(const Setup& setup);
    /// Follows the level's volume at this moment.
    void updateVolume(bool withFadeOut);
    void start(double seconds, double rate);
    void stop();
    /// The game time that reaches the ear now, if a device has been playing since `start`.
    std::optional<double> heardSeconds() const;

Q_SIGNALS:
    /// The song or the source is another.
    void changed();
    void problemChanged();

private:
    void updateMixer();

    Simulation& m_simulation;
    Preferences m_preferences;
    SongLoader m_songLoader;
    ClipStore m_clips;
    AssetPaths m_soundPaths;
    Mixer m_mixer;
    Speakers m_speakers{m_mixer};
    std::unique_ptr<Microphone> m_microphone;
    SoundSource m_source = SoundSource::Song;
    Setup m_setup;
    bool m_metronome = false;
    bool m_enemyClicks = false;
    double m_rate = 1;
    bool m_fadesOut = true;
    int m_start = -1; ///< the mixer's number for the last start
};

} // namespace throughline
