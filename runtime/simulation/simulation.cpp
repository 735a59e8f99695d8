#include "simulation/simulation.h"

#include "core/easing.h"

namespace throughline {
namespace {

Tick tickHolding(double seconds)
{
    return static_cast<Tick>(seconds * ticksPerSecond + 1e-6);
}

} // namespace

Simulation::Simulation(std::shared_ptr<const Level> level, const Driver& driver)
    : m_level(std::move(level)),
      m_playthrough(std::make_shared<const Rules>(rulesOf(*m_level)), driver),
      m_play(m_playthrough.at(0))
{
    restyle(m_level);
}

void Simulation::hearLevel()
{
    const Music& music = m_level->music;
    m_playlist = {.songStart = music.start};
    if (m_song && music.loop.value && music.start < m_song->seconds()) {
        const auto [from, to] = songLoopOf(*m_level, m_song->seconds());
        m_playlist.songLoop = {from, to};
    }
    m_storedGrid = BeatGrid(music.grid.empty() ? std::vector<GridPoint>{{music.start}} : music.grid);
    m_heardGrid.reset();
    if (!music.grid.empty())
        m_heardGrid.emplace(m_storedGrid);
    else if (m_song && !m_song->proposal().points.empty())
        m_heardGrid.emplace(m_song->proposal().points);
}

void Simulation::restyle(std::shared_ptr<const Level> level)
{
    if (const auto before = std::exchange(m_level, std::move(level));
        before != m_level && m_level->differsOnlyInMaterialsFrom(*before)) {
        m_board.evaluator().trim(SignalBoard::mostCompiled);
        advance(m_time);
        return;
    }
    const Playlist playlist = m_playlist;
    const std::optional<BeatGrid> grid = m_heardGrid;
    hearLevel();
    m_scene.reset(*m_level, game());
    if (m_board.setLevel(m_level, game().rules()) || playlist != m_playlist || grid != m_heardGrid)
        seek(m_time);
    else
        advance(m_time);
}

void Simulation::adopt(std::shared_ptr<const Level> level, Playthrough playthrough)
{
    m_playthrough = std::move(playthrough);
    m_play = m_playthrough.at(0);
    m_level = std::move(level);
    hearLevel();
    m_scene.reset(*m_level, game());
    m_board.setLevel(m_level, game().rules());
    seek(m_time);
}

void Simulation::setSong(std::shared_ptr<const Song> song)
{
    m_song = std::move(song);
    hearLevel();
    seek(m_time);
}

void Simulation::setSource(SoundSource source)
{
    m_source = source;
    seek(m_time);
}

void Simulation::setPins(const Pins& pins)
{
    m_board.setPins(pins);
    seek(m_time);
}

Surroundings Simulation::surroundingsAt(double seconds) const
{
    const double songTime = m_playlist.songTime(seconds);
    Surroundings around{
        {}, m_storedGrid.beatAt(songTime), m_storedGrid.barAt(songTime), m_simulated[0], m_simulated[1]};
    const SoundSource source = m_recordedRun ? SoundSource::Song : m_source;
    if (const auto recorded = m_recordedRun ? m_recordedRun->heardAt(tickHolding(seconds)) : std::nullopt) {
        around.heard = *recorded;
    } else if (source == SoundSource::Microphone) {
        around.heard = m_live;
    } else if (source == SoundSource::Song) {
        const Features features = m_song ? m_song->featuresAt(songTime) : Features();
        around.heard = m_heardGrid ? hearingOf(features, *m_heardGrid, songTime) : Hearing{features};
    }
    return around;
}

void Simulation::seek(double seconds)
{
    m_time = std::max(seconds, secondsOf(m_playthrough.driver().setup.firstTick));
    m_play = m_playthrough.at(tickHolding(m_time) - m_board.memory());
    m_board.forget();
    if (m_board.memory() > 0)
        m_board.remember({*m_level, game(), secondsOf(game().tick())}, surroundingsAt(secondsOf(game().tick())));
    advance(m_time);
    if (m_time == 0)
        m_cuesHeard = -1;
}

void Simulation::advance(double seconds, std::vector<SoundEvent>* sounds)
{
    m_time = std::max(m_time, seconds);
    stepTo(tickHolding(m_time), sounds);
    // A person's key counts from the moment that it is pressed, and not from the next tick.
    if (m_playthrough.driver().inputs)
        m_play.act();
    m_board.set(moment(), surroundingsAt(m_time));
    collectSounds(moment(), sounds);
}

void Simulation::stepTo(Tick tick, std::vector<SoundEvent>* sounds)
{
    while (game().tick() < tick) {
        m_play.step();
        m_playthrough.note(m_play);
        const Moment onTick{*m_level, game(), secondsOf(game().tick())};
        if (m_board.memory() > 0)
            m_board.remember(onTick, surroundingsAt(onTick.time));
        if (sounds != nullptr && game().runState().eventCount > m_eventsHeard) {
            m_board.set(onTick, surroundingsAt(onTick.time));
            collectSounds(onTick, sounds);
        }
    }
}

void Simulation::collectSounds(const Moment& moment, std::vector<SoundEvent>* sounds)
{
    const RunState& runState = game().runState();
    const std::span<const Event> unheard = runState.eventsSince(std::exchange(m_eventsHeard, runState.eventCount));
    const double position = CueSheet::positionOf(moment);
    if (sounds == nullptr && m_time == 0)
        return;
    const double lastPosition = std::exchange(m_cuesHeard, position);
    if (sounds == nullptr)
        return;
    for (const Event& event : unheard) {
        if (const std::optional<SoundEvent> sound = soundOf(event, moment, values()))
            sounds->push_back(*sound);
    }
    for (const CueSheet::Entry& entry : m_board.cues().between(lastPosition, position)) {
        if (!entry.cue.sound.isEmpty() && entry.cue.sound != u"none")
            sounds->push_back({entry.cue.sound});
    }
}

double Simulation::musicGain(bool withFadeOut)
{
    const double volume = std::clamp(values().value(m_level->music.volume), 0.0, 2.0);
    if (!withFadeOut || !game().isOver())
        return volume;
    const double over = m_time - secondsOf(game().runState().endTick);
    return m_level->music.fadeOut > 0 ? volume * (1 - clamp01(over / m_level->music.fadeOut)) : 0;
}

} // namespace throughline
