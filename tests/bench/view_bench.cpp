// The whole editor at work: frame rate, start-up, rest, memory, and flash screening.
#include "core/random.h"
#include "real_editor.h"
#include "viewport/viewport.h"

#include <QDir>
#include <QDockWidget>
#include <QProcess>
#include <QScreen>

#include <benchmark/benchmark.h>

#include <numeric>

namespace throughline {
namespace {

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../bin/" + name;
}

/// With the outline and the timeline, as they fit on the screen beside a viewport of 1280x720.
void showSample(MainWindow& window, const QString& name)
{
    for (QDockWidget* dock : window.docks())
        dock->setVisible(dock->objectName() == u"outline" || dock->objectName() == u"timeline");
    window.viewport().setFixedSize(1280, 720);
    window.move(0, 0);
    window.show();
    window.files().openCopy(samplePath(name));
    catchUp(window.bench());
}

/// Five seconds in each eighth of the first two minutes.
void frameRate(benchmark::State& state, const QString& name)
{
    MainWindow window;
    showSample(window, name);
    waitFor(3);
    std::vector<double> gaps;
    double scales = 0;
    double blooms = 0;
    double smooths = 0;
    double last = 0;
    QObject::connect(&window.viewport(), &Viewport::drawn, [&] {
        const double now = steadySeconds();
        if (const double before = std::exchange(last, now); before > 0) {
            gaps.push_back(now - before);
            scales += window.viewport().costs().quality.scale;
            blooms += window.viewport().costs().quality.bloom ? 1 : 0;
            smooths += window.viewport().costs().quality.smooth ? 1 : 0;
        }
    });
    for ([[maybe_unused]] auto iteration : state) {
        for (int eighth = 0; eighth < 8; ++eighth) {
            window.bench().session.transport().seek(15 * eighth + 10);
            last = 0;
            waitFor(5);
        }
    }
    const auto frames = static_cast<double>(gaps.size());
    state.counters["fps"] = frames / std::accumulate(gaps.begin(), gaps.end(), 0.0);
    state.counters["under_50_ms"] =
        100 * static_cast<double>(std::ranges::count_if(gaps, [](double gap) { return gap < 0.05; })) / frames;
    state.counters["scale"] = scales / frames;
    state.counters["smooth"] = 100 * smooths / frames;
    state.counters["with_bloom"] = 100 * blooms / frames;
}

/// From starting the program until the middle of the screen has shown two different pictures of many colours.
void startUp(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        QProcess editor;
        const double began = steadySeconds();
        editor.start(programPath("throughline"), QStringList());
        for (QList<QImage> seen; seen.size() < 2 && steadySeconds() < began + 20; waitFor(0.01)) {
            const QImage patch = QGuiApplication::primaryScreen()->grabWindow(0, 500, 200, 200, 100).toImage();
            const auto* pixels = reinterpret_cast<const QRgb*>(patch.constBits());
            if (QSet<QRgb>(pixels, pixels + patch.sizeInBytes() / 4).size() > 200 && !seen.contains(patch))
                seen << patch;
        }
        state.SetIterationTime(steadySeconds() - began);
        editor.kill();
        editor.waitForFinished();
        waitFor(0.2);
    }
}

void pausedAndUntouched(benchmark::State& state)
{
    MainWindow window;
    window.show();
    window.start();
    waitFor(2);
    window.bench().session.transport().pause();
    while (!window.backgroundChecks().isStudyFresh())
        waitFor(1);
    waitFor(3);
    for ([[maybe_unused]] auto iteration : state) {
        const std::clock_t before = std::clock();
        waitFor(10);
        state.counters["percent_of_a_core"] = 10.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }
}

double residentMegabytes()
{
    QFile status("/proc/self/statm");
    return status.open(QIODevice::ReadOnly) ? status.readAll().split(' ').at(1).toDouble() * 4096 / 1e6 : 0;
}

/// Half an hour of play, and then a thousand edits while it plays on.
void memory(benchmark::State& state)
{
    MainWindow window;
    showSample(window, "night-shift");
    double frames = 0;
    QObject::connect(&window.viewport(), &Viewport::drawn, [&] { ++frames; });
    Document& document = window.bench().document;
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        for (int minutes = 5; minutes <= 30; minutes += 5) {
            waitFor(300);
            state.counters[QString::asprintf("MB_%02d_min", minutes).toStdString()] = residentMegabytes();
        }
        for (int edit = 1; edit <= 1000; ++edit) {
            if (edit % 10 == 0)
                document.set({"stages", 1, "speed"}, random.between(10, 20), {});
            else
                document.set({"materials", "wall", "properties", "_TintColor", "color", 0},
                             QString("{eq-b} * %1").arg(random.unit()), {});
            waitFor(0.05);
            if (edit % 500 == 0)
                state.counters[QString::asprintf("MB_edit_%04d", edit).toStdString()] = residentMegabytes();
        }
    }
    state.counters["frames"] = frames;
}

/// The half minute from 1:00, with the program's start.
void screening(benchmark::State& state, const QString& name)
{
    for ([[maybe_unused]] auto iteration : state) {
        QProcess cli;
        const double began = steadySeconds();
        cli.start(programPath("throughline-cli"), {"flashes", samplePath(name), "--from", "60", "--to", "90"});
        cli.waitForFinished(-1);
        state.counters["times_faster_than_play"] = 30 / (steadySeconds() - began);
    }
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    benchmark::Initialize(&argc, argv);
    const EditorProgram program(argc, argv);
    benchmark::RegisterBenchmark("memory", memory)->Iterations(1);
    benchmark::RegisterBenchmark("startUp", startUp)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("pausedAndUntouched", pausedAndUntouched)->Iterations(1);
    for (const QFileInfo& sample : QDir(SOURCE_FOLDER "/levels").entryInfoList({"*.level.json"})) {
        benchmark::RegisterBenchmark(qPrintable("frameRate/" + sample.baseName()), frameRate, sample.baseName())
            ->Iterations(1);
        benchmark::RegisterBenchmark(qPrintable("screening/" + sample.baseName()), screening, sample.baseName())
            ->Iterations(1);
    }
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
