#include "session/session.h"

#include "core/easing.h"
#include "core/steady_clock.h"
#include "level/key_spec.h"

#include <QRandomGenerator>

namespace throughline {
namespace {

/// For the time until a preview has been simulated. A tunnel with very many enemies has none in it.
std::shared_ptr<const Rules> quickStandIn(const std::shared_ptr<const Rules>& rules)
{
    if (rules->tunnel() == nullptr || !rules->tunnel()->isSlowToSchedule())
        return rules;
    TunnelRules empty = *rules->tunnel();
    for (TunnelStage& stage : empty.stages)
        stage.waves.clear();
    return std::make_shared<const Rules>(Rules{rules->health, std::move(empty)});
}

} // namespace

Session::Session(std::shared_ptr<const Level> level)
    : m_level(std::move(level)), m_simulation(m_level, Driver::preview(m_level->seed, Skill::Average))
{
    connect(&m_preview, &Preview::simulated, this, [this](Playthrough& playthrough) {
        m_simulation.adopt(m_level, std::move(playthrough));
        applyLevel();
        Q_EMIT previewSimulated();
    });
    connect(&m_transport, &Transport::stateChanged, this, [this] {
        if (isInRun() && !m_transport.isPlaying())
            run()->releaseKeys();
    });
    connect(&m_transport, &Transport::stateChanged, this, &Session::stateChanged);
    connect(&m_audio, &SessionAudio::changed, this, &Session::stateChanged);
    connect(&m_transport, &Transport::moved, this, &Session::changed);
    connect(this, &Session::stateChanged, this, &Session::changed);
    setPreferences(Preferences::load());
    open(m_level);
}

Session::~Session()
{
    m_recorder.end(m_simulation.game());
}

void Session::open(std::shared_ptr<const Level> level)
{
    backToPreview();
    m_level = std::move(level);
    const auto rules = std::make_shared<const Rules>(rulesOf(*m_level));
    m_simulation.seek(0);
    m_simulation.adopt(m_level, {quickStandIn(rules), Driver::preview(m_level->seed, bot())});
    applyLevel();
    m_preview.simulate(rules, m_level->seed, 0);
    m_transport.setLoop({});
}

void Session::setLevel(std::shared_ptr<const Level> level)
{
    if (currentReplay() != nullptr)
        backToPreview();
    if (level->differsOnlyInMaterialsFrom(m_simulation.level()) && level->differsOnlyInMaterialsFrom(*m_level)) {
        m_level = std::move(level);
        m_simulation.restyle(m_level);
        Q_EMIT changed();
        return;
    }
    Rules rules = rulesOf(*level);
    const Rules* pending = m_preview.pendingRules();
    const bool isAsShown = rules == m_simulation.game().rules() && level->seed == m_level->seed;
    const bool isAsPending = pending != nullptr && rules == *pending && level->seed == m_level->seed;
    const bool needsSimulating = pending != nullptr ? !isAsPending : !isAsShown;
    m_level = std::move(level);
    if (!isAsShown)
        backToPreview();
    if (isAsShown && (isInRun() || m_simulation.game().setup().seed == m_level->seed)) {
        m_simulation.restyle(m_level);
        applyLevel();
    }
    if (needsSimulating)
        simulatePreview(std::move(rules));
}

void Session::applyLevel()
{
    m_audio.loadLevel();
    Q_EMIT changed();
}

void Session::simulatePreview(Rules rules)
{
    m_preview.simulate(std::make_shared<const Rules>(std::move(rules)), m_level->seed, tickOf(time()));
}

double Session::length() const
{
    if (const Replay* replay = currentReplay())
        return replay->seconds();
    return (m_preview.suspended ? m_preview.suspended->playthrough : m_simulation.playthrough()).seconds();
}

void Session::setPreferences(const Preferences& preferences)
{
    m_preferences = preferences;
    m_audio.usePreferences(preferences);
}

void Session::changePreferences(const std::function<void(Preferences&)>& change)
{
    // The other program may have changed some since.
    Preferences preferences = Preferences::load();
    change(preferences);
    setPreferences(preferences);
    preferences.save();
}

void Session::setBot(Skill bot)
{
    if (currentReplay() != nullptr)
        backToPreview();
    m_preview.setBot(bot);
    simulatePreview(rulesOf(*m_level));
}

void Session::setPins(const Pins& pins)
{
    m_pins = pins;
    if (isPreviewing())
        m_simulation.setPins(pins);
    Q_EMIT changed();
}

void Session::setShowcase(const QString& material)
{
    if (std::exchange(m_showcase, material) != material)
        Q_EMIT changed();
}

void Session::simulate(Event::Kind hitOrMiss)
{
    m_simulatedAt.at(hitOrMiss == Event::Kind::Hit ? 0 : 1) = steadySeconds();
    // In a game without a sound for it, a miss is a crash.
    const bool isCrash = hitOrMiss == Event::Kind::Miss && !specOf(&Sounds::miss).appliesTo(m_simulation.level().mode);
    if (const auto sound =
            soundOf({isCrash ? Event::Kind::Damage : hitOrMiss}, m_simulation.moment(), m_simulation.values()))
        m_audio.playSound(*sound);
    Q_EMIT changed();
}

void Session::suspendPreview()
{
    backToPreview();
    const bool wasPlaying = m_transport.isPlaying();
    m_transport.pause();
    m_preview.waitForResult();
    m_preview.suspended = {m_simulation.playthrough(), time(), wasPlaying};
    m_simulation.setPins({});
    m_simulation.seek(0);
}

void Session::startRun(double from, bool cannotLose)
{
    suspendPreview();
    const Play there = m_preview.suspended->playthrough.at(tickOf(from));
    GameSetup setup = there.game().isOver() ? GameSetup{m_level->seed} : there.game().setupFromHere();
    setup.cannotLose = cannotLose;
    // From the middle, the point is to try the very stretch that the preview shows.
    if (m_level->shuffle.value && setup.firstTick == 0)
        setup.seed = QRandomGenerator::global()->bounded(1000000000);
    beginRun(setup);
}

void Session::startRun(const GameSetup& setup)
{
    suspendPreview();
    beginRun(setup);
}

void Session::beginRun(const GameSetup& setup)
{
    const Playthrough& preview = m_preview.suspended->playthrough;
    const LiveRun& run = m_activity.emplace<LiveRun>(m_simulation, m_transport, preview);
    m_simulation.adopt(m_level, {std::make_shared<const Rules>(preview.rules()), {setup, Skill::Idle, run.inputs()}});
    m_recorder.begin(*m_level, m_simulation.game(), run.inputs());
    m_transport.setSetup({.isLive = true});
    m_transport.play();
}

void Session::retryRun()
{
    const GameSetup setup = m_simulation.game().setup();
    if (setup.firstTick == 0)
        startRun(0, setup.cannotLose);
    else
        startRun(setup);
}

void Session::watch(Replay replay, double seconds)
{
    suspendPreview();
    const Replay& shown = m_activity.emplace<Replay>(std::move(replay));
    m_simulation.setRecordedRun(shown.run);
    m_simulation.adopt(shown.level, shown.playthrough);
    m_transport.setSetup({.end = shown.seconds(), .hearsSong = shown.run->heard.empty()});
    applyLevel();
    m_transport.seek(seconds);
    m_transport.setLoop({});
    Q_EMIT previewSimulated();
}

void Session::backToPreview()
{
    if (isPreviewing())
        return;
    m_recorder.end(m_simulation.game());
    m_transport.pause();
    const bool wasWatching = currentReplay() != nullptr;
    m_activity.emplace<Previewing>();
    Preview::Suspended preview = *std::exchange(m_preview.suspended, std::nullopt);
    const double seconds = wasWatching ? time() : preview.time;
    m_simulation.setRecordedRun(nullptr);
    m_simulation.adopt(wasWatching ? m_level : m_simulation.sharedLevel(), std::move(preview.playthrough));
    m_simulation.setPins(m_pins);
    m_transport.setSetup({});
    applyLevel();
    m_transport.seek(seconds);
    if (preview.wasPlaying && !wasWatching)
        m_transport.play();
    Q_EMIT stateChanged();
    if (wasWatching)
        Q_EMIT previewSimulated();
}

void Session::update()
{
    const double now = steadySeconds();
    const Microphone* microphone = m_audio.microphone();
    const std::optional<Hearing> hearing = microphone != nullptr ? std::optional(microphone->hearing()) : std::nullopt;
    m_simulation.setLiveHearing(hearing.value_or(Hearing()));
    // Held for a moment at 1, so that a frame shows it in full however slowly frames come.
    const auto simulated = [&](double at) { return pulse(std::max(0.0, now - at - 0.08), inputPulseSeconds); };
    m_simulation.setSimulatedInput(simulated(m_simulatedAt[0]), simulated(m_simulatedAt[1]));

    const bool wasPastResult = isPastResult();
    m_transport.update();
    m_audio.updateVolume(!isPastResult());
    if (isInRun())
        m_recorder.follow(m_simulation.game(), hearing);
    // The preview starts again after its result. Someone who has jumped beyond that is listening to the song.
    const bool songIsOver =
        !m_simulation.song() || m_simulation.playlist().songTime(time()) >= m_simulation.song()->seconds();
    if (m_transport.isRunning() && isPastResult() && !m_transport.loop().isSet() && (!wasPastResult || songIsOver))
        m_transport.seek(0);
}

bool Session::isPastResult() const
{
    constexpr double secondsOnResultScreen = 6;
    const Game& game = m_simulation.game();
    return isPreviewing() && game.isOver() && time() > secondsOf(game.runState().endTick) + secondsOnResultScreen;
}

Frame Session::frame(float aspect)
{
    update();
    const QString showcase = isPreviewing() ? m_showcase : QString();
    Frame frame = m_simulation.frame(aspect, showcase);
    if (!showcase.isEmpty()) {
        frame.hud->hint = tr("Nothing uses this material yet, so it is shown here.");
        frame.labels.clear();
    }
    const bool isPausedRun = isInRun() && !m_transport.isPlaying();
    if (const std::optional<int> count = m_transport.countIn())
        frame.hud->notice = QString::number(*count);
    else if (isPausedRun && !m_simulation.game().isOver())
        frame.hud->notice = tr("Paused");
    if (isPastResult()) {
        frame.hud->resultOpacity = 0;
        frame.hud->hint = tr("The level has ended. Longer stages would reach this far.");
    }
    // The words are hidden, so that a player can't pause to read ahead.
    if (isPausedRun)
        frame.labels.clear();
    return frame;
}

bool Session::isMoving() const
{
    return m_transport.isPlaying() || m_audio.microphone() != nullptr ||
           steadySeconds() - std::ranges::max(m_simulatedAt) < 2 * inputPulseSeconds;
}

} // namespace throughline
