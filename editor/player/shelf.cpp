#include "player/shelf.h"

#include "game/play.h"
#include "level/compiler.h"
#include "level/json_reader.h"
#include "pack/pack.h"
#include "run/run.h"
#include "session/settings.h"

#include <QDir>

namespace throughline {
namespace {

const QString shelfSetting = QStringLiteral("player/levels");

} // namespace

QString ShelvedLevel::title() const
{
    constexpr qsizetype longest = 60;
    const QString name = level && !level->name.isEmpty() ? level->name.simplified() : QFileInfo(path).fileName();
    return name.size() > longest ? name.left(longest - 1) + u'…' : name;
}

ShelvedLevel ShelvedLevel::read(const QString& path, const ProgressCallback& progress)
{
    const QString name = QFileInfo(path).fileName();
    const auto found = readLevelOrPack(path, progress);
    if (!found)
        return {path, nullptr, found.error().line > 0 ? found.error().text(name) : found.error().message};
    CompiledLevel compiled = LevelCompiler().compile(found->file.document, found->folder);
    std::erase_if(compiled.diagnostics, [](const Diagnostic& problem) { return !problem.stopsPlay(); });
    locate(compiled.diagnostics, found->file.text);
    if (!compiled.diagnostics.empty())
        return {path, nullptr, compiled.diagnostics.front().text(name)};

    // The key is a stored format. What happens to someone who touches nothing is fixed by the level's format, and
    // tells one set of rules from another.
    const Level& level = *compiled.level;
    Play play(std::make_shared<const Rules>(rulesOf(level)), {.seed = level.seed, .cannotLose = true}, Skill::Idle);
    play.runUntil(level.isEndless() ? tickOf(180) : longestRun(play.game().rules()));
    return {path,
            compiled.level,
            {},
            hashName(play.game().standing().hash) + u' ' + level.name,
            secondsOf(play.game().tick())};
}

QStringList shelfPaths()
{
    QStringList paths = Settings().value(shelfSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    const qsizetype firstSample = paths.size();
    // First Light is the one that teaches.
    for (const QFileInfo& sample : QDir(sampleFolder()).entryInfoList({"*.level.json"}, QDir::Files))
        paths.insert(sample.baseName() == u"first-light" ? firstSample : paths.size(), sample.filePath());
    return paths;
}

bool isSample(const QString& path)
{
    return QFileInfo(path).dir() == QDir(sampleFolder());
}

void shelve(const QString& path)
{
    QStringList paths = QStringList(path) + Settings().value(shelfSetting).toStringList();
    paths.removeDuplicates();
    if (!isSample(path))
        Settings().setValue(shelfSetting, paths);
}

void unshelve(const QString& path)
{
    QStringList paths = Settings().value(shelfSetting).toStringList();
    paths.removeAll(path);
    Settings().setValue(shelfSetting, paths);
}

} // namespace throughline
