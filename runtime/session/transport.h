// Moves a simulation along in real time: playing, pausing, seeking, the loop, slow motion, and a run's count-in.
#pragma once

#include "session/game_clock.h"
#include "session/session_audio.h"

namespace throughline {

class Transport : public QObject {
    Q_OBJECT
public:
    Transport(Simulation& simulation, SessionAudio& audio) : m_simulation(simulation), m_audio(audio) {}

    void play();
    void pause();
    bool isPlaying() const { return m_playing; }
    void seek(double seconds);
    /// The game time at which an input event happened.
    double timeOf(quint64 timestamp);
    const Loop& loop() const { return m_loop; }
    void setLoop(const Loop& loop);
    /// Below 1 it is slow motion, with the song at its pitch. Below a half it is silent.
    void setRate(double rate);

    /// A run pauses when a frame takes over a quarter of a second, unless this is turned off. Then the time counts.
    void setPausesOnStall(bool pauses) { m_pausesOnStall = pauses; }
    /// For a frame that was slow because something was being loaded for it. A run goes on from where it stood before
    /// that frame, and does not pause.
    void excuseStall();

    /// What depends on who plays.
    struct Setup {
        bool isLive = false;       ///< a person plays: there is a count-in, and no seeking, loop or slow motion
        std::optional<double> end; ///< it pauses there
        std::optional<bool> hearsSong;
    };

    // For the session and its run.
    void setSetup(const Setup& setup);
    /// 3, 2 or 1 during the count-in.
    std::optional<int> countIn() const;
    bool isRunning() const { return m_playing && !m_countInEnds; }
    /// Pauses a run that has not been updated for too long, and says whether it has.
    bool pauseIfStalled();
    /// Catches the game up with the clock.
    void update();
    /// Forward only, playing the sounds of what happens on the way.
    void advanceTo(double seconds);

Q_SIGNALS:
    /// Playing or paused, or the loop.
    void stateChanged();
    /// Emitted after a seek.
    void moved();

private:
    void startClock();
    Loop loopInForce() const { return m_setup.isLive ? Loop() : m_loop; }
    double rateInForce() const { return m_setup.isLive ? 1 : m_rate; }
    double time() const { return m_simulation.time(); }

    Simulation& m_simulation;
    SessionAudio& m_audio;
    Setup m_setup;
    GameClock m_clock;
    InputAges m_inputAges;
    Loop m_loop;
    double m_rate = 1;
    bool m_playing = false;
    bool m_pausesOnStall = true;
    double m_updatedAt = 0;
    std::optional<double> m_countInEnds;
};

} // namespace throughline
