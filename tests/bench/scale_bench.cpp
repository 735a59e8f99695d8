// Levels at 1, 10 and 100 times a usual size, in the real editor: how long they take to check, the longest that they
// hold the window, and how soon the editor has gone once it is closed.
#include "check/asset_checks.h"
#include "check/checks.h"
#include "level/compiler.h"
#include "level/level_file.h"
#include "level/text_file.h"
#include "peak_memory.h"
#include "real_editor.h"
#include "run/run_folder.h"
#include "support/sized_levels.h"
#include "viewport/viewport.h"

#include <QDir>

#include <benchmark/benchmark.h>

namespace throughline {
namespace {

template <class Work>
double millisecondsOf(const Work& work)
{
    const double began = steadySeconds();
    work();
    return 1000 * (steadySeconds() - began);
}

/// The longest time for which no event was handled, in milliseconds.
template <class Work>
double longestHoldIn(const Work& work)
{
    double last = steadySeconds();
    double longest = 0;
    const auto note = [&] { longest = std::max(longest, steadySeconds() - std::exchange(last, steadySeconds())); };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, note);
    timer.start(5);
    work();
    note();
    return 1000 * longest;
}

void forgetPeakMemory()
{
    if (QFile peak("/proc/self/clear_refs"); peak.open(QIODevice::WriteOnly))
        peak.write("5");
}

void sizedLevel(benchmark::State& state, QJsonObject (*make)(int), int usualSize)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("a.level.json");
    const QJsonObject level = make(usualSize * static_cast<int>(state.range(0)));
    std::ignore = saveLevelFile(path, level);
    std::ignore = writeAtomically(folder.filePath("words.txt"), sized::wordFile(100000));
    forgetPeakMemory();
    for ([[maybe_unused]] auto once : state) {
        state.counters["check ms"] = millisecondsOf([&] {
            const CompiledLevel compiled = LevelCompiler().compile(level, folder.path());
            if (hasErrors(compiled.diagnostics) || hasErrors(checkAssets(*compiled.level, compiled.assets)))
                state.SkipWithError("The level is refused");
            checkLevel({*compiled.level, nullptr});
        });
        auto window = std::make_unique<MainWindow>();
        window->show();
        waitFor(1);
        Session& session = window->bench().session;
        state.counters["hold: open ms"] = longestHoldIn([&] {
            window->files().open(path);
            waitFor(3);
        });
        state.counters["hold: seek, play ms"] = longestHoldIn([&] {
            session.transport().seek(10);
            session.transport().play();
            waitFor(3);
        });
        const FrameCosts costs = window->viewport().costs();
        state.counters["frame ms"] = 1000 * (costs.expressions + costs.drawing);
        state.counters["quit ms"] = millisecondsOf([&] { window.reset(); });
    }
    state.counters["peak MB"] = peakMegabytes();
}

/// Each is three minutes of a sample's field, with a note and its picture.
void storedRunsWithNotes(benchmark::State& state)
{
    const QString sample = samplePath("razor-run");
    const auto level = LevelCompiler().compile(readLevelFile(sample)->document, QFileInfo(sample).path()).level;
    Run run = botRun(*level, {.cannotLose = true}, Skill::Average, tickOf(180));
    run.notes.push_back({run.lastTick(), "A note", QByteArray(30000, 'x')});
    for (int index = 0; index < 5 * state.range(0); ++index) {
        run.id = QString::number(index).rightJustified(32, u'0');
        std::ignore = storeRun(run);
    }
    forgetPeakMemory();
    for ([[maybe_unused]] auto once : state) {
        MainWindow window;
        window.show();
        state.counters["hold: open ms"] = longestHoldIn([&] {
            while (window.library().runs().empty())
                waitFor(0.1);
        });
    }
    state.counters["peak MB"] = peakMegabytes();
    QDir(runFolder()).removeRecursively();
}

void atEachSize(benchmark::internal::Benchmark* each)
{
    each->Arg(1)->Arg(10)->Arg(100)->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(storedRunsWithNotes)->Apply(atEachSize);
BENCHMARK_CAPTURE(sizedLevel, signalChain, sized::signalChain, 40)->Apply(atEachSize);
BENCHMARK_CAPTURE(sizedLevel, smoothedSignals, sized::smoothedSignals, 10)->Apply(atEachSize);
BENCHMARK_CAPTURE(sizedLevel, props, sized::props, 20)->Apply(atEachSize);
BENCHMARK_CAPTURE(sizedLevel, wordLists, sized::wordLists, 3)->Apply(atEachSize);
BENCHMARK_CAPTURE(sizedLevel, longField, sized::longField, 100000)->Apply(atEachSize);
BENCHMARK_CAPTURE(sizedLevel, enemies, sized::enemies, 1000)->Apply(atEachSize);

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const throughline::EditorProgram program(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
