#include "player/shelf.h"

#include "check/asset_checks.h"
#include "game/play.h"
#include "level/compiler.h"
#include "level/difficulties.h"
#include "level/json_reader.h"
#include "pack/pack.h"
#include "run/run.h"
#include "session/settings.h"
#include "viewport/installed.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QStandardPaths>

namespace throughline {
namespace {

RememberedPaths givenLevels()
{
    return RememberedPaths("player/levels");
}

QString coverFileOf(const Level& level)
{
    const QByteArray contents = QJsonDocument(level.document).toJson(QJsonDocument::Compact) + level.folder.toUtf8();
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/throughline/covers/" +
           QCryptographicHash::hash(contents, QCryptographicHash::Blake2b_160).toHex() + ".png";
}

} // namespace

QString ShelvedLevel::title() const
{
    constexpr qsizetype longest = 60;
    const QString name = level && !level->name.isEmpty() ? level->name.simplified() : QFileInfo(path).fileName();
    return name.size() > longest ? name.left(longest - 1) + u'…' : name;
}

bool ShelvedLevel::isStale() const
{
    return !level || QFileInfo(path).lastModified() != modified;
}

ShelvedLevel ShelvedLevel::read(const QString& path, const ProgressCallback& progress)
{
    const QString name = QFileInfo(path).fileName();
    const QDateTime modified = QFileInfo(path).lastModified();
    const auto found = readLevelOrPack(path, progress);
    if (!found)
        return {path, nullptr, found.error().line > 0 ? found.error().text(name) : found.error().message};
    CompiledLevel compiled = LevelCompiler().compile(found->file.document, found->folder);
    std::ranges::move(checkAssetLimits(*compiled.level, compiled.assets), std::back_inserter(compiled.diagnostics));
    std::erase_if(compiled.diagnostics, [](const Diagnostic& problem) { return !problem.stopsPlay(); });
    locate(compiled.diagnostics, found->file.text);
    if (!compiled.diagnostics.empty())
        return {path, nullptr, compiled.diagnostics.front().text(name)};

    // The key is a stored format. What happens to someone who touches nothing is fixed by the level's format, and
    // tells one set of rules from another.
    ShelvedLevel shelved{
        .path = path, .level = compiled.level, .coverFile = coverFileOf(*compiled.level), .modified = modified};
    for (const Difficulty& difficulty : compiled.level->difficulties) {
        const Level level = levelAt(*compiled.level, difficulty);
        Play play(std::make_shared<const Rules>(rulesOf(level)), {.seed = level.seed, .cannotLose = true}, Skill::Idle);
        if (!play.runUntil(level.isEndless() ? tickOf(180) : longestRun(play.game().rules()), progress))
            return {path, nullptr, tr("Opening it was cancelled.")};
        shelved.keys[difficulty.name] = hashName(play.game().runState().hash) + u' ' + level.name +
                                        (difficulty.isNormal() ? QString() : u'\n' + difficulty.name);
        shelved.seconds = difficulty.isNormal() ? secondsOf(play.game().tick()) : shelved.seconds;
    }
    return shelved;
}

QStringList shelfPaths()
{
    // First Light is the one that teaches.
    return givenLevels().existing() + sampleLevels("first-light");
}

void shelve(const QString& path)
{
    if (!isSample(path))
        givenLevels().add(path);
}

void unshelve(const QString& path)
{
    givenLevels().remove(path);
}

} // namespace throughline
