// How fast the rules run, and the long forms of the block field's studies.
#include "level/level_file.h"
#include "support/drawn_audit.h"
#include "support/rating_study.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace throughline {
namespace {

/// The name is that of an example, or of a sample.
std::shared_ptr<const Rules> exampleRules(const QString& name)
{
    const QString folder = name.contains(u'-') ? SOURCE_FOLDER "/levels/" : SOURCE_FOLDER "/tests/data/examples/";
    const QJsonObject document = readLevelFile(folder + name + ".level.json")->document;
    return std::make_shared<const Rules>(rulesOf(*LevelCompiler().compile(document, {}).level));
}

void averageBot(benchmark::State& state, const QString& name)
{
    const auto rules = exampleRules(name);
    double seconds = 0;
    int seed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        Play play(rules, {++seed}, Skill::Average);
        play.runUntil(longestRun(*rules));
        seconds += secondsOf(play.game().tick());
    }
    state.counters["game_seconds"] = {seconds, benchmark::Counter::kIsRate};
}

void tenThousandFields(benchmark::State& state)
{
    int faults = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t seed = 1000000; seed < 1010000; ++seed)
            faults += testing::faultInRandomField(seed).isEmpty() ? 0 : 1;
    }
    state.counters["faults"] = faults;
}

void tenThousandDrawnFields(benchmark::State& state, testing::DrawnVerdict (*audit)(std::uint64_t))
{
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t seed = 1000000; seed < 1010000; ++seed) {
            const testing::DrawnVerdict verdict = audit(seed);
            state.counters["accepted"] += verdict.isAccepted ? 1 : 0;
            state.counters["faults"] += verdict.fault.isEmpty() ? 0 : 1;
            if (!verdict.fault.isEmpty())
                qWarning().noquote() << "seed" << seed << verdict.fault;
        }
    }
}

void ratingAgainstDamage(benchmark::State& state)
{
    std::vector<double> correlations;
    for ([[maybe_unused]] auto iteration : state)
        correlations.push_back(testing::ratingCorrelation(100 + correlations.size()));
    state.counters["lowest"] = std::ranges::min(correlations);
    state.counters["highest"] = std::ranges::max(correlations);
}

void heapAfterTenHours(benchmark::State& state)
{
    const auto rules = exampleRules("blocks");
    for ([[maybe_unused]] auto iteration : state) {
        const size_t before = mallinfo2().uordblks;
        Play play(rules, {1}, Skill::Perfect);
        for (const auto& [name, seconds] : {std::pair("bytes_10_min", 600), std::pair("bytes_10_h", 36000)}) {
            play.runUntil(tickOf(seconds));
            state.counters[name] = static_cast<double>(mallinfo2().uordblks) - static_cast<double>(before);
        }
    }
}

BENCHMARK_CAPTURE(averageBot, tunnel, QString("tunnel"));
BENCHMARK_CAPTURE(averageBot, blocks, QString("blocks"));
BENCHMARK_CAPTURE(averageBot, drawn, QString("deep-current"));
BENCHMARK(tenThousandFields)->Iterations(1);
BENCHMARK_CAPTURE(tenThousandDrawnFields, searched, testing::auditDrawnField)->Iterations(1);
BENCHMARK_CAPTURE(tenThousandDrawnFields, uneven, testing::auditUnevenField)->Iterations(1);
BENCHMARK(ratingAgainstDamage)->Iterations(5);
BENCHMARK(heapAfterTenHours)->Iterations(1);

} // namespace
} // namespace throughline

BENCHMARK_MAIN();
