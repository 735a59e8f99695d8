#include "output/output_check.h"

#include "core/spelling.h"
#include "core/staging.h"
#include "level/level_file.h"
#include "level/text_file.h"
#include "pack/pack.h"

#include <QDir>

#include <filesystem>

namespace throughline {
namespace {

bool holdsLevel(const QString& path)
{
    if (const auto file = readLevelFile(path))
        return specOf(&Level::mode).choices.contains(file->document[keyOf(&Level::mode)].toString());
    // One with a slip in its syntax is still a level.
    return path.endsWith(u".level.json", Qt::CaseInsensitive) &&
           readTextFile(path).value_or(QString()).contains(u"\"mode\"");
}

bool isOfKind(const QString& path, OutputKind kind)
{
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
    switch (kind) {
    case OutputKind::Level: return holdsLevel(path);
    case OutputKind::Pack: return holdsPack(path);
    case OutputKind::Run: return head.contains("\"throughlineRuns\"");
    case OutputKind::Picture: return head.startsWith("\x89PNG");
    case OutputKind::Video:
        // Matroska, or else MP4 or QuickTime that is not marked as sound alone.
        return head.startsWith("\x1a\x45\xdf\xa3") || (head.mid(4, 4) == "ftyp" && head.mid(8, 3) != "M4A");
    case OutputKind::Table: return path.endsWith(u".csv", Qt::CaseInsensitive) && head.contains(',');
    }
    Q_UNREACHABLE();
}

QString nameOf(OutputKind kind)
{
    switch (kind) {
    case OutputKind::Level: return tr("a level");
    case OutputKind::Pack: return tr("a pack");
    case OutputKind::Run: return tr("a run or a report");
    case OutputKind::Picture: return tr("a PNG picture");
    case OutputKind::Video: return tr("a video");
    case OutputKind::Table: return tr("a CSV table");
    }
    Q_UNREACHABLE();
}

} // namespace

bool isSameFile(const QString& one, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(one.toStdU16String(), other.toStdU16String(), missing);
}

Result<void> checkOutput(const QString& path, OutputKind kind, const QStringList& inputs)
{
    const auto refused = [&](const QString& why) {
        return failure(
            tr("%1 %2, and is left as it is. Choose another name.").arg(quote(QDir::toNativeSeparators(path)), why));
    };
    const QFileInfo file(path);
    if (!file.exists())
        return {};
    if (std::ranges::any_of(inputs, [&](const QString& input) { return isSameFile(input, path); }))
        return refused(tr("is the level or one of its files"));
    if (!file.isFile() || (file.size() > 0 && !isOfKind(path, kind)))
        return refused(tr("is not %1").arg(nameOf(kind)));
    if (isReadOnly(path))
        return refused(tr("is read-only"));
    return {};
}

} // namespace throughline
