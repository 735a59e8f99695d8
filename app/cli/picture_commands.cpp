#include "commands.h"
#include "console.h"
#include "level/text_file.h"
#include "opened_level.h"
#include "view/graphics.h"
#include "view/renderer.h"

#include <QBuffer>

namespace throughline::cli {

int render(const Arguments& arguments)
{
    const double time = arguments.number("--at", 0, 1e6);
    const QSize size = arguments.size("--size", {1280, 720});
    const QString out = arguments.text("-o");
    const Skill bot = arguments.bot();
    const Quality quality = arguments.quality();
    const OpenedLevel opened = openPlayable(arguments.one(), Assets::Open);
    SignalTable table = opened.level->table;
    const Pins pins = arguments.pins(table, false);
    if (const auto driver = checkOpenGl(); !driver)
        throw Problem{driver.error()};

    Simulation simulation = previewOf(opened, arguments.whole("--seed", opened.level->seed), bot);
    simulation.setPins(pins);
    simulation.seek(time);
    Frame frame = simulation.frame(static_cast<float>(size.width()) / size.height());
    if (arguments.has("--no-hud"))
        frame.hud.reset();
    if (arguments.has("--no-words"))
        frame.labels.clear();
    tellNotFinite(simulation.values());

    QBuffer png;
    Renderer renderer;
    renderer.setQuality(quality);
    if (!renderer.capture(frame, size).save(&png, "PNG"))
        throw Problem{tr("The graphics driver gave no picture. Try a smaller --size.")};
    if (const auto written = writeAtomically(out, png.data()); !written)
        throw Problem{written.error()};
    return 0;
}

} // namespace throughline::cli
