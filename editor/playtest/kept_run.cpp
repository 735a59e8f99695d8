#include "playtest/kept_run.h"

#include "run/replay.h"

#include <QDataStream>

namespace throughline {

KeptRun::KeptRun(Run run, const ProgressCallback& progress)
    : outline(std::move(run)), summary(BotRun::of(replay(outline, progress).game))
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint64>(outline.inputs.size()) << static_cast<quint64>(outline.heard.size());
    // Steps in time are few and alike, and so compress well.
    Tick last = 0;
    for (const auto& [tick, input] : std::exchange(outline.inputs, {}))
        out << qint64{tick - std::exchange(last, tick)} << input.kind << input.value;
    for (const HeardSample& each : std::exchange(outline.heard, {}))
        out << qint64{each.tick - std::exchange(last, each.tick)} << each.beat << each.phase << each.bar << each.bpm
            << each.oldFeatures;
    m_packed = qCompress(bytes, 1);
    m_packed.squeeze();
    outline.trace.squeeze();
}

Run KeptRun::whole() const
{
    Run run = outline;
    QDataStream in(qUncompress(m_packed));
    quint64 inputs = 0;
    quint64 heard = 0;
    in >> inputs >> heard;
    run.inputs.resize(inputs);
    run.heard.resize(heard);
    Tick last = 0;
    qint64 step = 0;
    for (auto& [tick, input] : run.inputs) {
        in >> step >> input.kind >> input.value;
        tick = last += step;
    }
    for (HeardSample& each : run.heard) {
        in >> step >> each.beat >> each.phase >> each.bar >> each.bpm >> each.oldFeatures;
        each.tick = last += step;
    }
    return run;
}

std::vector<Run> runsIn(const KeptRuns& kept)
{
    std::vector<Run> runs;
    std::ranges::transform(kept, std::back_inserter(runs), &KeptRun::whole);
    return runs;
}

} // namespace throughline
