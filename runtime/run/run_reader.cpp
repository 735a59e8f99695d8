// Reads run files, which may be cut off, damaged, or have passed through a mail program or a text editor.
#include "run/run_file.h"

#include "core/spelling.h"
#include "level/level_limits.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

namespace throughline {
namespace {

/// Far beyond any sitting, and near enough for a game to be started there.
constexpr Tick latestStart = tickOf(24 * 3600);
constexpr double farthestStart = 1e7;

/// Reads one line's members, and keeps the name of the first that is not as it should be.
class RunLine {
public:
    explicit RunLine(QJsonObject object) : m_object(std::move(object)) {}

    const QString& fault() const { return m_fault; }
    QJsonValue operator[](const char* key) const { return m_object.value(key); }

    void require(bool holds, const char* key)
    {
        if (!holds && m_fault.isEmpty())
            m_fault = key;
    }

    qint64 within(const QJsonValue& value, const char* key, qint64 low, qint64 high)
    {
        const qint64 number = value.toInteger(low - 1);
        require(number >= low && number <= high, key);
        return std::clamp(number, low, high);
    }

    qint64 whole(const char* key, qint64 low, qint64 high) { return within((*this)[key], key, low, high); }

    QByteArray bytesIn(const QJsonValue& value, const char* key)
    {
        const auto decoded =
            QByteArray::fromBase64Encoding(value.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        require(static_cast<bool>(decoded), key);
        return decoded.decoded;
    }

private:
    QJsonObject m_object;
    QString m_fault;
};

Run readOpening(RunLine& line)
{
    static const QRegularExpression id(QRegularExpression::anchoredPattern("[0-9a-f]{32}"));
    Run run{line["id"].toString(), QDateTime::fromString(line["started"].toString(), Qt::ISODate),
            line["tester"].toString(), line["bot"].toString(), line["level"].toObject()};
    line.require(id.match(run.id).hasMatch(), "id");
    line.require(run.level.contains("mode"), "level");
    run.folder = line["folder"].toString();
    run.file = line["file"].toString();
    run.received = line["received"].toBool();
    run.difficulty = line["difficulty"].toString(normalName);
    const QJsonObject words = line["words"].toObject();
    for (const QString& name : words.keys()) {
        if (!words[name].isString())
            run.words[name] = words[name].toVariant().toStringList();
        line.require(!run.words[name].contains(QString()), "words");
    }
    for (const QString& name : words.keys()) {
        const QString same = words[name].toString();
        line.require(!words[name].isString() || words[same].isArray(), "words");
        if (words[name].isString() && words[same].isArray())
            run.words[name] = run.words[same];
    }
    bool isSeed = false;
    run.setup = {line["seed"].toString().toLongLong(&isSeed), line.whole("firstTick", 0, latestStart),
                 line["firstColumn"].toDouble(-1), line["cannotLose"].toBool()};
    line.require(isSeed && run.setup.seed >= 0, "seed");
    line.require(run.setup.firstColumn >= 0 && run.setup.firstColumn <= farthestStart, "firstColumn");
    return run;
}

void readHeard(RunLine& line, Run& run)
{
    const auto tickIn = [&](const QJsonValue& entry, const char* key) {
        return line.within(entry[0], key, run.heard.empty() ? 0 : run.heard.back().tick, run.lastTick());
    };
    for (const QJsonValue entry : line["pulse"].toArray()) {
        const auto byteAt = [&](int at) { return static_cast<std::uint8_t>(line.within(entry[at], "pulse", 0, 255)); };
        run.heard.push_back({tickIn(entry, "pulse"), byteAt(1), byteAt(2), byteAt(3), byteAt(4)});
    }
    // Version 0.1 wrote 32 bands and five levels before those four.
    constexpr int featureBytes = Features::bandCount + 5;
    for (const QJsonValue entry : line["heard"].toArray()) {
        const QByteArray bytes = line.bytesIn(entry[1], "heard");
        line.require(bytes.size() == featureBytes + 4, "heard");
        if (!line.fault().isEmpty())
            return;
        const auto byteAt = [&](int at) { return static_cast<std::uint8_t>(bytes[featureBytes + at]); };
        run.heard.push_back(
            {tickIn(entry, "heard"), byteAt(0), byteAt(1), byteAt(2), byteAt(3), bytes.left(featureBytes)});
    }
}

void readStretch(RunLine& line, Run& run)
{
    const Tick from = run.lastTick();
    run.trace += line.bytesIn(line["trace"], "trace");
    line.whole("until", run.lastTick(), run.lastTick());
    line.require(!run.result, "kind");
    line.require(line["inputs"].isArray(), "inputs");
    for (const QJsonValue entry : line["inputs"].toArray()) {
        using Limits = std::numeric_limits<std::int32_t>;
        const Tick tick = line.within(
            entry[0], "inputs", run.inputs.empty() ? from : std::max(from, run.inputs.back().tick), run.lastTick());
        const auto kind =
            static_cast<Input::Kind>(line.within(entry[1], "inputs", 0, static_cast<int>(Input::Kind::Stretch)));
        const qint64 value = line.within(entry[2], "inputs", Limits::min(),
                                         kind == Input::Kind::Character ? QChar::LastValidCodePoint : Limits::max());
        run.inputs.push_back({tick, {kind, static_cast<std::int32_t>(value)}});
    }
    readHeard(line, run);
}

RunResult readResult(RunLine& line)
{
    RunResult result{Outcome::Alive, line.whole("score", 0, std::numeric_limits<qint64>::max()),
                     static_cast<int>(line.whole("damage", 0, std::numeric_limits<int>::max()))};
    for (const Outcome outcome : {Outcome::Won, Outcome::Lost})
        result.outcome = line["outcome"] == outcomeName(outcome) ? outcome : result.outcome;
    line.require(line["outcome"] == outcomeName(result.outcome), "outcome");
    bool isHash = false;
    result.hash = line["hash"].toString().toULongLong(&isHash, 16);
    line.require(isHash, "hash");
    return result;
}

void readInto(std::vector<Run>& runs, RunLine& line)
{
    const QString kind = line["kind"].toString();
    if (kind == u"run")
        runs.push_back(readOpening(line));
    else if (runs.empty() || !QStringList{"play", "note", "result"}.contains(kind))
        line.require(false, "kind");
    else if (Run& run = runs.back(); kind == u"play")
        readStretch(line, run);
    else if (kind == u"note")
        run.notes.push_back({line.whole("tick", run.setup.firstTick, run.lastTick()), line["text"].toString(),
                             line.bytesIn(line["picture"], "picture"), line["done"].toBool()});
    else
        run.result = readResult(line);
}

QList<QByteArray> linesIn(QByteArray bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*marked)(bytes)).toUtf8();
    // A power cut can leave zeros where the last lines should be.
    while (!bytes.isEmpty() && static_cast<unsigned char>(bytes.back()) <= ' ')
        bytes.chop(1);
    return bytes.split('\n');
}

QString newerMessage(const QString& what, double format)
{
    return tr("%1 has format %2, which is newer than this Throughline's. Update Throughline to open it.")
        .arg(what, numberText(format));
}

} // namespace

