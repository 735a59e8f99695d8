// A compiled expression against the obvious way: putting the values into the text and parsing it again.
#include "expression/evaluator.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <benchmark/benchmark.h>
#include <muParser.h>

namespace throughline {
namespace {

double substituteAndParse(const QString& text, const Evaluator& evaluator, mu::Parser& parser)
{
    static const QRegularExpression signal(R"(\{([^}]*)\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : signal.globalMatch(text)) {
        filled += text.mid(copied, match.capturedStart() - copied);
        filled += QString::number(evaluator.values()[evaluator.table().slotOf(match.captured(1))], 'g', 17);
        copied = match.capturedEnd();
    }
    parser.SetExpr((filled + text.mid(copied)).toStdString());
    return parser.Eval();
}

template <class Work>
double nanosecondsEach(int repeats, Evaluator& evaluator, const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    for (int i = 0; i < repeats; ++i) {
        evaluator[EqBeat] = evaluator[ObjIndex] = evaluator[GameTime] = i * 0.001;
        benchmark::DoNotOptimize(work());
    }
    return static_cast<double>(timer.nsecsElapsed()) / repeats;
}

void compiledAgainstSubstituted(benchmark::State& state, const QString& text)
{
    Evaluator evaluator;
    evaluator[ObjCount] = 32;
    const Formula compiled = *Formula::parse(text, evaluator.table());
    mu::Parser parser;
    parser.DefineConst("pi", 3.141592653589793);
    double fast = 0;
    double slow = 0;
    for ([[maybe_unused]] auto iteration : state) {
        fast += nanosecondsEach(20000, evaluator, [&] { return evaluator.value(compiled); });
        slow += nanosecondsEach(200, evaluator, [&] { return substituteAndParse(text, evaluator, parser); });
    }
    state.counters["compiled_ns"] = {fast, benchmark::Counter::kAvgIterations};
    state.counters["substituted_ns"] = {slow, benchmark::Counter::kAvgIterations};
    state.counters["times_faster"] = slow / fast;
}

BENCHMARK_CAPTURE(compiledAgainstSubstituted, colour, QString("{eq-b} - {in-m}"));
BENCHMARK_CAPTURE(compiledAgainstSubstituted, pitch, QString("1 + min({in-combo}, 40) / 80"));
BENCHMARK_CAPTURE(compiledAgainstSubstituted, ring, QString("3.6 * cos(2 * pi * {obj-i} / {obj-n})"));

} // namespace
} // namespace throughline

BENCHMARK_MAIN();
