#include "commands.h"

#include "check/flash_screening.h"
#include "console.h"
#include "core/spelling.h"
#include "opened_level.h"
#include "view/graphics.h"
#include "view/renderer.h"

#include <QCollator>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

namespace throughline::cli {
namespace {

/// In name order, with numbers by their value, so that frame 10 follows frame 9.
QStringList framesIn(const QDir& folder)
{
    // Qt compares numbers by value in any locale but C.
    QCollator collator(QLocale{QLocale::English});
    collator.setNumericMode(true);
    QStringList paths;
    for (const QFileInfo& file : folder.entryInfoList({"*.png"}, QDir::Files))
        paths << file.filePath();
    std::ranges::sort(paths, collator);
    return paths;
}

std::vector<FlashRange> screenFolder(const Arguments& arguments, const ProgressCallback& progress)
{
    const double framesASecond = arguments.number("--fps", 1, 1000);
    const QSize focus = arguments.size("--field", {});
    const QStringList paths = framesIn(arguments.one());
    if (paths.isEmpty())
        throw Problem{tr("%1 holds no PNG frames.").arg(quote(arguments.one()))};

    std::optional<FlashScreen> screen;
    QSize size;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        QImageReader reader(paths[index]);
        const QImage frame = reader.read();
        if (frame.isNull())
            throw Problem{tr("%1 can't be read: %2.").arg(paths[index], reader.errorString())};
        if (!screen) {
            size = frame.size();
            screen.emplace(size, focus.isValid() ? focus : size / 3);
        }
        if (frame.size() != size)
            throw Problem{tr("%1 is not of the first frame's size.").arg(paths[index])};
        screen->addFrame(frame, static_cast<double>(index) / framesASecond);
        progress(static_cast<double>(index) / static_cast<double>(paths.size()));
    }
    return screen->ranges();
}

/// Without its song or a picture, a level may pass that flashes with them.
void requireAllThatShows(const OpenedLevel& opened)
{
    for (const AssetUse& use : opened.unreadableFiles) {
        if (use.kind != Asset::Sound)
            throw Problem{tr("There is no verdict, because %1 is missing or can't be read, and the level would look "
                             "otherwise with it.")
                              .arg(quote(use.file))};
    }
}

std::vector<FlashRange> screenLevelFile(const Arguments& arguments, const ProgressCallback& progress)
{
    const double from = arguments.number("--from", 0, 1e6, 0);
    const double to = arguments.number("--to", from, 1e6, from);
    const Skill bot = arguments.bot(Skill::Novice);
    const OpenedLevel opened = openToPlay(arguments, Assets::Open);
    if (arguments.has("--fps") || arguments.has("--field"))
        throw WrongCall{tr("--fps and --field are for a folder of frames.")};
    requireAllThatShows(opened);
    if (const auto driver = checkOpenGl(); !driver)
        throw Problem{driver.error()};

    Simulation simulation = previewOf(opened, arguments.whole("--seed", opened.level->seed), bot);
    Renderer renderer;
    renderer.setQuality({});
    renderer.setReducesFlashing(arguments.has("--reduce-flashing"));
    const auto ranges = screenLevel(
        simulation, from, arguments.has("--to") ? to : screenedLength(simulation),
        [&](const Frame& frame, const QSize& size) {
            CapturedFrame captured{renderer.capture(frame, size), renderer.changedOverlays()};
            if (const Diagnostics left = renderer.shaderProblems(); !left.empty())
                throw Problem{tr("There is no verdict while one of the level's shaders is not drawn.") + u' ' +
                              left.front().message};
            return captured;
        },
        progress);
    if (!ranges)
        throw Problem{ranges.error()};
    return *ranges;
}

} // namespace

int flashes(const Arguments& arguments)
{
    ProgressBar bar(tr("Screening"), arguments.has("--progress"));
    const auto progress = [&](double share) { return bar.show(share); };
    const std::vector<FlashRange> ranges =
        (QFileInfo(arguments.one()).isDir() ? screenFolder : screenLevelFile)(arguments, progress);
    bar.clear();

    QJsonArray all;
    for (const FlashRange& range : ranges) {
        all.append(range.json());
        if (!arguments.has("--json"))
            printLine(QString::asprintf("%.2f %.2f ", range.from, range.to) + range.what() +
                      (range.blamed.isEmpty() ? QString() : tr(", most of all from %1").arg(range.blamed.text())));
    }
    if (arguments.has("--json"))
        print(QJsonDocument(all).toJson());
    else if (ranges.empty())
        tell(tr("No flashes were found. This is screening, not certification."));
    return ranges.empty() ? 0 : 1;
}

} // namespace throughline::cli