Result<std::vector<Run>> readRuns(const QByteArray& bytes)
{
    const QList<QByteArray> lines = linesIn(bytes);
    const double format = QJsonDocument::fromJson(lines.front())[u"throughlineRuns"].toDouble();
    if (format > limits::runFormatVersion)
        return failure(newerMessage(tr("The run file"), format));
    if (format != limits::runFormatVersion)
        return failure(tr("This is not a run or a report from Throughline, or its first line is damaged."));

    std::vector<Run> runs;
    for (qsizetype index = 1; index < lines.size(); ++index) {
        const QJsonDocument json = QJsonDocument::fromJson(lines[index]);
        if (!json.isObject() && (index + 1 == lines.size() || lines[index].trimmed().isEmpty()))
            continue;
        RunLine line(json.object());
        readInto(runs, line);
        if (!line.fault().isEmpty()) {
            return failure(
                tr("The file is damaged at line %1: %2. Ask for another copy.")
                    .arg(QString::number(index + 1),
                         json.isObject()
                             ? tr("%1 does not fit the lines before it, or is no proper value").arg(quote(line.fault()))
                             : tr("it is not whole JSON")));
        }
        if (const double levelFormat = runs.back().level.value("format").toDouble();
            levelFormat > limits::formatVersion)
            return failure(newerMessage(tr("The run's level"), levelFormat));
    }
    if (runs.empty())
        return failure(tr("The file is cut off before its first run begins."));
    return runs;
}

Result<std::vector<Run>> readRunFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(tr("The file can't be opened: %1.").arg(file.errorString()));
    QByteArray bytes;
    for (QByteArray more; bytes.size() <= limits::runFileBytes && !(more = file.read(1 << 20)).isEmpty();)
        bytes += more;
    if (bytes.size() > limits::runFileBytes)
        return failure(tr("The file's size is over the limit of 256 MiB."));
    return readRuns(bytes);
}

} // namespace throughline
