#include "level/text_file.h"

#include "core/spelling.h"
#include "core/staging.h"
#include "level/level_limits.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

namespace throughline {

#ifdef Q_OS_WIN
namespace {

/// Windows won't replace a file that another program has open, though that program may let it be written to.
/// Such a write is not atomic, so until it is done the new contents stand whole in a second file.
Result<void> overwriteOpenFile(const QString& path, const QByteArray& bytes)
{
    const QString name = quote(QDir::toNativeSeparators(path));
    QFile file(path);
    // A virus scanner or an indexer lets go within a moment.
    for (int tries = 0; !file.open(QIODevice::ReadWrite); ++tries) {
        if (tries == 10)
            return failure(
                tr("%1 can't be written, because another program has it open. Close it there, and try again.")
                    .arg(name));
        QThread::msleep(50);
    }
    QString spare = path + ".saving";
    while (QFileInfo::exists(spare))
        spare += u'~';
    if (auto kept = writeAtomically(spare, bytes); !kept)
        return kept;
    if (file.write(bytes) != bytes.size() || !file.resize(bytes.size()))
        return failure(tr("%1 can't be written: %2. What it should hold is in %3.")
                           .arg(name, file.errorString(), quote(QFileInfo(spare).fileName())));
    QFile::remove(spare);
    return {};
}

} // namespace
#endif

Result<QString, Diagnostic> decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    constexpr char16_t dosEndOfFile = 0x1a;
    if (text.endsWith(dosEndOfFile))
        text.chop(1);

    const qsizetype bad = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (bad < 0 && !decoder.hasError())
        return text;
    Diagnostic problem =
        errorAt({}, tr("The encoding can't be told: this is not UTF-8, nor UTF-16 with a byte order mark. "
                       "Save the file again as UTF-8."));
    placeAt(problem, text, bad < 0 ? text.size() : bad);
    return failure(problem);
}

Result<QByteArray> readLimited(const QString& path)
{
    if (QFileInfo(path).isDir())
        return failure(tr("This is a folder, not a file."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(tr("The file can't be opened: %1.").arg(file.errorString()));
    // A pipe has no size, so the reading is bounded too.
    QByteArray bytes;
    while (file.size() <= limits::textFileBytes && bytes.size() <= limits::textFileBytes) {
        const QByteArray more = file.read(1 << 18);
        if (file.error() != QFileDevice::NoError)
            return failure(tr("The file can't be read: %1.").arg(file.errorString()));
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    return failure(tr("The file's size is over the limit of 16 MiB."));
}

Result<QString, Diagnostic> readTextFile(const QString& path)
{
    const auto bytes = readLimited(path);
    if (!bytes)
        return failure(errorAt({}, bytes.error()));
    return decodeText(*bytes);
}

Result<void> writeAtomically(const QString& path, const QByteArray& bytes)
{
    if (isReadOnly(path))
        return failure(cannotWrite(path, tr("it is read-only")));
    QSaveFile file(path);
    // QSaveFile::commit() in Qt 6.4 overlooks a failure of its own last flush.
    const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
    if (isWritten && file.commit())
        return {};
#ifdef Q_OS_WIN
    if (isWritten && QFileInfo(path).isFile())
        return overwriteOpenFile(path, bytes);
#endif
    return failure(cannotWrite(path, file.errorString()));
}

void placeAt(Diagnostic& diagnostic, QStringView text, qsizetype position)
{
    const QStringView before = text.left(position);
    const QStringView lastLine = before.mid(before.lastIndexOf(u'\n') + 1);
    diagnostic.line = static_cast<int>(before.count(u'\n')) + 1;
    diagnostic.column =
        static_cast<int>(std::ranges::count_if(lastLine, [](QChar c) { return !c.isLowSurrogate(); })) + 1;
}

} // namespace throughline
