#include "commands.h"
#include "console.h"
#include "core/spelling.h"
#include "game/blocks/column_text.h"
#include "level/difficulties.h"
#include "level/level_limits.h"
#include "level/text_file.h"
#include "level/writer.h"
#include "opened_level.h"
#include "run/replay.h"
#include "run/run_file.h"

#include <QtConcurrentMap>

namespace throughline::cli {
namespace {

void printTunnel(const Level& level, const TunnelRules& rules, qint64 seed, qint64 length)
{
    TunnelPath path(TunnelPath::Shape::of(level, rules, seed));
    const double segments = rules.distanceAt(rules.seconds()) / level.tunnel.segmentLength;
    for (qint64 segment = 0; segment < length && static_cast<double>(segment) < segments - 1e-9; ++segment) {
        const Vector centre = path.ring(segment).centre;
        printLine(numberText(centre.x) + u' ' + numberText(centre.y) + u' ' + numberText(centre.z));
    }
}

void printField(const FieldRules& rules, qint64 seed, qint64 length)
{
    Cave cave(rules, seed);
    const ColumnIndex end = rules.endless ? length : std::min<ColumnIndex>(length, rules.authoredColumns());
    for (ColumnIndex index = 0; index < end; ++index) {
        cave.keep(index, index + 1);
        print(QByteArray::fromStdString(columnText(cave.column(index), rules.rows)) + '\n');
    }
}

std::pair<qint64, qint64> seedsOf(const Arguments& arguments, qint64 fallback)
{
    if (!arguments.has("--seeds"))
        return {arguments.whole("--seed", fallback), arguments.whole("--seed", fallback)};
    const QStringList ends = arguments.text("--seeds").split("..");
    const std::optional<qint64> first = wholeIn(ends.front());
    const std::optional<qint64> last = wholeIn(ends.back());
    if (arguments.has("--seed") || ends.size() != 2 || !first || !last || *last < *first)
        throw WrongCall{tr("--seeds takes a rising range such as 1..100, and goes in place of --seed.")};
    return {*first, *last};
}

/// With `crowd`, it says whom that seed has sent.
QString resultLine(const Game& game, Skill bot = Skill::Idle)
{
    const RunState& runState = game.runState();
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    std::vector<std::pair<QString, QJsonValue>> members{{"seed", qint64(game.setup().seed)},
                                                        {"outcome", outcomeName(runState.outcome)},
                                                        {"seconds", secondsOf(runState.tick)},
                                                        {"score", qint64(runState.total.score)},
                                                        {"damage", runState.total.damage},
                                                        {"hash", hashName(runState.hash)},
                                                        {"stage", runState.stage}};
    game.visit(
        [&](const TunnelGame&) {
            members.emplace_back("wpm", rounded(runState.total.wordsPerMinute()));
            members.emplace_back("accuracy", rounded(runState.total.accuracy()));
        },
        [&](const FieldGame& field) {
            members.emplace_back("columns", rounded(field.tri().x));
            members.emplace_back("pickups", runState.total.hits);
        });
    if (bot == Skill::Crowd) {
        const Ability sent = Bot(bot).abilityOn(game.setup().seed);
        members.emplace_back("skill", rounded(byMode(game.mode(), sent.typing.wordsPerMinute(), sent.flying)));
    }
    if (game.rules().hasRhythm()) {
        const std::array<int, 4>& counts = runState.timing.counts;
        members.emplace_back("judgements", QJsonArray{counts[0], counts[1], counts[2], counts[3]});
        members.emplace_back("offset", rounded(runState.timing.meanOffsetSeconds()));
        members.emplace_back("fullCombo", runState.isFullCombo());
    }
    if (const std::optional<char> grade = game.grade())
        members.emplace_back("grade", QString(QChar(*grade)));
    return jsonLine(members);
}

void record(const Arguments& arguments, const OpenedLevel& opened, const Bot& bot,
            const std::pair<qint64, qint64>& seeds, Tick end)
{
    const QString path = arguments.text("--record");
    requireOutput(path, OutputKind::Run, opened);
    const AllowedFiles allowed =
        requireAllowed(arguments, outsideFiles(wordFilesOf(opened.level->document), opened.found.folder));
    QByteArray bytes = runFileHeader();
    for (qint64 count = 0; count <= seeds.second - seeds.first; ++count) {
        Run run = botRun(*opened.level, {seeds.first + count}, bot, std::min<Tick>(end, limits::runFileBytes), allowed);
        run.folder.clear();
        RunProgress written;
        bytes += runLines(run, written);
        if (bytes.size() > limits::runFileBytes)
            throw Problem{tr("The runs would be over a run file's limit of 256 MiB. Record fewer seeds or seconds.")};
    }
    if (const auto written = writeAtomically(path, bytes); !written)
        throw Problem{written.error()};
}

/// `other` is null for the run's own level. Unless told, it is at the run's own difficulty.
ReplayResult replayAsAsked(const Run& run, const std::shared_ptr<const Level>& other, const Arguments& arguments)
{
    if (arguments.has("--difficulty"))
        return replay(run, *atChosenDifficulty(other ? other : playedLevel(run, run.folder).level, arguments));
    if (other && findDifficulty(*other, run.difficulty) == nullptr)
        tell(tr("warning: the level has no difficulty %1, so the run is played on Normal.").arg(quote(run.difficulty)));
    return other ? replay(run, *atDifficulty(other, run.difficulty)) : replay(run);
}

} // namespace

int generate(const Arguments& arguments)
{
    const qint64 length = arguments.whole("--length");
    const OpenedLevel opened = openToPlay(arguments);
    const qint64 seed = arguments.whole("--seed", opened.level->seed);
    rulesOf(*opened.level)
        .visit([&](const TunnelRules& tunnel) { printTunnel(*opened.level, tunnel, seed, length); },
               [&](const FieldRules& field) { printField(field, seed, length); });
    return 0;
}

int listSpawns(const Arguments& arguments)
{
    const OpenedLevel opened = openToPlay(arguments);
    const Level& level = *opened.level;
    const Rules rules = rulesOf(level);
    for (const Spawn& spawn : scheduleOf(rules, arguments.whole("--seed", level.seed)).spawns) {
        QJsonArray words;
        for (const Word* word : spawn.words)
            words.append(word->text);
        printLine(jsonLine({{"appears", secondsOf(spawn.appears)},
                            {"arrives", secondsOf(spawn.arrives)},
                            {"stage", spawn.stage},
                            {"type", level.stages[spawn.stage].enemies[spawn.wave].type},
                            {"words", words}}));
    }
    return 0;
}

int simulate(const Arguments& arguments)
{
    const double seconds = arguments.number("--seconds", 0, 1e9, 0);
    const OpenedLevel opened = openToPlay(arguments);
    const Bot bot = botFor(arguments, Skill::Average, opened.level->mode);
    const auto [first, last] = seedsOf(arguments, opened.level->seed);
    const auto rules = std::make_shared<const Rules>(rulesOf(*opened.level));
    const Tick end = arguments.has("--seconds") ? tickOf(seconds) : longestRun(*rules);

    if (arguments.has("--record"))
        record(arguments, opened, bot, {first, last}, end);

    constexpr quint64 runsAtOnce = 128;
    const quint64 count = static_cast<quint64>(last - first) + 1;
    ProgressBar bar(tr("Playing"));
    for (quint64 done = 0; done < count; done += runsAtOnce) {
        QList<qint64> seeds(static_cast<qsizetype>(std::min(runsAtOnce, count - done)));
        for (qsizetype index = 0; index < seeds.size(); ++index)
            seeds[index] = first + static_cast<qint64>(done) + index;
        const QStringList lines = QtConcurrent::blockingMapped(seeds, [&](qint64 seed) {
            Play play(rules, {seed}, bot);
            play.runUntil(end);
            return resultLine(play.game(), bot.skill);
        });
        bar.clear();
        printLine(lines.join(u'\n'));
        bar.show(static_cast<double>(done) / static_cast<double>(count));
    }
    return 0;
}

int replayRuns(const Arguments& arguments)
{
    const QString path = arguments.one();
    const auto runs = readRunFile(path);
    if (!runs)
        throw Problem{path + ": " + runs.error()};
    const std::shared_ptr<const Level> other =
        arguments.has("--level") ? openPlayable(arguments.text("--level")).level : nullptr;

    bool diverged = false;
    int number = 0;
    for (const Run& run : *runs) {
        const QString name = runs->size() > 1 ? tr("%1, run %2").arg(path, QString::number(++number)) : path;
        const ReplayResult again = replayAsAsked(run, other, arguments);
        printLine(resultLine(again.game));
        flushOutput();
        if (!run.result)
            tell(name + ": " +
                 tr("The recording is cut off at tick %1, and is played as far as that.").arg(run.lastTick()));
        if (again.divergence)
            tell(name + ": " + tr("The run no longer goes as recorded.") + u' ' + again.divergence->text());
        diverged |= again.divergence.has_value();
    }
    return diverged ? 1 : 0;
}

} // namespace throughline::cli
