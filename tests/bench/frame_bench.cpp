// What a frame costs before anything is drawn: rules, signals, expressions and the Frame.
#include "expression/evaluator.h"
#include "level/compiler.h"
#include "level/level_file.h"
#include "simulation/simulation.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>

#include <benchmark/benchmark.h>
#include <muParser.h>

#include <numbers>
#include <numeric>

namespace throughline {
namespace {

constexpr int copiesInARing = 500;
constexpr int rings = 20;

/// A ring of bars that dance to the spectrum: position, rotation and scale.
QStringList nineExpressions()
{
    return {"(3 + 0.3 * {eq-bass}) * cos(2 * pi * {obj-i} / {obj-n} + 0.2 * {game-time})",
            "(3 + 0.3 * {eq-bass}) * sin(2 * pi * {obj-i} / {obj-n} + 0.2 * {game-time})",
            "2 * {obj-rand} * (1 + {eq-b})",
            "20 * sin({game-time})",
            "10 * {eq-mid}",
            "360 * {obj-i} / {obj-n} + 11.5 * {game-time}",
            "0.1 + 0.6 * {eq-level} * abs(sin(3 * pi * {obj-i} / {obj-n}))",
            "0.05 + 0.02 * {eq-b}",
            "0.2 + 0.3 * exp(-2 * {eq-phase}) * min({obj-dist} / 40, 1)"};
}

/// Gives the last frame.
Frame playFrames(benchmark::State& state, Simulation& simulation, double seconds)
{
    std::vector<double> times;
    Frame frame;
    for ([[maybe_unused]] auto iteration : state) {
        for (int index = 0; index < 60 * seconds; ++index) {
            QElapsedTimer timer;
            timer.start();
            simulation.advance(index / 60.0);
            frame = simulation.frame(16.0F / 9);
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    std::ranges::sort(times);
    state.counters["mean_ms"] = std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
    return frame;
}

void onASample(benchmark::State& state, const QString& path)
{
    const auto level = LevelCompiler().compile(readLevelFile(path).value().document, QFileInfo(path).path()).level;
    Simulation simulation(level, Driver::preview(level->seed, Skill::Average));
    simulation.setSong(loadSong(resolveAsset(level->folder, level->music.file), defaultSongCache()).value());
    playFrames(state, simulation, 120);
}

void withTenThousandCopies(benchmark::State& state)
{
    const QStringList nine = nineExpressions();
    QJsonObject document{{"format", 1}, {"mode", "tunnel"}};
    const double every = propViewDistance(*LevelCompiler().compile(document, {}).level) / rings;
    document["props"] = QJsonObject{{"bars", QJsonObject{{"everywhere", true},
                                                         {"count", copiesInARing},
                                                         {"every", every},
                                                         {"position", QJsonArray::fromStringList(nine.mid(0, 3))},
                                                         {"rotation", QJsonArray::fromStringList(nine.mid(3, 3))},
                                                         {"scale", QJsonArray::fromStringList(nine.mid(6))}}}};
    Simulation simulation(LevelCompiler().compile(document, {}).level, Driver::preview(1, Skill::Average));
    const Frame frame = playFrames(state, simulation, 10);
    state.counters["copies"] = static_cast<double>(
        std::ranges::find(frame.batches, JsonPath{"props", "bars"}, &Batch::source)->instances.size());
}

/// Milliseconds for one frame's values. `begin` is called once, and `each` for every copy.
template <class Begin, class Each>
double timeFrame(Evaluator& values, double& sum, const Begin& begin, const Each& each)
{
    QElapsedTimer timer;
    timer.start();
    begin();
    for (int ring = 0; ring < rings; ++ring) {
        values[ObjDistance] = 5 * ring;
        for (int copy = 0; copy < copiesInARing; ++copy) {
            values[ObjIndex] = copy;
            values[ObjRandom] = (copy * 7 + ring) % 16 / 16.0;
            for (int part = 0; part < 9; ++part)
                sum += each(part, copy);
        }
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void againstPlainEval(benchmark::State& state)
{
    Evaluator values;
    std::array<mu::Parser, 9> plain;
    std::array<Formula, 9> formulas;
    for (int part = 0; part < 9; ++part) {
        QString text = nineExpressions()[part];
        formulas.at(part) = Formula::parse(text, values.table()).value();
        for (int slot = 0; slot < values.table().size(); ++slot) {
            text.replace(u'{' + values.table().at(slot).name + u'}', "s" + QString::number(slot));
            plain.at(part).DefineVar("s" + std::to_string(slot), &values[slot]);
        }
        plain.at(part).DefineConst("pi", std::numbers::pi);
        plain.at(part).SetExpr(text.toStdString());
    }
    std::array<Evaluator::PerObject, 9> ours;
    std::array<double, 2> milliseconds{};
    std::array<double, 2> sums{};
    for ([[maybe_unused]] auto iteration : state) {
        for (const int slot : {EqBeat, EqBass, EqMid, EqLevel, EqPhase, GameTime})
            values[slot] += 0.001;
        milliseconds[0] += timeFrame(
            values, sums[0],
            [&] {
                std::ranges::transform(formulas, ours.begin(),
                                       [&](const Formula& each) { return values.perObject(each, copiesInARing); });
            },
            [&](int part, int copy) { return ours[part](copy); });
        milliseconds[1] += timeFrame(
            values, sums[1], [&] { values[ObjCount] = copiesInARing; },
            [&](int part, int) { return plain[part].Eval(); });
    }
    if (std::abs(sums[0] / sums[1] - 1) > 1e-9)
        state.SkipWithError("The two ways give different values.");
    state.counters["ours_ms"] = {milliseconds[0], benchmark::Counter::kAvgIterations};
    state.counters["plain_ms"] = {milliseconds[1], benchmark::Counter::kAvgIterations};
    state.counters["times_faster"] = milliseconds[1] / milliseconds[0];
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    for (const QFileInfo& sample : QDir(SOURCE_FOLDER "/levels").entryInfoList({"*.level.json"}))
        benchmark::RegisterBenchmark(qPrintable(sample.baseName()), onASample, sample.filePath())->Iterations(1);
    benchmark::RegisterBenchmark("tenThousandCopies", withTenThousandCopies)->Iterations(1);
    benchmark::RegisterBenchmark("againstPlainEval", againstPlainEval);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
