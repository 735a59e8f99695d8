#include "run/recorder.h"

#include "run/run_folder.h"

#include <QDir>

namespace throughline {

Recorder::Recorder()
{
    m_writer.setMaxThreadCount(1);
}

Recorder::~Recorder()
{
    flush();
}

void Recorder::begin(const Level& level, const Game& game, std::shared_ptr<const Inputs> inputs)
{
    m_run = Run::begun(level, game.setup(), m_allowedFiles);
    m_run.file = m_levelFile;
    m_written = {};
    m_inputs = std::move(inputs);
    m_follower.emplace(std::make_shared<const Rules>(game.rules()), game.setup(), m_inputs);
}

void Recorder::follow(const Game& game, const std::optional<Hearing>& heard)
{
    constexpr Tick ticksBetweenSamples = ticksPerSecond / 40;
    if (!m_follower || m_run.result)
        return;
    while (m_run.lastTick() < (game.isOver() ? game.runState().endTick : game.tick())) {
        m_follower->act();
        m_run.trace += static_cast<char>(m_follower->game().runState().hash);
        m_follower->step();
    }
    m_run.inputs.insert(m_run.inputs.end(), m_inputs->begin() + std::ssize(m_run.inputs),
                        std::ranges::upper_bound(*m_inputs, m_run.lastTick(), {}, &TimedInput::tick));
    if (heard && (m_run.heard.empty() || m_run.lastTick() >= m_run.heard.back().tick + ticksBetweenSamples))
        m_run.heard.push_back(HeardSample::of(m_run.lastTick(), *heard));
    if (game.isOver())
        m_run.result = RunResult::of(game.runState());
    if (m_run.result || m_run.trace.size() >= m_written.ticks + ticksPerSecond / 2)
        write();
}

void Recorder::addNote(const Game& game, const QString& text, const QByteArray& picture)
{
    follow(game);
    m_run.notes.push_back({m_run.lastTick(), text, picture});
    write();
}

void Recorder::end(const Game& game)
{
    follow(game);
    if (!std::exchange(m_follower, std::nullopt) || (m_run.trace.isEmpty() && m_run.notes.empty()))
        return;
    m_run.result = m_run.result.value_or(RunResult::of(game.runState()));
    write();
    m_writer.start([this, run = std::move(m_run)] {
        pruneRuns();
        Q_EMIT recorded(run);
    });
}

void Recorder::write()
{
    const bool isFirst = !m_written.begun;
    m_writer.start([this, isFirst, path = pathOfRun(m_run),
                    lines = QByteArray((isFirst ? runFileHeader() : QByteArray()) + runLines(m_run, m_written))] {
        if (m_failed && !isFirst)
            return;
        QDir().mkpath(runFolder());
        QFile file(path);
        m_failed = !file.open(QIODevice::Append) || file.write(lines) != lines.size() || !file.flush();
        if (m_failed)
            Q_EMIT failed(tr("This run is not being kept on disk: %1. It can still be saved in a report.")
                              .arg(file.errorString()));
    });
}

} // namespace throughline
