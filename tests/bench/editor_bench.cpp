// How quickly the editor answers: on a ten-minute level with 200 materials and 200 stages, and to a key or a clap.
#include "level/field/course.h"
#include "level/level_file.h"
#include "level/text_file.h"
#include "level/writer.h"
#include "real_editor.h"
#include "support/sound_server.h"
#include "timeline/timeline.h"
#include "workbench/workbench.h"

#include <QJsonArray>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace throughline {
namespace {

QJsonObject bigLevel(const QString& example)
{
    QJsonValue level = readLevelFile(SOURCE_FOLDER "/tests/data/examples/" + example + ".level.json")->document;
    const QJsonValue material = valueAt(level, {"materials", example == u"tunnel" ? "wall" : "rock"});
    QJsonObject stage = valueAt(level, {"stages", 1}).toObject();
    stage.remove("bars");
    stage[example == u"tunnel" ? "seconds" : "length"] = example == u"tunnel" ? 3 : 36;
    for (int index = 0; index < 200; ++index) {
        const QString name = "m" + QString::number(index);
        level = withValue(
            level, {"materials", name},
            withValue(material, {"properties", "_TintColor", "color", 0}, QString("{eq-b} * 0.%1").arg(index)));
        stage["name"] = name;
        stage["materials"] = QJsonObject{{"walls", name}};
        level = withValue(level, {"stages", index}, stage);
    }
    return level.toObject();
}

enum class Step { Open, LookEdit, Seek, RulesEdit };

void onABigLevel(benchmark::State& state, const QString& example, Step step)
{
    const QByteArray bytes = writeLevel(bigLevel(example));
    // Every panel follows each edit, but the window is not shown, so nothing is painted.
    MainWindow window;
    Workbench& bench = window.bench();
    const auto open = [&] {
        bench.document.open({readLevel(bytes)->document});
        catchUp(bench);
    };
    open();
    bench.session.transport().seek(590);
    bench.selection.select({"materials", "m196"});
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        if (step == Step::Open)
            open();
        else if (step == Step::LookEdit)
            bench.document.set({"materials", "m196", "properties", "_TintColor", "color", 1},
                               QString("{eq-b} * %1").arg(random.unit()), {});
        else if (step == Step::Seek)
            bench.session.transport().seek(random.between(0, 600));
        else
            bench.document.set({"stages", 0, "speed"}, random.between(10, 20), {});
        catchUp(bench);
        benchmark::DoNotOptimize(bench.session.frame(16.0F / 9));
    }
}

QJsonObject crowdedLevel()
{
    QJsonArray stages;
    for (int stage = 0; stage < 200; ++stage) {
        QJsonArray waves;
        QJsonArray cues;
        for (int type = 0; type < 5; ++type) {
            waves.append(
                QJsonObject{{"type", QString::number(type)}, {"count", 5}, {"every", 1.5}, {"start", 0.25 * type}});
            cues.append(QJsonObject{{"at", type}, {"text", "Look out!"}});
        }
        stages.append(QJsonObject{{"bars", 2}, {"enemies", waves}, {"cues", cues}});
    }
    QJsonObject types;
    for (int type = 0; type < 5; ++type)
        types[QString::number(type)] = QJsonObject();
    return {{"format", 1}, {"mode", "tunnel"}, {"enemies", types}, {"stages", stages}};
}

/// 500 of 5,000 enemies are dragged, with the timeline painted after each step. Or else they are let go after each.
void dragEnemies(benchmark::State& state, bool letsGo)
{
    MainWindow window;
    Workbench& bench = window.bench();
    window.show();
    bench.document.open({crowdedLevel()});
    bench.session.transport().pause();
    Items stages;
    for (int stage = 50; stage < 70; ++stage)
        stages.insert({Item::Kind::Stage, stage});
    Items enemies = contentsOf(stages, bench.document.level());
    std::erase_if(enemies, [](const Item& item) { return item.kind != Item::Kind::Enemy; });
    bench.selection.setItems(enemies);
    catchUp(bench);
    waitFor(1);
    window.backgroundChecks().cancelStudy();

    TimelineView& view = window.timeline().view();
    const auto send = [&](QEvent::Type type, const QPointF& point) {
        QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view.viewport(), &event);
    };
    QPointF from;
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (step == 0 || letsGo) {
            from = view.selectedMarks().at(50).area.center();
            send(QEvent::MouseButtonPress, from);
        }
        const QPointF to = from + QPointF(++step % 2 == 0 ? 20 : -20, 0);
        send(QEvent::MouseMove, to);
        if (letsGo)
            send(QEvent::MouseButtonRelease, to);
        view.viewport()->repaint();
    }
    state.counters["dragged"] = static_cast<double>(view.selectedMarks().size());
    state.counters["marks"] = static_cast<double>(view.marks().size());
}

/// Ten minutes at 120 BPM, with half of its 4,800 columns drawn, and a path, gates and pickups all through.
QJsonObject drawnLevel()
{
    const QJsonObject example = readLevelFile(SOURCE_FOLDER "/tests/data/examples/drawn.level.json")->document;
    QJsonObject stage = valueAt(example, {"stages", 1}).toObject();
    stage["islands"] = 0.3;
    stage["path"] = QJsonArray{QJsonObject{{"at", 0}, {"centre", 0.3}}, QJsonObject{{"at", 13}, {"centre", 0.7}}};
    stage["gates"] = QJsonArray{QJsonObject{{"at", 0}}, QJsonObject{{"at", 14}}};
    stage["pickupsAt"] = QJsonArray{QJsonObject{{"at", 1}}, QJsonObject{{"at", 2}}, QJsonObject{{"at", 3}}};
    QJsonValue level = withValue(example, {"field", "rows"}, 24);
    for (int index = 0; index < 75; ++index) {
        stage["name"] = QString::number(index);
        level = withValue(level, {"stages", index}, stage);
    }
    return level.toObject();
}

