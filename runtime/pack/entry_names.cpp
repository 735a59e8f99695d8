#include "pack/entry_names.h"

#include "core/digest.h"
#include "core/result.h"

#include <QDir>
#include <QRegularExpression>

namespace throughline {
namespace {

/// What Windows forbids, drops from the end of a name, or takes for a device.
const QRegularExpression& unfitSigns()
{
    static const QRegularExpression signs(
        R"([<>:"|?*\\\x00-\x1f]|[. ]\z|^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?=\.|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return signs;
}

} // namespace

QString cleanEntryName(QString path)
{
    return QDir::cleanPath(path.replace(u'\\', u'/'));
}

bool leavesPack(const QString& name)
{
    const QStringList parts = name.split(u'/');
    return parts.front().isEmpty() || parts.contains(u"..") || name.mid(1, 1) == u":";
}

QString faultOfEntryName(const QString& name)
{
    if (leavesPack(name))
        return tr("lies outside the pack.");
    const QStringList parts = name.split(u'/');
    const bool isFit = std::ranges::none_of(parts, [](const QString& part) { return part.contains(unfitSigns()); });
    return isFit ? QString() : tr("is not a name that a file can have on every system.");
}

QString fitFileName(const QString& path)
{
    return QFileInfo(path).fileName().replace(unfitSigns(), "_");
}

QString fitEntryName(const QString& name)
{
    constexpr int mostBytes = 255;
    constexpr int charactersKept = 40;
    QStringList parts = name.split(u'/');
    for (QString& part : parts) {
        part.replace(unfitSigns(), "_");
        if (part.toUtf8().size() <= mostBytes)
            continue;
        const QString suffix = part.endsWith(u".level.json") ? "level.json" : QFileInfo(part).suffix().left(8);
        const QString start = QString::fromStdU32String(part.toStdU32String().substr(0, charactersKept));
        part = start + u'-' + digestOf(foldedName(part).toUtf8()).left(8) + (suffix.isEmpty() ? "" : u'.' + suffix);
    }
    return parts.join(u'/');
}

QString foldedName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool EntryNames::add(const QString& name)
{
    const QString key = foldedName(name);
    QSet<QString> above;
    for (qsizetype slash = key.indexOf(u'/'); slash >= 0; slash = key.indexOf(u'/', slash + 1))
        above << key.left(slash);
    if (m_files.contains(key) || m_folders.contains(key) || m_files.intersects(above))
        return false;
    m_files << key;
    m_folders += above;
    return true;
}

} // namespace throughline
