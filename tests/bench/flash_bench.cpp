// The flash guard's cost, and whether the samples, looks and base materials stay under the thresholds.
#include "authoring/built_in_content.h"
#include "authoring/restyling.h"
#include "check/flash_screening.h"
#include "level/level_file.h"
#include "level/material_bank.h"
#include "real_editor.h"
#include "view/renderer.h"

#include <QDir>
#include <QWindow>

#include <benchmark/benchmark.h>

namespace throughline {
namespace {

constexpr QSize pictureSize(1280, 720);
constexpr float pictureAspect = 16.0F / 9;

Simulation simulationOf(const QJsonObject& document, Skill bot)
{
    const std::shared_ptr<const Level> level = LevelCompiler().compile(document, SOURCE_FOLDER "/levels").level;
    Simulation simulation(level, Driver::preview(level->seed, bot));
    if (!level->music.file.isEmpty())
        simulation.setSong(loadSong(resolveAsset(level->folder, level->music.file), defaultSongCache()).value());
    return simulation;
}

/// Two seconds in each eighth of the first two minutes, played as a window paces it, with and without.
void guardCost(benchmark::State& state, const QJsonObject& document)
{
    Simulation simulation = simulationOf(document, Skill::Average);
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.resize(pictureSize);
    window.show();
    waitFor(0.5);
    Renderer renderer(&window);
    renderer.setQuality(qualityNamed("low").value());
    const auto secondsAFrame = [&](double from, bool isLifted) {
        renderer.setGuardLifted(isLifted);
        simulation.seek(from);
        const double began = steadySeconds();
        double drawing = 0;
        int frames = 0;
        for (double now = began; now < began + 2; now = steadySeconds(), ++frames) {
            simulation.advance(from + now - began);
            renderer.draw(simulation.frame(pictureAspect));
            drawing += steadySeconds() - now;
            waitFor(std::max(0.0, now + renderer.secondsBetweenFrames() - steadySeconds()));
        }
        return drawing / frames;
    };
    // Shaders are compiled when they are first used.
    renderer.setGuardLifted(true);
    for (int second = 0; second < 120; ++second) {
        simulation.seek(second);
        for (int tries = 0; tries < 10 && !renderer.draw(simulation.frame(pictureAspect)); ++tries) {
        }
    }
    double with = 0;
    double without = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (int eighth = 0; eighth < 8; ++eighth) {
            without += secondsAFrame(15 * eighth + 10, true) / 8;
            with += secondsAFrame(15 * eighth + 10, false) / 8;
        }
    }
    state.counters["ms_with"] = 1000 * with;
    state.counters["ms_without"] = 1000 * without;
    state.counters["percent_more"] = 100 * (with / without - 1);
}

/// The whole level, at so many frames a second, or with 0 as a window paces it. A frame that the guard neither
/// limits nor skips is as it was without.
void framesLimited(benchmark::State& state, const QJsonObject& document)
{
    Simulation simulation = simulationOf(document, Skill::Average);
    Renderer renderer;
    renderer.setQuality({});
    const double length = screenedLength(simulation);
    state.counters["limited"] = 0;
    QStringList starts;
    bool wasLimiting = false;
    for ([[maybe_unused]] auto iteration : state) {
        while (simulation.time() < length) {
            renderer.captureNext(simulation.frame(pictureAspect), pictureSize / 2, simulation.time());
            const bool isLimiting = renderer.guard().isLimiting();
            if (isLimiting && !wasLimiting)
                starts << QString::asprintf("%.1f s ", simulation.time()) + renderer.guard().cause().text();
            state.counters["limited"] += isLimiting ? 1 : 0;
            state.counters["skipped"] += renderer.guard().hasSkippedLast() ? 1 : 0;
            wasLimiting = isLimiting;
            const double step =
                state.range() > 0 ? 1 / static_cast<double>(state.range()) : renderer.secondsBetweenFrames();
            state.counters["fps"] += 1 / length;
            simulation.advance(simulation.time() + step);
        }
    }
    state.SetLabel(starts.join(", ").toStdString());
}

void failingSeconds(benchmark::State& state, const QJsonObject& document)
{
    Simulation simulation = simulationOf(document, Skill::Novice);
    Renderer renderer;
    renderer.setQuality({});
    const auto capture = [&](const Frame& frame, const QSize& size) {
        return CapturedFrame{renderer.capture(frame, size)};
    };
    double seconds = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const auto ranges = screenLevel(simulation, 0, std::min(40.0, screenedLength(simulation)), capture);
        for (const FlashRange& range : ranges.value()) {
            seconds += range.to - range.from;
            state.SetLabel(qPrintable(range.problem().text({})));
        }
    }
    state.counters["failing_seconds"] = seconds;
}

QJsonObject documentAt(const QString& path)
{
    return readLevelFile(path).value().document;
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    benchmark::Initialize(&argc, argv);
    const EditorProgram program(argc, argv);
    const auto add = [](const QString& name, auto* run, const QJsonObject& document) {
        return benchmark::RegisterBenchmark(qPrintable(name), run, document)->Iterations(1)->Unit(benchmark::kSecond);
    };
    for (const QFileInfo& sample : QDir(SOURCE_FOLDER "/levels").entryInfoList({"*.level.json"})) {
        add("guardCost/" + sample.baseName(), guardCost, documentAt(sample.filePath()));
        add("framesLimited/" + sample.baseName(), framesLimited, documentAt(sample.filePath()))
            ->Arg(30)
            ->Arg(60)
            ->Arg(0);
    }
    const QJsonObject tunnel = documentAt(":/templates/tunnel.level.json");
    const QJsonValue song = documentAt(samplePath("night-shift"))["music"];
    for (const QJsonObject& look : builtInLooks()) {
        for (QJsonObject level : {tunnel, documentAt(":/templates/blocks.level.json")}) {
            level["music"] = song;
            add("look/" + look["name"].toString() + u'/' + level["mode"].toString(), failingSeconds,
                withLook(level, look));
        }
    }
    for (const BaseMaterial& base : materialBank()) {
        add("material/" + base.name, failingSeconds,
            withValue(tunnel, {"materials", "wall"}, QJsonObject{{"materialName", base.name}}).toObject());
    }
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
