#include "commands.h"
#include "console.h"
#include "level/shader_file.h"
#include "level/text_file.h"
#include "opened_level.h"
#include "video/video.h"
#include "view/graphics.h"
#include "view/renderer.h"

#include <QBuffer>
#include <QFileInfo>

namespace throughline::cli {
namespace {

std::optional<VideoPlan> videoPlanOf(const Arguments& arguments, double from, const QSize& size)
{
    VideoPlan plan{.from = from, .size = size, .path = arguments.text("-o")};
    if (!arguments.has("--to")) {
        if (arguments.has("--fps") || plan.isForFfmpeg())
            throw WrongCall{tr("A video needs --to, the time at which it ends.")};
        return {};
    }
    plan.to = arguments.number("--to", from, from + longestVideoSeconds);
    plan.framesASecond = arguments.number("--fps", 1, 240, plan.framesASecond);
    if (const QString suffix = QFileInfo(plan.path).suffix();
        !plan.isForFfmpeg() && !suffix.isEmpty() && !QFileInfo(plan.path).isDir())
        throw WrongCall{tr("With --to, -o takes a video that ends in .mp4, .mov or .mkv, or a folder for PNG frames.")};
    if (plan.isForFfmpeg() && (size.width() % 2 != 0 || size.height() % 2 != 0))
        throw WrongCall{tr("A video's --size must be even both ways.")};
    return plan;
}

/// Ctrl+C ends it in good order, so that no half-made files stay behind.
Result<void> renderVideo(Simulation& simulation, const VideoPlan& plan, const std::function<Result<QImage>()>& draw,
                         bool forScripts)
{
    cancelOnSignals();
    ProgressBar bar(tr("Rendering"), forScripts);
    return exportVideo(simulation, plan, draw, [&](double share) { return bar.show(share); });
}

} // namespace

int render(const Arguments& arguments)
{
    const double time = arguments.number("--at", 0, 1e6);
    const QSize size = arguments.size("--size", {1280, 720});
    const std::optional<VideoPlan> video = videoPlanOf(arguments, time, size);
    const Skill bot = arguments.bot();
    const Quality quality = arguments.quality();
    const bool runsShaders = !arguments.has("--no-shaders");
    OpenedLevel opened = openToPlay(arguments, runsShaders ? Assets::Open : Assets::Skip);
    if (!runsShaders)
        opened.level = withoutShaderFiles(*opened.level);
    SignalTable table = opened.level->table;
    const Pins pins = arguments.pins(table, false);
    if (!video || video->isForFfmpeg())
        requireOutput(arguments.text("-o"), video ? OutputKind::Video : OutputKind::Picture, opened);
    if (const auto driver = checkOpenGl(); !driver)
        throw Problem{driver.error()};

    Simulation simulation = previewOf(opened, arguments.whole("--seed", opened.level->seed), bot);
    simulation.setPins(pins);
    simulation.seek(time);
    Renderer renderer;
    renderer.setQuality(quality);
    std::optional<double> firstLimited;
    int framesSkipped = 0;
    const auto draw = [&]() -> Result<QImage> {
        Frame frame = simulation.frame(static_cast<float>(size.width()) / size.height());
        if (arguments.has("--no-hud"))
            frame.hud.reset();
        if (arguments.has("--no-words"))
            frame.labels.clear();
        tellNotFinite(simulation.values());
        QImage picture = video ? renderer.captureNext(frame, size, simulation.time()) : renderer.capture(frame, size);
        if (renderer.guard().isLimiting() && !firstLimited)
            firstLimited = simulation.time();
        framesSkipped += renderer.guard().hasSkippedLast() ? 1 : 0;
        if (picture.size() == size)
            return picture;
        return failure(tr("The graphics driver gave no picture. Try a smaller --size."));
    };
    const auto save = [&](const QImage& picture) {
        QBuffer png;
        picture.save(&png, "PNG");
        return writeAtomically(arguments.text("-o"), png.data());
    };
    if (const auto done =
            video ? renderVideo(simulation, *video, draw, arguments.has("--progress")) : draw().and_then(save);
        !done)
        throw Problem{done.error()};
    for (const Diagnostic& problem : renderer.shaderProblems()) {
        if (std::ranges::count(opened.diagnostics, problem.message, &Diagnostic::message) == 0)
            tell("warning: " + problem.message);
    }
    if (firstLimited)
        tell(tr("warning: the level flashes too much, first at %1 s, so the flash guard has dimmed it there.")
                 .arg(*firstLimited, 0, 'f', 1));
    else if (framesSkipped > 0)
        tell(tr("warning: the level comes close to flashing too much, so %1 of the frames repeat the one before.")
                 .arg(framesSkipped));
    return 0;
}

} // namespace throughline::cli
