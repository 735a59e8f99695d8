// A libFuzzer entry for one of our parsers, named by FUZZED_PARSER. Besides crashes, it stops at anything that
// reads but does not come back the same.
#include "assets/shader_source.h"
#include "drafting/importing.h"
#include "expression/evaluator.h"
#include "expression/parser.h"
#include "expression/printer.h"
#include "level/compiler.h"
#include "level/json_reader.h"
#include "level/level_file.h"
#include "level/shader_file.h"
#include "level/text_file.h"
#include "level/writer.h"
#include "pack/pack.h"
#include "pack/zip_file.h"
#include "run/replay.h"
#include "run/run_file.h"

#include <QDir>
#include <QTemporaryDir>

namespace throughline {
namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void fuzzLevel(const QByteArray& bytes)
{
    const auto file = readLevel(bytes);
    if (!file)
        return;
    const QByteArray saved = writeLevel(file->document);
    const auto again = readLevel(saved);
    require(again && writeLevel(again->document) == saved);
    // Without its files, so that no made-up path is opened.
    QJsonValue document = file->document;
    for (const AssetUse& use : assetsOf(document))
        document = withValue(document, use.path, "");
    Diagnostics problems = LevelCompiler().compile(document.toObject(), {}).diagnostics;
    locate(problems, file->text);
}

void fuzzExpression(const QByteArray& bytes)
{
    static const SignalTable table;
    const QString text = QString::fromUtf8(bytes);
    const auto tree = parseExpression(text, table);
    if (!tree) {
        require(tree.error().start >= 0 && tree.error().start <= text.size());
        return;
    }
    const QString printed = printExpression(*tree);
    const auto again = parseExpression(printed, table);
    require(printed.size() > longestExpression || (again && *again == *tree));
    Evaluator values(table);
    values[EqBeat] = 0.5;
    require(std::isfinite(values.value(Formula::parse(text, table).value())));
}

void fuzzRun(const QByteArray& bytes)
{
    const auto runs = readRuns(bytes);
    if (!runs)
        return;
    const QByteArray saved = writeRuns(*runs);
    require(writeRuns(readRuns(saved).value()) == saved);
    if (const Run& run = runs->front(); assetsOf(run.level).empty() && run.setup.firstColumn < 1000)
        replay(run);
}

/// The first line is the level, and each other line an entry's name.
void writeZipOf(const QByteArrayList& lines, const QString& path)
{
    zip_t* zip = openZip(path, ZIP_CREATE | ZIP_TRUNCATE).value().release();
    for (const QByteArray& name : lines.mid(1)) {
        zip_source_t* source = zip_source_buffer(zip, lines.front().constData(), lines.front().size(), 0);
        if (zip_file_add(zip, name.constData(), source, 0) < 0)
            zip_source_free(source);
    }
    if (zip_close(zip) != 0)
        zip_discard(zip);
}

/// The fuzzer can't see into libzip, and seldom gets past its checksums, so it may also give a pack as lines of text.
void fuzzPack(const QByteArray& bytes)
{
    const QTemporaryDir folder;
    const QString pack = folder.filePath("sent.tlpack");
    const QString out = folder.filePath("out");
    if (bytes.startsWith("PK"))
        require(writeAtomically(pack, bytes).has_value());
    else
        writeZipOf(bytes.split('\n'), pack);
    const auto level = unpack(pack, out);
    QFile::remove(pack);
    require(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot) ==
            (level ? QStringList("out") : QStringList()));
    if (!level)
        return;
    for (const AssetUse& use : assetsOf(readLevelFile(*level).value().document))
        require((resolveAsset(QFileInfo(*level).path(), use.file) + u'/').startsWith(out + u'/'));
}

void fuzzWords(const QByteArray& bytes)
{
    const QStringList words = decodeText(bytes).map(wordsIn).value_or(QStringList());
    require(wordsIn(words.join(u'\n')) == words && !GatheredWords().of({.maxLength = 20}, words).contains(QString()));
    require(!wordFileOf(decodeText(bytes).value_or(QString()), 2).words.contains(QString()));
}

void fuzzTimedFile(const QByteArray& bytes)
{
    const ReadTimedFile file = readTimedBytes(bytes);
    if (!file)
        return;
    require(file->end <= limits::timedSeconds && std::ranges::is_sorted(file->lines, {}, &SungLine::at));
    for (const SungLine& line : file->lines)
        require(!line.text().isEmpty() && std::isfinite(line.at()));
    require(std::ranges::is_sorted(file->grid, {}, &GridPoint::at));
    constexpr double longestImported = 20;
    if (file->end > longestImported)
        return;
    const std::set<int> tracks = file->tracks.empty() ? std::set<int>() : std::set{0};
    std::ignore =
        importedInto(Arrangement::of(emptyLevel()), *file, {.tracksAsEnemies = tracks, .tracksAsSignals = tracks});
}

void fuzzShader(const QByteArray& bytes)
{
    const auto base = parseShader(QString::fromUtf8(bytes));
    require(base ? !materialSource(*base, {}).fragment.isEmpty() && !filterSource(*base).fragment.isEmpty()
                 : !base.error().isEmpty());
}

} // namespace
} // namespace throughline

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace throughline;
    static const auto fuzz =
        std::map<QByteArray, void (*)(const QByteArray&)>{
            {"level", fuzzLevel}, {"expression", fuzzExpression}, {"run", fuzzRun},      {"pack", fuzzPack},
            {"words", fuzzWords}, {"timed", fuzzTimedFile},       {"shader", fuzzShader}}
            .at(qgetenv("FUZZED_PARSER"));
    fuzz({data, static_cast<qsizetype>(size)});
    return 0;
}
