#include "commands.h"
#include "console.h"
#include "core/spelling.h"
#include "core/staging.h"
#include "level/json_schema.h"
#include "level/level_file.h"
#include "level/reference.h"
#include "level/saving.h"
#include "level/writer.h"
#include "opened_level.h"
#include "output/pack_writer.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace throughline::cli {
namespace {

/// A pack that is written over itself, or `keepsAll`, keeps the files that its level doesn't use.
void packInto(const QString& out, const Arguments& arguments, const OpenedLevel& opened, bool keepsAll)
{
    const bool isFromPack = !opened.found.levelEntry.isEmpty();
    const bool isInPlace = isFromPack && isSameFile(out, opened.path);
    if (!isInPlace)
        requireOutput(out, OutputKind::Pack, opened);
    else if (isReadOnly(out))
        throw Problem{cannotWrite(out, tr("it is read-only"))};
    const AllowedFiles allowed =
        requireAllowed(arguments, outsideFiles(assetsOf(opened.document()), opened.found.folder));
    ProgressBar bar(tr("Packing"));
    const auto progress = [&](double share) { return bar.show(share); };
    if (const auto written =
            isInPlace || (isFromPack && keepsAll)
                ? rewritePack(opened.found, out, keepsAll ? PackedSounds::AsTheyAre : PackedSounds::Converted, progress)
                : writePack(opened.document(), opened.found.folder, out, progress, allowed);
        !written)
        throw Problem{written.error()};
}

/// Gives the path of any copy that was kept for its comments.
Result<QString> saveLevel(const Arguments& arguments, const OpenedLevel& opened)
{
    const QString out = arguments.text("-o");
    const QString folder = QFileInfo(realPlace(out)).path();
    const bool isInPlace = isSameFile(out, opened.path);
    if (!isInPlace)
        requireOutput(out, OutputKind::Level, opened);
    // A level from a pipe has no folder for its paths to be relative to.
    if (isInPlace || !QFileInfo(opened.path).isFile())
        return saveLevelFile(out, opened.document());
    const LevelContents contents{opened.document(), {}, opened.found.folder};
    // A pack's files are in the cache, which is no place for a level to point to.
    if (!opened.found.levelEntry.isEmpty())
        return saveWithAssets(contents, out).map([](const Saved& saved) { return saved.commentedCopy; });
    requireAllowed(arguments, outsideFilesAdopted(contents, out, {}));
    return saveLevelFile(out, Relocation{contents.folder, folder}.appliedTo(contents.json));
}

} // namespace

int check(const Arguments& arguments)
{
    bool failed = false;
    QJsonArray problems;
    for (const QString& path : arguments.positional(1, std::numeric_limits<int>::max())) {
        for (const Diagnostic& diagnostic : openLevel(path, Assets::OpenAndCheck).diagnostics) {
            failed |= diagnostic.isError() || arguments.has("--strict");
            if (!arguments.has("--json"))
                printLine(diagnostic.text(path));
            problems.append(QJsonObject{{"file", path},
                                        {"line", std::max(1, diagnostic.line)},
                                        {"column", std::max(1, diagnostic.column)},
                                        {"severity", diagnostic.isError() ? "error" : "warning"},
                                        {"path", diagnostic.path.text()},
                                        {"check", diagnostic.check},
                                        {"message", diagnostic.message}});
        }
    }
    if (arguments.has("--json"))
        print(QJsonDocument(problems).toJson());
    return failed ? 1 : 0;
}

int format(const Arguments& arguments)
{
    const QString path = arguments.one();
    OpenedLevel opened = openLevel(path, Assets::Skip);
    std::erase_if(opened.diagnostics, [](const Diagnostic& diagnostic) { return diagnostic.aboutAsset; });
    for (const Diagnostic& diagnostic : opened.diagnostics)
        tell(diagnostic.text(path));
    if (!opened.level)
        return 1;
    if (!arguments.has("-o")) {
        print(writeLevel(opened.document()));
    } else if (isPack(arguments.text("-o"))) {
        packInto(arguments.text("-o"), arguments, opened, true);
    } else if (const auto copy = saveLevel(arguments, opened); !copy) {
        throw Problem{copy.error()};
    } else if (!copy->isEmpty()) {
        tell(tr("Saving drops comments. The file as it was is kept as %1.").arg(quote(*copy)));
    }
    return hasErrors(opened.diagnostics) ? 1 : 0;
}

int pack(const Arguments& arguments)
{
    const QString path = arguments.one();
    const QString out = arguments.text("-o");
    const OpenedLevel opened = openLevel(path, Assets::Open);
    for (const Diagnostic& diagnostic : opened.diagnostics)
        tell(diagnostic.text(path));
    if (hasErrors(opened.diagnostics))
        return 1;
    packInto(out, arguments, opened, false);
    return 0;
}

int unpackFile(const Arguments& arguments)
{
    const QString path = arguments.one();
    ProgressBar bar(tr("Unpacking"));
    const auto level = unpack(path, arguments.text("-o"), [&](double share) { return bar.show(share); });
    bar.clear();
    if (!level)
        throw Problem{level.error().text(path)};
    printLine(QDir::toNativeSeparators(*level));
    return 0;
}

int schema(const Arguments& arguments)
{
    arguments.positional(0, 0);
    print(QJsonDocument(levelSchema()).toJson());
    return 0;
}

int reference(const Arguments& arguments)
{
    arguments.positional(0, 0);
    print(referencePage().toUtf8());
    return 0;
}

} // namespace throughline::cli
