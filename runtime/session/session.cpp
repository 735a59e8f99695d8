#include "session/session.h"

#include "core/easing.h"
#include "level/assets.h"

#include <QtConcurrentRun>

namespace throughline {
namespace {

constexpr double countInStep = 0.5;
constexpr double secondsOnResultScreen = 6;

QStringList soundsIn(const Level& level)
{
    QStringList names;
    const auto add = [&](const Sounds& all) {
        for (const Sound* one : {&all.hit, &all.miss, &all.kill, &all.damage, &all.stage, &all.win, &all.loss})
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

} // namespace

Session::Session(std::shared_ptr<const Level> level)
    : m_level(std::move(level)), m_simulation(m_level, Driver::preview(m_level->seed, Skill::Average))
{
    connect(&m_survey, &QFutureWatcherBase::finished, this, &Session::adoptSimulatedPreview);
    connect(&m_speakers, &Speakers::problemChanged, this, &Session::soundProblemChanged);
    connect(&m_songLoader, &SongLoader::changed, this, [this] {
        m_simulation.setSong(m_songLoader.song());
        syncMusic();
        Q_EMIT changed();
    });
    setPreferences(Preferences::load());
    open(m_level);
}

Session::~Session()
{
    m_recorder.end(m_simulation.game());
    m_survey.cancel();
    m_survey.waitForFinished();
}

void Session::open(std::shared_ptr<const Level> level)
{
    backToPreview();
    m_level = std::move(level);
    m_loop = {};
    const auto rules = std::make_shared<const Rules>(rulesOf(*m_level));
    m_simulation.seek(0);
    m_simulation.adopt(m_level, {rules, Driver::preview(m_level->seed, m_bot)});
    applyLevel();
    simulatePreview(*rules);
    seek(0);
    Q_EMIT stateChanged();
}

void Session::setLevel(std::shared_ptr<const Level> level)
{
    if (m_replay)
        backToPreview();
    Rules rules = rulesOf(*level);
    const bool sameRun = rules == m_simulation.game().rules() && level->seed == m_level->seed;
    const bool samePending = m_pendingRules && rules == *m_pendingRules && level->seed == m_level->seed;
    m_level = std::move(level);
    if (!sameRun)
        backToPreview();
    if (sameRun && (m_inputs || m_simulation.game().setup().seed == m_level->seed)) {
        m_simulation.restyle(m_level);
        applyLevel();
    }
    if (m_pendingRules ? !samePending : !sameRun)
        simulatePreview(std::move(rules));
}

void Session::applyLevel()
{
    const Level& level = m_simulation.level();
    m_soundPaths.clear();
    for (const QString& name : soundsIn(level))
        m_clips.prepare(m_soundPaths.resolve(level, name));
    m_songLoader.load(level.music.file.isEmpty() ? QString() : resolveAsset(level.folder, level.music.file));
    syncMusic();
    Q_EMIT changed();
}

void Session::simulatePreview(Rules rules)
{
    m_survey.cancel();
    m_pendingRules = std::make_shared<const Rules>(std::move(rules));
    m_survey.setFuture(QtConcurrent::run([rules = m_pendingRules, driver = Driver::preview(m_level->seed, m_bot),
                                          now = tickOf(time())](QPromise<std::shared_ptr<Playthrough>>& promise) {
        auto playthrough = std::make_shared<Playthrough>(rules, driver);
        playthrough->survey(now, [&](double) { return !promise.isCanceled(); });
        promise.addResult(playthrough);
    }));
}

void Session::adoptSimulatedPreview()
{
    if (m_survey.isCanceled() || !m_pendingRules)
        return;
    m_pendingRules.reset();
    if (m_suspendedPreview) {
        m_suspendedPreview->playthrough = std::move(*m_survey.result());
        return;
    }
    m_simulation.adopt(m_level, std::move(*m_survey.result()));
    applyLevel();
    Q_EMIT previewSimulated();
}

void Session::syncMusic()
{
    Playlist playlist = m_simulation.playlist();
    playlist.gameLoop = m_inputs ? Loop() : m_loop;
    const bool songIsHeard = m_replay ? m_replay->run->heard.empty() : m_source == SoundSource::Song;
    m_mixer.setMusic(songIsHeard ? m_simulation.song() : nullptr, playlist);
    m_mixer.setMetronome(m_simulation.heardGrid().value_or(BeatGrid(std::vector{GridPoint{playlist.songStart}})),
                         m_metronome && !m_inputs ? m_clips.find("click") : nullptr);
    syncGains();
}

void Session::syncGains()
{
    // The ear hears loudness roughly as the square of a slider's travel.
    const auto gainOf = [&](double volume) { return m_preferences.muted ? 0 : volume * volume; };
    m_mixer.setGains(
        {gainOf(m_preferences.musicVolume) * m_simulation.musicGain(!isPastResult() && (m_inputs || !m_loop.isSet())),
         gainOf(m_preferences.effectsVolume)});
}

void Session::setPreferences(const Preferences& preferences)
{
    const bool otherMicrophone = preferences.microphone != m_preferences.microphone;
    m_preferences = preferences;
    m_speakers.choose(preferences.speakers);
    if (otherMicrophone)
        m_microphone.reset();
    setSource(m_source);
}

void Session::changePreferences(const std::function<void(Preferences&)>& change)
{
    // The other program may have changed some since.
    Preferences preferences = Preferences::load();
    change(preferences);
    setPreferences(preferences);
    preferences.save();
}

void Session::setSource(SoundSource source)
{
    if (source != SoundSource::Microphone) {
        m_microphone.reset();
    } else if (!m_microphone) {
        m_microphone = std::make_unique<Microphone>(m_preferences.microphone);
        connect(m_microphone.get(), &Microphone::statusChanged, this, &Session::soundProblemChanged);
    }
    if (m_microphone)
        m_microphone->setSensitivity(m_preferences.sensitivity);
    if (std::exchange(m_source, source) != source)
        m_simulation.setSource(source);
    syncMusic();
    Q_EMIT soundProblemChanged();
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

void Session::setBot(Skill bot)
{
    if (m_replay)
        backToPreview();
    m_bot = bot;
    simulatePreview(rulesOf(*m_level));
}

void Session::setPins(const Pins& pins)
{
    m_pins = pins;
    if (!m_suspendedPreview)
        m_simulation.setPins(pins);
    Q_EMIT changed();
}

void Session::setMetronome(bool on)
{
    m_metronome = on;
    syncMusic();
}

void Session::simulate(Event::Kind hitOrMiss)
{
    m_simulatedAt.at(hitOrMiss == Event::Kind::Hit ? 0 : 1) = steadySeconds();
    const bool crash = hitOrMiss == Event::Kind::Miss && m_simulation.game().field() != nullptr;
    if (const auto sound =
            soundOf({crash ? Event::Kind::Damage : hitOrMiss}, m_simulation.moment(), m_simulation.values()))
        playSound(*sound);
    Q_EMIT changed();
}

void Session::playSound(const SoundEvent& sound)
{
    m_mixer.play(m_clips.find(m_soundPaths.resolve(m_simulation.level(), sound.sound)), sound.volume, sound.pitch);
    m_speakers.wake();
}

void Session::startTransport()
{
    m_updatedAt = steadySeconds();
    m_clock.start(time(), m_updatedAt, m_inputs ? 1 : m_rate);
    m_transportStart = -1;
    if (m_rate < 1 && !m_inputs) {
        m_mixer.stop();
        return;
    }
    syncMusic();
    m_transportStart = m_mixer.start(time());
    m_speakers.wake();
}

void Session::play()
{
    if (m_replay && !m_playing && time() >= length())
        seek(0);
    if (std::exchange(m_playing, true))
        return;
    if (m_inputs)
        m_countInEnds = steadySeconds() + 3 * countInStep;
    else
        startTransport();
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

void Session::pause()
{
    if (!std::exchange(m_playing, false))
        return;
    m_countInEnds.reset();
    m_mixer.stop();
    // The release of a held key would not reach a paused game.
    if (m_inputs && m_simulation.game().field() != nullptr)
        m_inputs->push_back({m_simulation.game().tick(), {Input::Kind::Climb, 0}});
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

void Session::seek(double seconds)
{
    if (m_inputs)
        return;
    m_simulation.seek(m_replay ? std::min(seconds, length()) : seconds);
    if (m_playing)
        startTransport();
    Q_EMIT changed();
}

double Session::length() const
{
    // A run that has ended goes on to its result screen.
    if (m_replay) {
        const RunState& end = m_replay->end;
        return secondsOf(end.tick) + (end.outcome == Outcome::Alive ? 0 : 2);
    }
    const Playthrough& preview = m_suspendedPreview ? m_suspendedPreview->playthrough : m_simulation.playthrough();
    const TunnelRules* tunnel = preview.rules().tunnel();
    return std::max(tunnel != nullptr ? tunnel->seconds() : 1, secondsOf(preview.length().value_or(0)));
}

void Session::setLoop(const Loop& loop)
{
    m_loop = loop;
    syncMusic();
    seek(loop.isSet() && m_playing && time() >= loop.to ? loop.from : time());
    Q_EMIT stateChanged();
}

void Session::setRate(double rate)
{
    m_rate = rate;
    seek(time());
}

double Session::readClock()
{
    std::optional<double> heard = m_speakers.heardSeconds(m_transportStart);
    if (heard)
        *heard -= m_preferences.audioOffset;
    return m_clock.read(steadySeconds(), heard);
}

double Session::timeOf(quint64 timestamp)
{
    const double age = m_inputAges.ageOf(timestamp, steadySeconds());
    return m_playing && !m_countInEnds ? (m_inputs ? Loop() : m_loop).wrap(readClock() - age) : time();
}

void Session::moveTo(double seconds)
{
    std::vector<SoundEvent> sounds;
    const bool audible = m_playing && seconds - time() < longestStall && (m_rate == 1 || m_inputs);
    m_simulation.advance(seconds, audible ? &sounds : nullptr);
    for (const SoundEvent& sound : sounds)
        playSound(sound);
}

void Session::update()
{
    const double now = steadySeconds();
    m_simulation.setLiveHearing(m_microphone ? m_microphone->hearing() : Hearing());
    // Held for a moment at 1, so that a frame shows it in full however slowly frames come.
    const auto simulated = [&](double at) { return pulse(std::max(0.0, now - at - 0.08), inputPulseSeconds); };
    m_simulation.setSimulatedInput(simulated(m_simulatedAt[0]), simulated(m_simulatedAt[1]));
    if (m_countInEnds && now >= *m_countInEnds) {
        m_countInEnds.reset();
        startTransport();
    }
    if (pauseIfStalled())
        return;
    const bool running = m_playing && !m_countInEnds;
    m_updatedAt = now;
    const bool wasPastResult = isPastResult();
    const double wanted = running ? std::min(timeOf(0), m_replay ? length() : 1e12) : time();
    if (wanted < time() - 0.005)
        m_simulation.seek(wanted);
    moveTo(wanted);
    syncGains();
    if (m_inputs)
        m_recorder.follow(m_simulation.game(), m_microphone ? std::optional(m_microphone->hearing()) : std::nullopt);
    if (m_replay && wanted >= length())
        pause();
    // The preview starts again after its result. Someone who has jumped beyond that is listening to the song.
    const bool songIsOver =
        !m_simulation.song() || m_simulation.playlist().songTime(time()) >= m_simulation.song()->seconds();
    if (running && isPastResult() && !m_loop.isSet() && (!wasPastResult || songIsOver))
        seek(0);
}

bool Session::isPastResult() const
{
    const Game& game = m_simulation.game();
    return !m_suspendedPreview && game.isOver() && time() > secondsOf(game.runState().endTick) + secondsOnResultScreen;
}

Frame Session::frame(float aspect)
{
    update();
    Frame frame = m_simulation.frame(aspect);
    if (m_countInEnds)
        frame.hud->notice = QString::number(
            std::clamp(static_cast<int>(std::ceil((*m_countInEnds - steadySeconds()) / countInStep)), 1, 3));
    else if (m_inputs && !m_playing && !m_simulation.game().isOver())
        frame.hud->notice = tr("Paused");
    if (isPastResult()) {
        frame.hud->resultOpacity = 0;
        frame.hud->hint = tr("The level has ended. Longer stages would reach this far.");
    }
    // A pause is no time to read ahead in.
    if (m_inputs && !m_playing)
        frame.labels.clear();
    return frame;
}

bool Session::isMoving() const
{
    return m_playing || m_microphone || steadySeconds() - std::ranges::max(m_simulatedAt) < 2 * inputPulseSeconds;
}

} // namespace throughline