/// A step of a stroke near the level's end, with the timeline painted after it. `isZoomedIn` or showing all the level.
void brushStep(benchmark::State& state, bool isZoomedIn)
{
    MainWindow window;
    Workbench& bench = window.bench();
    window.show();
    bench.document.open({drawnLevel()});
    bench.session.transport().pause();
    catchUp(bench);
    bench.session.transport().seek(580);
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->iconText() == u"Draw")
            action->trigger();
    }
    waitFor(3);
    window.backgroundChecks().cancelStudy();
    waitFor(1);
    TimelineView& view = window.timeline().view();
    if (!isZoomedIn)
        view.zoomToFit();

    const QRectF map = std::ranges::find_if(view.lanes(), [](const ShownLane& lane) { return lane.plan.isMap; })->area;
    int step = 0;
    const auto send = [&](QEvent::Type type) {
        const QPointF point(view.axis().x(585 + 0.01 * (step % 300)),
                            map.center().y() + map.height() / 5 * std::sin(step / 9.0));
        QMouseEvent event(type, point, point, Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(view.viewport(), &event);
    };
    send(QEvent::MouseButtonPress);
    for ([[maybe_unused]] auto iteration : state) {
        ++step;
        send(QEvent::MouseMove);
        view.viewport()->repaint();
    }
    state.counters["drawn_columns"] = static_cast<double>(view.shown().level->course->drawing.columns.size());
}

void reportDelays(benchmark::State& state, std::vector<double> delays)
{
    std::ranges::sort(delays);
    state.counters["count"] = static_cast<double>(delays.size());
    state.counters["median_ms"] = delays.empty() ? 0 : 1000 * delays[delays.size() / 2];
    state.counters["worst_ms"] = delays.empty() ? 0 : 1000 * delays.back();
}

/// From the session being given a key to its sound leaving the speakers. No frame is drawn.
void keyToSound(benchmark::State& state)
{
    Workbench bench;
    bench.document.open({{{"format", 1},
                          {"mode", "tunnel"},
                          {"sounds", QJsonObject{{"miss", "click"}}},
                          {"stages", QJsonArray{QJsonObject()}}}});
    const testing::Recording recording;
    bench.session.startRun(0);
    waitFor(2.5);
    std::vector<double> pressed;
    for ([[maybe_unused]] auto iteration : state) {
        pressed.push_back(steadySeconds());
        bench.session.run()->type("x");
        waitFor(0.137);
    }
    std::vector<double> delays = recording.onsets(0.01F);
    for (size_t index = 0; index < std::min(delays.size(), pressed.size()); ++index)
        delays[index] -= pressed[index];
    reportDelays(state, delays);
}

/// From a clap sounding in the room to the microphone's {eq-b}.
void clapToSignal(benchmark::State& state)
{
    const QTemporaryDir folder;
    synthesis::Samples claps = synthesis::silence(16);
    Random random(1);
    for (double time = 1; time < 15; time += random.between(0.6, 1.5))
        synthesis::mixInto(claps, synthesis::clap(), time);
    writeAtomically(folder.filePath("claps.wav"), synthesis::wavBytes(claps));
    const Microphone microphone({});
    const testing::Recording recording("room.monitor");
    const testing::Playing playing(folder.filePath("claps.wav"));
    std::vector<double> fired;
    double last = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const double end = steadySeconds() + 16; steadySeconds() < end; QThread::usleep(500)) {
            if (const double beat = microphone.hearing().beat; beat > std::exchange(last, beat) + 0.5)
                fired.push_back(steadySeconds());
        }
    }
    std::vector<double> delays;
    for (const double clap : recording.onsets()) {
        if (const auto next = std::ranges::lower_bound(fired, clap - 0.01); next != fired.end())
            delays.push_back(*next - clap);
    }
    reportDelays(state, delays);
}

} // namespace
} // namespace throughline

int main(int argc, char** argv)
{
    using namespace throughline;
    benchmark::Initialize(&argc, argv);
    const EditorProgram program(argc, argv);
    for (const QString example : {"tunnel", "blocks"}) {
        for (const auto& [name, step] : {std::pair("open", Step::Open), std::pair("lookEdit", Step::LookEdit),
                                         std::pair("seek", Step::Seek), std::pair("rulesEdit", Step::RulesEdit)})
            benchmark::RegisterBenchmark(qPrintable(example + u'/' + name), onABigLevel, example, step)
                ->Unit(benchmark::kMillisecond)
                ->UseRealTime();
    }
    for (const bool letsGo : {false, true})
        benchmark::RegisterBenchmark(letsGo ? "timeline/drop" : "timeline/dragStep", dragEnemies, letsGo)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime();
    for (const bool isZoomedIn : {true, false})
        benchmark::RegisterBenchmark(isZoomedIn ? "map/brushStep" : "map/brushStepFromAfar", brushStep, isZoomedIn)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime();
    benchmark::RegisterBenchmark("keyToSound", keyToSound)->Iterations(50);
    benchmark::RegisterBenchmark("clapToSignal", clapToSignal)->Iterations(1);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
