#include "commands.h"
#include "console.h"
#include "core/spelling.h"
#include "level/level_file.h"
#include "level/reference.h"
#include "level/schema.h"
#include "level/writer.h"
#include "opened_level.h"
#include "pack/pack.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace throughline::cli {
namespace {

void packInto(const QString& path, const OpenedLevel& opened)
{
    ProgressBar bar(tr("Packing"));
    if (const auto written =
            writePack(opened.document, opened.level->folder, path, [&](double share) { return bar.show(share); });
        !written)
        throw Problem{written.error()};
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
        print(writeLevel(opened.document));
    } else if (isPack(arguments.text("-o"))) {
        packInto(arguments.text("-o"), opened);
    } else if (const auto copy = saveLevelFile(arguments.text("-o"), opened.document); !copy) {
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
    if (QFileInfo(out).isFile() && !isPack(out) && QFileInfo(out).size() > 0)
        throw Problem{
            tr("%1 is not a pack, and is left as it is. Give -o a name that ends in .tlpack.").arg(quote(out))};
    const OpenedLevel opened = openLevel(path, Assets::Open);
    for (const Diagnostic& diagnostic : opened.diagnostics)
        tell(diagnostic.text(path));
    if (hasErrors(opened.diagnostics))
        return 1;
    packInto(out, opened);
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
