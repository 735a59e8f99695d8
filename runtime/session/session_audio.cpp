#include "session/session_audio.h"

#include "level/assets.h"

namespace throughline {
namespace {

QStringList soundsIn(const Level& level)
{
    QStringList names;
    const auto add = [&](const Sounds& all) {
        for (const Sound* one : {&all.hit, &all.miss, &all.kill, &all.damage, &all.stage, &all.win, &all.loss,
                                 &all.note, &all.shield, &all.shieldLost, &all.heal, &all.gate, &all.warning})
            names << one->sound;
    };
    add(level.sounds);
    for (const auto& [name, enemy] : level.enemies)
        add(enemy.sounds);
    for (const Stage& stage : level.stages) {
        add(stage.sounds);
        for (const Cue& cue : stage.cues)
            names << cue.sound;
    }
    names.removeIf([](const QString& name) { return name.isEmpty() || name == u"none"; });
    names.removeDuplicates();
    return names;
}

std::vector<double> enemyTimes(const Game& game)
{
    std::vector<double> times;
    if (game.tunnel() == nullptr)
        return times;
    for (const Spawn& spawn : game.tunnel()->schedule().spawns)
        times.push_back(secondsOf(spawn.tickOfItsBeat()));
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

} // namespace

SessionAudio::SessionAudio(Simulation& simulation) : m_simulation(simulation)
{
    connect(&m_speakers, &Speakers::problemChanged, this, &SessionAudio::problemChanged);
    connect(&m_songLoader, &SongLoader::changed, this, [this] {
        m_simulation.setSong(m_songLoader.song());
        updateMixer();
        Q_EMIT changed();
    });
}

void SessionAudio::usePreferences(const Preferences& preferences)
{
    if (preferences.microphone != m_preferences.microphone)
        m_microphone.reset();
    m_preferences = preferences;
    m_speakers.choose(preferences.speakers);
    setSource(m_source);
}

void SessionAudio::setSource(SoundSource source)
{
    if (source != SoundSource::Microphone) {
        m_microphone.reset();
    } else if (!m_microphone) {
        m_microphone = std::make_unique<Microphone>(m_preferences.microphone);
        connect(m_microphone.get(), &Microphone::statusChanged, this, &SessionAudio::problemChanged);
    }
    if (m_microphone)
        m_microphone->setSensitivity(m_preferences.sensitivity);
    if (source != m_source)
        m_simulation.setSource(source);
    m_source = source;
    updateMixer();
    Q_EMIT problemChanged();
    Q_EMIT changed();
}

void SessionAudio::setMetronome(bool on)
{
    m_metronome = on;
    updateMixer();
}

void SessionAudio::setEnemyClicks(bool on)
{
    m_enemyClicks = on;
    updateMixer();
}

void SessionAudio::playSound(const SoundEvent& sound)
{
    m_mixer.play(m_clips.find(m_soundPaths.resolve(m_simulation.level(), sound.sound)), sound.volume, sound.pitch);
    m_speakers.wake();
}

void SessionAudio::loadLevel()
{
    const Level& level = m_simulation.level();
    m_soundPaths.clear();
    for (const QString& name : soundsIn(level))
        m_clips.prepare(m_soundPaths.resolve(level, name));
    m_songLoader.load(level.music.file.isEmpty() ? QString() : resolveAsset(level.folder, level.music.file));
    updateMixer();
}

void SessionAudio::setSetup(const Setup& setup)
{
    m_setup = setup;
    updateMixer();
}

void SessionAudio::updateMixer()
{
    Playlist playlist = m_simulation.playlist();
    playlist.gameLoop = m_setup.loop;
    const bool hearsSong = m_setup.hearsSong.value_or(m_source == SoundSource::Song);
    m_mixer.setMusic(hearsSong ? m_simulation.song() : nullptr, playlist);
    m_mixer.setMetronome(m_simulation.heardGrid().value_or(BeatGrid(std::vector{GridPoint{playlist.songStart}})),
                         m_metronome && m_setup.allowsClicks ? m_clips.find("click") : nullptr);
    if (m_enemyClicks && m_setup.allowsClicks)
        m_mixer.setClicks(enemyTimes(m_simulation.game()), m_clips.find("click"));
    else
        m_mixer.setClicks({}, nullptr);
    updateVolume(m_fadesOut);
}

void SessionAudio::updateVolume(bool withFadeOut)
{
    m_fadesOut = withFadeOut;
    // The ear hears loudness roughly as the square of a slider's travel.
    const auto gainOf = [&](double volume) { return m_preferences.muted ? 0 : volume * volume; };
    const double level = m_simulation.musicGain(withFadeOut && !m_setup.loop.isSet());
    m_mixer.setGains({gainOf(m_preferences.musicVolume) * level, gainOf(m_preferences.effectsVolume)});
}

void SessionAudio::start(double seconds, double rate)
{
    updateMixer();
    m_rate = rate;
    m_start = m_mixer.start(seconds, rate);
    m_speakers.wake();
}

void SessionAudio::stop()
{
    m_start = -1;
    m_mixer.stop();
}

std::optional<double> SessionAudio::heardSeconds() const
{
    const std::optional<double> played = m_speakers.heardSeconds(m_start);
    return played ? std::optional(*played - m_preferences.audioOffset * m_rate) : std::nullopt;
}

} // namespace throughline
