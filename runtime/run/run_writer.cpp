// Writes run files. docs/playtesting.md describes the format.
#include "run/run_file.h"

#include "level/assets.h"
#include "level/level_limits.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <span>

namespace throughline {
namespace {

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QString base64Of(const QByteArray& bytes)
{
    return QString::fromLatin1(bytes.toBase64());
}

QJsonObject openingOf(const Run& run)
{
    QJsonObject words;
    for (const auto& [name, list] : run.words) {
        // A list with the same words as an earlier one gives that one's name.
        const auto first = std::ranges::find(run.words, list, &Named<QStringList>::value_type::second);
        words[name] = first->first == name ? QJsonValue(QJsonArray::fromStringList(list)) : first->first;
    }
    return {{"kind", "run"},
            {"id", run.id},
            {"started", run.started.toString(Qt::ISODate)},
            {"tester", run.tester},
            {"bot", run.bot},
            {"folder", run.folder},
            {"file", run.file},
            {"received", run.received},
            {"seed", QString::number(run.setup.seed)},
            {"firstTick", static_cast<qint64>(run.setup.firstTick)},
            {"firstColumn", run.setup.firstColumn},
            {"cannotLose", run.setup.cannotLose},
            {"difficulty", run.difficulty},
            {"level", run.level},
            {"words", words}};
}

/// Up to a second of it, so that little of a file that is cut off is lost with its last line.
QJsonObject nextStretch(const Run& run, RunProgress& written)
{
    const QByteArray trace = run.trace.mid(written.ticks, ticksPerSecond);
    written.ticks += trace.size();
    const Tick until = run.setup.firstTick + written.ticks;
    const bool isLast = written.ticks == run.trace.size();
    QJsonArray inputs;
    for (; written.inputs < run.inputs.size() && (isLast || run.inputs[written.inputs].tick < until);
         ++written.inputs) {
        const auto& [tick, input] = run.inputs[written.inputs];
        inputs.append(QJsonArray{static_cast<qint64>(tick), static_cast<int>(input.kind), input.value});
    }
    QJsonObject stretch{
        {"kind", "play"}, {"until", static_cast<qint64>(until)}, {"inputs", inputs}, {"trace", base64Of(trace)}};
    QJsonArray pulse;
    for (; written.heard < run.heard.size() && (isLast || run.heard[written.heard].tick < until); ++written.heard) {
        const HeardSample& heard = run.heard[written.heard];
        pulse.append(QJsonArray{static_cast<qint64>(heard.tick), heard.beat, heard.phase, heard.bar, heard.bpm});
    }
    if (!pulse.isEmpty())
        stretch["pulse"] = pulse;
    return stretch;
}

} // namespace

QByteArray runFileHeader()
{
    return lineOf({{"throughlineRuns", limits::runFormatVersion}});
}

QByteArray runLines(const Run& run, RunProgress& written)
{
    QByteArray lines = std::exchange(written.begun, true) ? QByteArray() : lineOf(openingOf(run));
    while (written.ticks < run.trace.size() || written.inputs < run.inputs.size() || written.heard < run.heard.size())
        lines += lineOf(nextStretch(run, written));
    for (const Note& note : std::span(run.notes).subspan(std::exchange(written.notes, run.notes.size()))) {
        lines += lineOf({{"kind", "note"},
                         {"tick", static_cast<qint64>(note.tick)},
                         {"text", note.text},
                         {"picture", base64Of(note.picture)},
                         {"done", note.done}});
    }
    if (run.result && !std::exchange(written.result, true)) {
        lines += lineOf({{"kind", "result"},
                         {"outcome", outcomeName(run.result->outcome)},
                         {"score", static_cast<qint64>(run.result->score)},
                         {"damage", run.result->damage},
                         {"hash", hashName(run.result->hash)}});
    }
    return lines;
}

QByteArray writeRuns(const std::vector<Run>& runs)
{
    QByteArray bytes = runFileHeader();
    for (const Run& run : runs) {
        RunProgress written;
        bytes += runLines(run, written);
    }
    return bytes;
}

QStringList outsideFilesOf(const std::vector<Run>& runs, const AllowedFiles& allowed)
{
    QStringList files;
    for (const Run& run : runs) {
        // Someone else's run has its words from them, and never gains any from this computer.
        if (run.isOwn())
            files << outsideFiles(wordFilesOf(run.level), run.folder, allowed);
    }
    files.removeDuplicates();
    return files;
}

Result<QByteArray> writeReport(std::vector<Run> runs, const QString& tester, const AllowedFiles& allowed)
{
    if (const QStringList outside = outsideFilesOf(runs, allowed); !outside.isEmpty())
        return failure(outsideMessage(outside));
    for (Run& run : runs) {
        if (run.isOwn()) {
            const std::shared_ptr<const Level> level = playedLevel(run, run.folder).level;
            for (const auto& [name, list] : level->words) {
                if (!list.file.isEmpty())
                    run.words[name] = list.words;
            }
            run.tester = tester;
        }
        run.folder.clear();
        run.file.clear();
        for (const AssetUse& use : assetsOf(run.level)) {
            if (QDir::isAbsolutePath(use.file))
                run.level = withValue(run.level, use.path, "./" + QFileInfo(use.file).fileName()).toObject();
        }
    }
    return writeRuns(runs);
}

} // namespace throughline
