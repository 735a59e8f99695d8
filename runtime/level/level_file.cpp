#include "level/level_file.h"

#include "core/digest.h"
#include "core/spelling.h"
#include "level/json_reader.h"
#include "level/json_scanner.h"
#include "level/level_limits.h"
#include "level/text_file.h"
#include "level/tidy.h"
#include "level/writer.h"

#include <QFileInfo>

namespace throughline {
namespace {

Result<QString> keepCommentedCopy(const QString& path)
{
    const QByteArray old = QFileInfo(path).isFile() ? readLimited(path).value_or(QByteArray()) : QByteArray();
    if (!scanJson(decodeText(old).value_or(QString())).hasComments)
        return QString();
    QString copy = path + ".bak";
    for (int number = 2; QFileInfo::exists(copy); ++number)
        copy = path + u'.' + QString::number(number) + ".bak";
    return writeAtomically(copy, old).map([&] { return copy; });
}

} // namespace

Result<LevelFile, Diagnostic> readLevel(const QByteArray& bytes)
{
    const auto text = decodeText(bytes);
    const auto json = text.and_then(readJson);
    if (!json)
        return failure(json.error());
    LevelFile file{tidied(json->value.toObject()), *text, json->hasComments, json->warnings, digestOf(bytes)};
    if (const double format = file.document.value(keyOf(&Level::format)).toDouble(); format > limits::formatVersion) {
        Diagnostics newer{errorAt(
            {&Level::format},
            tr("The level has format %1, which is newer than this Throughline's %2. Update Throughline to open it.")
                .arg(numberText(format), numberText(limits::formatVersion)))};
        locate(newer, *text);
        return failure(newer.front());
    }
    return file;
}

Result<LevelFile, Diagnostic> readLevelFile(const QString& path)
{
    const auto bytes = readLimited(path);
    if (!bytes)
        return failure(errorAt({}, bytes.error()));
    return readLevel(*bytes);
}

Result<QString> saveLevelFile(const QString& path, const QJsonObject& document)
{
    const QByteArray bytes = writeLevel(document);
    if (bytes.size() > limits::textFileBytes)
        return failure(tr("Saved, the level would be over the limit of 16 MiB, and could not be opened again."));
    return keepCommentedCopy(path).and_then(
        [&](const QString& copy) { return writeAtomically(path, bytes).map([&] { return copy; }); });
}

} // namespace throughline
