// The speed of the file and microphone analysis, and the memory that the longest song needs.
#include "audio/live_analyser.h"
#include "audio/song.h"
#include "peak_memory.h"
#include "support/synthesis.h"

#include <QFile>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <chrono>

namespace throughline {
namespace {

using namespace synthesis;

const Samples& minuteOfMusic()
{
    static const Samples music = inARoom(band(60, beatsAt(0, 59.9, 124)));
    return music;
}

benchmark::Counter timesRealTime(double songSeconds)
{
    return {songSeconds, benchmark::Counter::kIsIterationInvariantRate};
}

void analyseFourMinutes(benchmark::State& state)
{
    const Samples song = band(240, beatsAt(0, 240, 124));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(analyse(song));
    state.counters["timesRealTime"] = timesRealTime(240);
}

void listenLive(benchmark::State& state)
{
    using Clock = std::chrono::steady_clock;
    constexpr size_t block = sampleRate / 100;
    const std::span music(minuteOfMusic());
    // Each block's best time, so that a moment in which another program had the processor does not count.
    std::vector<double> milliseconds(music.size() / block, 1e9);
    for ([[maybe_unused]] auto iteration : state) {
        LiveAnalyser analyser;
        for (size_t i = 0; i < milliseconds.size(); ++i) {
            const auto start = Clock::now();
            analyser.push(music.subspan(i * block, block));
            const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
            milliseconds[i] = std::min(milliseconds[i], taken.count());
        }
    }
    state.counters["timesRealTime"] = timesRealTime(60);
    state.counters["slowestPushMs"] = std::ranges::max(milliseconds);
}

void clapToSignal(benchmark::State& state)
{
    double slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (int step = 0; step < 10; ++step) {
            const double time = 1 + step * 0.0005;
            Samples sound = noise(1.2, -45);
            mixInto(sound, clap(), time);
            LiveAnalyser analyser;
            analyser.push(sound);
            slowest = std::max(slowest, furthest({time}, analyser.takeBeats(), 0, 2));
        }
    }
    state.counters["streamMs"] = slowest * 1000;
}

void featuresAtATime(benchmark::State& state)
{
    const FeatureTrack track = analyse(minuteOfMusic()).features;
    int tick = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(track.at(++tick % 7200 / 120.0));
}

/// Needs 2.2 GB of temporary disk space.
void loadSixtyMinutes(benchmark::State& state)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("hour.wav"));
    const QByteArray minute = wavBytes(minuteOfMusic()).mid(wavHeader(0).size());
    bool written = file.open(QIODevice::WriteOnly) && file.write(wavHeader(3600LL * sampleRate)) > 0;
    for (int i = 0; i < 60; ++i)
        written = written && file.write(minute) == minute.size();
    file.close();
    for ([[maybe_unused]] auto iteration : state) {
        const auto song = loadSong(file.fileName(), folder.filePath("cache"));
        if (!written || !song || (*song)->proposal().points.size() != 1)
            state.SkipWithError("The song did not load with one grid point.");
    }
    state.counters["peakMegabytes"] = peakMegabytes();
}

BENCHMARK(loadSixtyMinutes)->Unit(benchmark::kSecond)->Iterations(1);
BENCHMARK(analyseFourMinutes)->Unit(benchmark::kMillisecond);
BENCHMARK(listenLive)->Unit(benchmark::kMillisecond);
BENCHMARK(clapToSignal)->Unit(benchmark::kMillisecond);
BENCHMARK(featuresAtATime);

} // namespace
} // namespace throughline

BENCHMARK_MAIN();
