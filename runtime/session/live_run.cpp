#include "session/live_run.h"

namespace throughline {

void LiveRun::input(const Input& input, quint64 timestamp)
{
    const bool isTypedTooEarly = m_transport.countIn() && input.kind <= Input::Kind::LetGo;
    if (!m_transport.isPlaying() || m_simulation.game().isOver() || isTypedTooEarly)
        return;
    if (m_transport.pauseIfStalled())
        return;
    m_transport.advanceTo(m_transport.timeOf(timestamp));
    m_inputs->push_back({m_simulation.game().tick(), input});
    m_transport.advanceTo(m_simulation.time());
}

void LiveRun::type(const QString& committedText, quint64 timestamp)
{
    for (const char32_t character : committedText.normalized(QString::NormalizationForm_C).toStdU32String()) {
        if (QChar::isPrint(character))
            input({Input::Kind::Character, static_cast<std::int32_t>(QChar::isSpace(character) ? U' ' : character)},
                  timestamp);
    }
}

bool LiveRun::wouldFinishWord(const QString& text) const
{
    Game game = m_simulation.game();
    const Tally before = game.runState().total;
    for (const char32_t character : text.normalized(QString::NormalizationForm_C).toStdU32String())
        game.apply({Input::Kind::Character, static_cast<std::int32_t>(character)});
    const Tally& after = game.runState().total;
    return after.hits > before.hits && after.misses == before.misses && game.tunnel()->target() == nullptr;
}

void LiveRun::releaseKeys()
{
    if (!m_simulation.game().takesText())
        m_inputs->push_back({m_simulation.game().tick(), {Input::Kind::Climb, 0}});
}

GameSetup LiveRun::setupOfStage() const
{
    const Game& game = m_simulation.game();
    GameSetup setup = game.setup();
    setup.firstTick = game.runState().stageTick;
    const FieldGame* field = game.field();
    if (field != nullptr && game.followsSong()) {
        const double seconds = field->rules().song()->grid.timeOfBeat(field->stage().firstBeat);
        setup.firstTick = std::max<Tick>(0, static_cast<Tick>(std::ceil(seconds * ticksPerSecond - 1e-6)));
    } else if (field != nullptr) {
        // A run that began within the stage doesn't know when the song was at its start, but the preview does.
        const auto first = static_cast<double>(field->stage().first);
        const std::vector<double>& columns = m_preview.columns();
        if (first < setup.firstColumn)
            setup.firstTick =
                (std::ranges::lower_bound(columns, first) - columns.begin()) * Playthrough::ticksBetweenColumns;
        setup.firstColumn = first;
    }
    return setup;
}

std::vector<Batch> LiveRun::shaderWarmupBatches() const
{
    constexpr int glimpses = 32;
    Simulation ahead(m_simulation.sharedLevel(), m_preview.driver());
    ahead.adopt(m_simulation.sharedLevel(), m_preview);
    std::map<std::tuple<QString, QString, QString>, Batch> kinds;
    for (int glimpse = 0; glimpse < glimpses; ++glimpse) {
        ahead.seek(m_preview.seconds() * (glimpse + 0.5) / glimpses);
        for (Batch& batch : ahead.frame(1).batches) {
            batch.instances = {{.tint = batch.instances.front().tint}};
            kinds.try_emplace({batch.mesh, batch.surface.shading.name, batch.surface.texture}, batch);
        }
    }
    std::vector<Batch> batches;
    std::ranges::transform(kinds, std::back_inserter(batches), [](const auto& kind) { return kind.second; });
    return batches;
}

} // namespace throughline
