// The part of a session in which a person plays, or a recorded run is watched.
#include "session/session.h"

#include <QRandomGenerator>

namespace throughline {

Replay Replay::of(const QString& title, const Run& run, std::shared_ptr<const Level> level,
                  const ProgressCallback& progress)
{
    const auto kept = std::make_shared<const Run>(run);
    auto seeded = std::make_shared<Level>(*level);
    seeded->seed = run.setup.seed;
    level = std::move(seeded);
    ReplayResult again = replay(run, *level, progress);
    Playthrough playthrough(std::make_shared<const Rules>(again.game.rules()),
                            {run.setup, Skill::Idle, {kept, &kept->inputs}});
    playthrough.survey(again.game.tick(), progress);
    return {title,
            std::move(level),
            kept,
            std::move(again.events),
            again.divergence,
            again.game.runState(),
            std::move(playthrough)};
}

void Session::suspendPreview()
{
    backToPreview();
    const bool wasPlaying = m_playing;
    pause();
    if (m_pendingRules) {
        m_survey.waitForFinished();
        adoptSimulatedPreview();
    }
    m_suspendedPreview = {m_simulation.playthrough(), time(), wasPlaying};
    m_simulation.setPins({});
    m_simulation.seek(0);
}

void Session::startRun(double from, bool cannotLose)
{
    suspendPreview();
    GameSetup setup{m_level->seed, tickOf(from), 0, cannotLose};
    if (const Play there = m_suspendedPreview->playthrough.at(setup.firstTick); there.game().isOver())
        setup.firstTick = 0;
    else if (there.game().field() != nullptr)
        setup.firstColumn = there.game().field()->tri().x;
    // From the middle, the point is to try the very stretch that the preview shows.
    if (m_level->shuffles() && setup.firstTick == 0)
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
    m_inputs = std::make_shared<Inputs>();
    m_simulation.adopt(m_level, {std::make_shared<const Rules>(m_suspendedPreview->playthrough.rules()),
                                 {setup, Skill::Idle, m_inputs}});
    m_recorder.begin(*m_level, m_simulation.game(), m_inputs);
    play();
}

void Session::retryRun()
{
    const GameSetup setup = m_simulation.game().setup();
    if (setup.firstTick == 0)
        startRun(0, setup.cannotLose);
    else
        startRun(setup);
}

void Session::retryStage()
{
    const Game& game = m_simulation.game();
    GameSetup setup = game.setup();
    setup.firstTick = game.runState().stageTick;
    if (game.field() != nullptr) {
        // A run that began within the stage doesn't know when the song was at its start, but the preview does.
        const auto first = static_cast<double>(game.field()->stage().first);
        const std::vector<double>& columns = m_suspendedPreview->playthrough.columns();
        if (first < setup.firstColumn)
            setup.firstTick =
                (std::ranges::lower_bound(columns, first) - columns.begin()) * Playthrough::ticksBetweenColumns;
        setup.firstColumn = first;
    }
    startRun(setup);
}

bool Session::pauseIfStalled()
{
    const bool isLive = m_inputs && m_playing && !m_countInEnds && !m_simulation.game().isOver();
    if (!m_pausesOnStall || !isLive || steadySeconds() - m_updatedAt <= longestStall)
        return false;
    pause();
    return true;
}

void Session::excuseStall()
{
    const double now = steadySeconds();
    const double lost = now - m_updatedAt;
    m_updatedAt = now;
    if (m_countInEnds && lost > longestStall / 4)
        *m_countInEnds += lost;
    else if (isInRun() && m_playing && !m_countInEnds && lost > longestStall)
        startTransport();
}

std::vector<Batch> Session::shaderWarmupBatches() const
{
    constexpr int glimpses = 32;
    Simulation ahead(m_level, m_suspendedPreview->playthrough.driver());
    ahead.adopt(m_level, m_suspendedPreview->playthrough);
    std::map<std::tuple<QString, QString, QString>, Batch> kinds;
    for (int glimpse = 0; glimpse < glimpses; ++glimpse) {
        ahead.seek(length() * (glimpse + 0.5) / glimpses);
        for (Batch& batch : ahead.frame(1).batches) {
            batch.instances = {{.tint = batch.instances.front().tint}};
            kinds.try_emplace({batch.mesh, batch.surface.base, batch.surface.texture}, batch);
        }
    }
    std::vector<Batch> batches;
    std::ranges::transform(kinds, std::back_inserter(batches), [](const auto& kind) { return kind.second; });
    return batches;
}

void Session::watch(Replay watched, double seconds)
{
    suspendPreview();
    m_loop = {};
    m_replay = std::move(watched);
    m_simulation.setRecordedRun(m_replay->run);
    m_simulation.adopt(m_replay->level, m_replay->playthrough);
    applyLevel();
    seek(seconds);
    Q_EMIT stateChanged();
    Q_EMIT previewSimulated();
}

void Session::backToPreview()
{
    if (!m_suspendedPreview)
        return;
    m_recorder.end(m_simulation.game());
    pause();
    Preview preview = *std::exchange(m_suspendedPreview, std::nullopt);
    const bool wasWatching = std::exchange(m_replay, std::nullopt).has_value();
    const double seconds = wasWatching ? time() : preview.time;
    m_inputs.reset();
    m_simulation.setRecordedRun(nullptr);
    m_simulation.adopt(wasWatching ? m_level : m_simulation.sharedLevel(), std::move(preview.playthrough));
    m_simulation.setPins(m_pins);
    applyLevel();
    seek(seconds);
    if (preview.wasPlaying && !wasWatching)
        play();
    Q_EMIT stateChanged();
    if (wasWatching)
        Q_EMIT previewSimulated();
}

void Session::input(const Input& input, quint64 timestamp)
{
    if (!m_inputs || !m_playing || m_simulation.game().isOver() || (m_countInEnds && input.kind <= Input::Kind::LetGo))
        return;
    if (pauseIfStalled())
        return;
    moveTo(timeOf(timestamp));
    m_inputs->push_back({m_simulation.game().tick(), input});
    moveTo(time());
}

void Session::type(const QString& committedText, quint64 timestamp)
{
    for (const char32_t character : committedText.normalized(QString::NormalizationForm_C).toStdU32String()) {
        if (QChar::isPrint(character))
            input({Input::Kind::Character, static_cast<std::int32_t>(QChar::isSpace(character) ? U' ' : character)},
                  timestamp);
    }
}

} // namespace throughline
