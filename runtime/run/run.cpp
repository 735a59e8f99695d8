#include "run/run.h"

#include "level/compiler.h"
#include "level/difficulties.h"
#include "level/editing.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QUuid>

namespace throughline {

HeardSample HeardSample::of(Tick tick, const Hearing& hearing)
{
    const auto byteOf = [](double share) {
        return static_cast<std::uint8_t>(qRound(255 * std::clamp(share, 0.0, 1.0)));
    };
    return {tick, byteOf(hearing.beat), byteOf(hearing.phase), byteOf(hearing.bar), byteOf(hearing.bpm / 255)};
}

Hearing HeardSample::hearing() const
{
    Hearing heard{.beat = beat / 255.0,
                  .phase = phase / 255.0,
                  .bar = bar / 255.0,
                  .bpm = static_cast<double>(bpm),
                  .locked = bpm > 0};
    if (oldFeatures.isEmpty())
        return heard;
    qsizetype at = 0;
    const auto next = [&] { return static_cast<float>(static_cast<std::uint8_t>(oldFeatures.at(at++))) / 255; };
    Features& features = heard.features;
    for (float& band : features.bands)
        band = next();
    for (float* wide : {&features.bass, &features.mid, &features.high, &features.level, &features.onset})
        *wide = next();
    return heard;
}

Run Run::begun(const Level& level, const GameSetup& setup, const AllowedFiles& allowed)
{
    Run run{.id = QUuid::createUuid().toString(QUuid::Id128),
            .started = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch()).toUTC(),
            .level = level.document,
            .folder = level.folder,
            .setup = setup,
            .difficulty = level.playedAt.name};
    for (const auto& [name, list] : level.words) {
        if (!list.file.isEmpty() && outsideFiles({{.file = list.file}}, level.folder, allowed).isEmpty())
            run.words[name] = list.words;
    }
    return run;
}

bool Run::isOf(const QJsonObject& document, const QString& path) const
{
    if (modeOf(level) != modeOf(document))
        return false;
    if (level.contains(keyOf(&Level::id)) && document.contains(keyOf(&Level::id)))
        return level[keyOf(&Level::id)] == document[keyOf(&Level::id)];
    if (!path.isEmpty() && QFileInfo::exists(file))
        return realPlace(file) == realPlace(path);
    return level[keyOf(&Level::name)].toString() == document[keyOf(&Level::name)].toString();
}

std::optional<Hearing> Run::heardAt(Tick tick) const
{
    const auto after = std::ranges::upper_bound(heard, tick, {}, &HeardSample::tick);
    if (after == heard.begin() || tick - (after - 1)->tick > ticksPerSecond / 2)
        return {};
    return (after - 1)->hearing();
}

void SharedRunParts::share(Run& run)
{
    const auto shareOne = [](auto& known, auto& part) {
        constexpr qsizetype mostKnown = 32;
        if (const qsizetype index = known.indexOf(part); index >= 0)
            part = known.takeAt(index);
        known.prepend(part);
        known.resize(std::min(known.size(), mostKnown));
    };
    shareOne(m_levels, run.level);
    for (auto& [name, words] : run.words)
        shareOne(m_words, words);
}

PlayedLevel playedLevel(const Run& run, const QString& folder)
{
    QJsonValue document = run.level;
    for (const auto& [name, words] : run.words)
        document = withValue(document, {&Level::words, name, &WordList::file}, QJsonValue::Undefined);
    const CompiledLevel compiled = LevelCompiler().compile(document.toObject(), folder);
    auto level = std::make_shared<Level>(*atDifficulty(compiled.level, run.difficulty));
    level->seed = run.setup.seed;
    for (const auto& [name, words] : run.words)
        level->words[name].words = words;

    QStringList missing;
    for (const Diagnostic& problem : compiled.diagnostics) {
        if (problem.aboutAsset)
            missing << valueAt(document, problem.path).toString();
    }
    missing.removeDuplicates();
    return {level, missing};
}

QJsonObject withWordsInside(const Run& run)
{
    QJsonObject document = run.level;
    for (const auto& [name, words] : run.words) {
        for (const QString& source : {keyOf(&WordList::file), keyOf(&WordList::builtIn)})
            document = edited(document, {&Level::words, name, source}, QJsonValue::Undefined);
        document = edited(document, {&Level::words, name, &WordList::list}, QJsonArray::fromStringList(words));
    }
    return document;
}

std::vector<AssetUse> wordFilesOf(const QJsonObject& document)
{
    std::vector<AssetUse> uses = assetsOf(document);
    std::erase_if(uses, [](const AssetUse& use) { return use.kind != Asset::Words; });
    return uses;
}

Run botRun(const Level& level, const GameSetup& setup, const Bot& bot, Tick end, const AllowedFiles& allowed,
           const ProgressCallback& progress)
{
    Run run = Run::begun(level, setup, allowed);
    run.bot = nameOf(bot.skill);
    Play play(std::make_shared<const Rules>(rulesOf(level)), setup, bot);
    while (!play.game().isOver() && play.game().tick() < end) {
        if (const Tick tick = play.game().tick();
            progress && tick % ticksPerSecond == 0 && !progress(static_cast<double>(tick) / static_cast<double>(end)))
            break;
        play.act(&run.inputs);
        run.trace += static_cast<char>(play.game().runState().hash);
        play.step();
    }
    run.result = RunResult::of(play.game().runState());
    return run;
}

QString outcomeName(Outcome outcome)
{
    return QStringList{"alive", "won", "lost"}.at(static_cast<int>(outcome));
}

QString hashName(std::uint64_t hash)
{
    return QString::number(hash, 16).rightJustified(16, u'0');
}

} // namespace throughline
